//! Names and comments. Both take judgement, so we count, and propose a mark.

use std::collections::BTreeMap;

use game_core::{fold, tr};
use syntax::{Node, Tree};

use super::{lacks, listed, of_kind};
use crate::Sheet;
use crate::duel::rule;

const SHORT_BUT_CLEAR: [&str; 4] = ["de", "nb", "_", "ok"];
const MEANINGLESS: [&str; 14] = [
    "toto", "titi", "tata", "truc", "machin", "bidule", "chose", "foo", "bar", "var", "variable",
    "fonction", "func", "tmp",
];
/// What editors write at the top of a new file.
const EDITORS_LINES: [&str; 6] = ["#!", "coding:", "coding=", "cree par", "created on", "@author"];
/// With fewer comments than one in so many lines of code, the proposal goes down.
const LINES_A_COMMENT: f64 = 10.0;

pub(super) fn judge(program: &Tree, sheet: &mut Sheet) {
    judge_names(program, sheet);
    judge_comments(program, sheet);
}

fn judge_names(program: &Tree, sheet: &mut Sheet) {
    let mut names = BTreeMap::new();
    // A loop's counter may be a single letter, so `for` is left out.
    for node in program.nodes() {
        let bound = match node.kind() {
            "assignment" => node.field("left"),
            "function_definition" | "class_definition" | "default_parameter" => node.field("name"),
            "parameters" | "typed_parameter" => Some(node),
            _ => None,
        };
        let parts = bound.into_iter().flat_map(|it| {
            it.descendants_entering(move |inner| {
                inner == it && inner.kind() != "subscript" || inner.kind().contains("pattern")
            })
        });
        for name in parts.filter(|part| part.kind() == "identifier") {
            names.entry(name.text()).or_insert(name.line());
        }
    }
    let vague: Vec<(&str, usize)> =
        names.iter().map(|(name, line)| (*name, *line)).filter(|it| is_vague(it.0)).collect();
    let (all, lang) = (names.len(), sheet.lang());
    let message = match vague.len() {
        _ if all == 0 => tr!(lang, "Le programme ne nomme rien.", "The program names nothing."),
        0 => tr!(lang, "Noms choisis : {}.", "Names chosen: {}.", listed(names.keys().copied())),
        count => tr!(
            lang,
            "Noms qui ne disent pas ce qu'ils désignent ({count} sur {all}) : {}.",
            "Names that do not say what they stand for ({count} of {all}): {}.",
            listed(vague.iter().map(|it| it.0))
        ),
    };
    sheet.review("names", in_thirds((all - vague.len()) as f64 / all.max(1) as f64));
    sheet.note("names", rule::NAMES.remark(message).at(vague.iter().map(|it| it.1).min()));
}

fn is_vague(name: &str) -> bool {
    let name = fold(name);
    let stem = name.trim_end_matches(|last: char| last.is_ascii_digit());
    let is_counter = matches!(name.as_str(), "i" | "k");
    MEANINGLESS.contains(&stem)
        || stem.chars().count() < 3 && !SHORT_BUT_CLEAR.contains(&stem) && !is_counter
}

fn judge_comments(program: &Tree, sheet: &mut Sheet) {
    let lang = sheet.lang();
    let docstrings = of_kind(program, "expression_statement")
        .filter(|statement| statement.named_children().all(|child| child.kind() == "string"));
    let comments: Vec<Node<'_>> =
        program.comments().chain(docstrings).filter(|it| says_something(*it)).collect();
    if comments.is_empty() {
        let message =
            lang.pick("Le programme n'a aucun commentaire.", "The program has no comment.");
        return lacks(program, "comments", rule::COMMENTS.fault(message), sheet);
    }
    let is_explained = |function: &Node<'_>| {
        let near = function.line().saturating_sub(1)..=*function.lines().end();
        comments.iter().any(|comment| near.contains(comment.lines().end()))
    };
    let functions: Vec<Node<'_>> = of_kind(program, "function_definition").collect();
    let (explained, all) =
        (functions.iter().filter(|it| is_explained(it)).count(), functions.len());
    let lines = program.source().lines().filter(|line| !line.trim().is_empty()).count();
    let density = (comments.len() as f64 * LINES_A_COMMENT / lines as f64).min(1.0);
    let coverage = if all == 0 { density } else { explained as f64 / all as f64 };
    let message = tr!(
        lang,
        "{} pour {} ; fonctions commentées : {explained} sur {all}.",
        "{} for {}; functions with a comment: {explained} of {all}.",
        lang.count(
            comments.len() as u64,
            lang.pick("commentaire", "comment"),
            lang.pick("commentaires", "comments")
        ),
        lang.count(lines as u64, lang.pick("ligne", "line"), lang.pick("lignes", "lines"))
    );
    let bare = functions.iter().find(|function| !is_explained(function));
    sheet.review("comments", in_thirds((density + coverage) / 2.0).max(1.0 / 3.0));
    sheet.note("comments", rule::COMMENTS.remark(message).at(bare.map(|function| function.line())));
}

fn says_something(comment: Node<'_>) -> bool {
    let is_the_editors =
        |line: &str| comment.line() <= 3 && EDITORS_LINES.iter().any(|it| line.contains(it));
    fold(comment.text())
        .lines()
        .any(|line| line.contains(char::is_alphabetic) && !is_the_editors(line))
}

/// Half points, on a criterion worth one and a half.
fn in_thirds(share: f64) -> f64 {
    (share * 3.0).round() / 3.0
}
