//! What is read from the source: the criteria that need no run, and hints for running it.

pub(super) mod asserts;
pub(super) mod filename;
mod structure;
mod style;

use syntax::{Language, Node, Tree};

use crate::{Finding, Sheet};

const MOST_WORDS: usize = 40;

/// Marks `lists`, `functions`, `calls`, `loops`, `names` and `comments`.
pub(super) fn judge(program: &Tree, sheet: &mut Sheet) {
    structure::judge(program, sheet);
    style::judge(program, sheet);
}

/// The program with its faulty line left out, if that is all that kept it from being parsed.
pub(super) fn without_line(program: &Tree, line: Option<usize>) -> Option<Tree> {
    program.first_error()?;
    let mut lines: Vec<&str> = program.source().split('\n').collect();
    let index = line?.checked_sub(1)?;
    let faulty = *lines.get(index)?;
    let code = faulty.trim();
    let opens_a_block =
        ["def ", "while", "for ", "if ", "elif ", "else"].iter().any(|it| code.starts_with(it));
    let mended = match opens_a_block {
        true => format!("{}:", faulty.trim_end()),
        false if code.starts_with("print") => {
            format!("{}pass", &faulty[..faulty.len() - faulty.trim_start().len()])
        }
        false => format!("{faulty})"),
    };
    lines[index] = &mended;
    Tree::parse(Language::Python, &lines.join("\n")).ok().filter(|it| it.first_error().is_none())
}

/// Whether `line` holds an f-string with its own quotes or a backslash between braces.
pub(super) fn needs_python_3_12(program: &Tree, line: Option<usize>) -> bool {
    let is_recent = |string: Node<'_>| {
        let quote = string.children().last().map_or("", Node::text);
        let mut fields = string.children().filter(|child| child.kind() == "interpolation");
        fields.any(|field| field.text().contains(quote) || field.text().contains('\\'))
    };
    let is_there = |string: &Node<'_>| line.is_some_and(|line| string.lines().contains(&line));
    program.first_error().is_none() && of_kind(program, "string").filter(is_there).any(is_recent)
}

/// The short strings that the program compares something with: the answers that it may expect.
pub(super) fn compared_words(program: &Tree) -> impl Iterator<Item = &str> {
    let tests =
        program.nodes().filter(|it| matches!(it.kind(), "comparison_operator" | "case_pattern"));
    let strings = tests.flat_map(Node::descendants).filter(|node| node.kind() == "string");
    let words = strings.map(|string| string.text().trim_matches(['"', '\'']));
    words.filter(|word| word.len() <= 12 && !word.starts_with("__")).take(MOST_WORDS)
}

/// Whether a failed assert may be caught, as when a test checks a precondition.
pub(super) fn catches_assertions(program: &Tree) -> bool {
    let catches = |clause: Node<'_>| {
        let caught = clause.named_children().next().filter(|child| child.kind() != "block");
        caught.is_none_or(|it| it.text().contains("Assertion") || it.text().contains("Exception"))
    };
    of_kind(program, "except_clause").any(catches)
        || of_kind(program, "identifier").any(|name| name.text() == "AssertionError")
}

/// Whether a loop may be long by design, as a pause or a simulation is.
pub(super) fn may_count_for_long(program: &Tree) -> bool {
    let is_large =
        |number: Node<'_>| number.text().replace('_', "").parse::<f64>().is_ok_and(|it| it >= 1e4);
    program.nodes().any(|node| match node.kind() {
        "integer" | "float" => is_large(node),
        "**" => node.parent().is_some_and(|parent| parent.kind() == "binary_operator"),
        "identifier" => node.text() == "datetime",
        _ => false,
    })
}

fn of_kind<'a>(program: &'a Tree, kind: &'a str) -> impl Iterator<Item = Node<'a>> {
    program.nodes().filter(move |node| node.kind() == kind)
}

fn name_of(function: Node<'_>) -> &str {
    function.field("name").map_or("", Node::text)
}

/// Something is missing. If the source could not be parsed whole, it may only be hidden.
fn lacks(program: &Tree, item: &str, finding: Finding, sheet: &mut Sheet) {
    if program.first_error().is_none() {
        return sheet.fail(item, finding);
    }
    sheet.review(item, 0.0);
    sheet.note(item, finding.rule.doubt(finding.message).at(finding.line));
}

/// The first few of `names`, for a message.
fn listed<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    let mut names = names.into_iter().map(super::transcript::quotable);
    let first: Vec<String> = names.by_ref().take(8).collect();
    first.join(", ") + if names.next().is_some() { ", etc" } else { "" }
}
