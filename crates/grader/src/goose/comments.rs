//! The `comments` criterion: the assignment asks for a comment on every line.

use std::collections::BTreeSet;

use game_core::{fold, tr};
use syntax::{Node, Tree};

use crate::{Rule, Sheet};

const COMMENTS: &str = "comments";
const COVERAGE: Rule = Rule::new("goose.comments", "Les lignes commentées", "The lines commented");
const RELEVANCE: Rule =
    Rule::new("goose.relevance", "La pertinence des commentaires", "The relevance of the comments");
/// One comment pasted on more lines than this no longer explains any of them.
const MOST_REPEATS: usize = 3;
const LINES_LISTED: usize = 10;

pub(super) fn mark(program: &Tree, sheet: &mut Sheet) {
    let lang = sheet.lang();
    let (code, comments) = (lines_to_comment(program), real_comments(program));
    let occupied: BTreeSet<usize> = program
        .nodes()
        .filter(|it| !it.is_comment() && it.children().next().is_none())
        .map(Node::line)
        .collect();
    // A comment speaks of its own line or, when it stands alone, of the next.
    let subject = |comment: &Comment| {
        if occupied.contains(&comment.first) { comment.first } else { comment.last + 1 }
    };
    let commented: BTreeSet<usize> = comments.iter().map(subject).collect();
    let bare: Vec<usize> = code.difference(&commented).copied().collect();
    let (total, count) = (code.len(), code.len() - bare.len());
    if comments.is_empty() {
        return sheet.fail(
            COMMENTS,
            COVERAGE.fault(
                lang.pick("Le programme n'a aucun commentaire.", "The program has no comment."),
            ),
        );
    }

    let share = count as f64 / total.max(1) as f64;
    sheet.award("comments/coverage", share);
    let mut message = tr!(
        lang,
        "Lignes de code commentées : {count} sur {total}.",
        "Lines of code commented: {count} of {total}."
    );
    if !bare.is_empty() {
        message += &tr!(lang, " Sans commentaire : {}.", " With no comment: {}.", some_of(&bare));
    }
    sheet.note(COMMENTS, COVERAGE.remark(message).at(bare.first().copied()));

    let source: Vec<&str> = program.source().lines().collect();
    let is_hollow = |comment: &&Comment| {
        let line = source
            .get(subject(comment) - 1)
            .and_then(|line| line.split("//").next()?.split("/*").next());
        let code_words = words_of(line.unwrap_or_default());
        comment.words.iter().all(|word| code_words.contains(word))
            || comments
                .iter()
                .take_while(|it| it.first < comment.first)
                .filter(|it| it.words == comment.words)
                .count()
                >= MOST_REPEATS
    };
    let hollow: Vec<usize> =
        comments.iter().filter(is_hollow).map(|comment| comment.first).collect();
    sheet.review("comments/relevance", share * (1.0 - hollow.len() as f64 / comments.len() as f64));
    let message = match hollow.is_empty() {
        true => tr!(
            lang,
            "Aucun commentaire ne se borne à répéter le code ou un autre commentaire.",
            "No comment only repeats the code or another comment."
        ),
        false => tr!(
            lang,
            "Commentaires qui ne font que répéter le code ou un autre commentaire, par ligne : {}.",
            "Comments that only repeat the code or another comment, by line: {}.",
            some_of(&hollow)
        ),
    };
    sheet.note(COMMENTS, RELEVANCE.remark(message).at(hollow.first().copied()));
}

struct Comment {
    first: usize,
    last: usize,
    words: Vec<String>,
}

/// The lines where a statement, a declaration or a directive starts: not a lone brace or `else`.
fn lines_to_comment(program: &Tree) -> BTreeSet<usize> {
    let counts = |node: &Node<'_>| match node.kind() {
        "compound_statement" | "do_statement" | "parameter_declaration" => false,
        "function_definition"
        | "preproc_include"
        | "preproc_def"
        | "preproc_function_def"
        | "for_range_loop"
        | "type_definition" => true,
        "struct_specifier" | "class_specifier" | "enum_specifier" => node.field("body").is_some(),
        kind => kind.ends_with("_statement") || kind.ends_with("declaration"),
    };
    program.nodes().filter(counts).map(Node::line).collect()
}

/// Those that hold a word, and are not code switched off.
fn real_comments(program: &Tree) -> Vec<Comment> {
    // The parser leaves the comment of a `#define` inside its value.
    let in_macros = program
        .nodes()
        .filter(|it| it.kind() == "preproc_arg")
        .filter_map(|it| Some((it, it.text().split_once("//")?.1)));
    let all = program.comments().map(|comment| (comment, comment.text())).chain(in_macros);
    let mut comments: Vec<Comment> = all
        .filter(|(_, text)| {
            !(text.trim_end().ends_with([';', '{', '}']) && text.contains(['=', '(', '<']))
        })
        .map(|(node, text)| Comment {
            first: node.line(),
            last: *node.lines().end(),
            words: words_of(text),
        })
        .filter(|comment| !comment.words.is_empty())
        .collect();
    comments.sort_by_key(|comment| comment.first);
    comments
}

fn words_of(text: &str) -> Vec<String> {
    let text = fold(text);
    text.split(|letter: char| !letter.is_alphabetic())
        .filter(|word| word.len() > 1)
        .map(String::from)
        .collect()
}

fn some_of(lines: &[usize]) -> String {
    let listed = super::words::listed(lines.iter().take(LINES_LISTED));
    if lines.len() > LINES_LISTED { listed + ", etc" } else { listed }
}
