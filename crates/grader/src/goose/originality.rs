//! The `originality` criterion: what a program has that the assignment does not ask for.

use game_core::tr;
use syntax::{Node, Tree};

use crate::{Rule, Sheet};

const ORIGINALITY: &str = "originality";
const RULE: Rule = Rule::new("goose.originality", "L'originalité", "Originality");

/// Proposes half the points for a plain answer, and a quarter more for each addition.
pub(super) fn mark(program: &Tree, sheet: &mut Sheet) {
    let lang = sheet.lang();
    let has = |test: fn(Node<'_>) -> bool| program.nodes().any(test);
    let functions = program.nodes().filter(|node| node.kind() == "function_definition").count();
    let additions = [
        (functions > 2, lang.pick("un découpage en fonctions", "a split into functions")),
        (
            has(defines_a_type),
            lang.pick("un type défini pour le jeu", "a type defined for the game"),
        ),
        (has(is_a_table), lang.pick("un tableau", "a table")),
        (
            has(reads_an_answer),
            lang.pick("un dialogue avec le joueur", "a dialogue with the player"),
        ),
        (
            has(|node| node.text() == "<random>"),
            lang.pick("la bibliothèque <random>", "the <random> library"),
        ),
        (has(sets_a_colour), lang.pick("des couleurs", "colours")),
    ];
    let found: Vec<&str> =
        additions.into_iter().filter_map(|(has, name)| has.then_some(name)).collect();
    sheet.review(ORIGINALITY, (0.5 + 0.25 * found.len() as f64).min(1.0));
    let message = match found.join(", ").as_str() {
        "" => tr!(
            lang,
            "Le correcteur n'a repéré aucun ajout à l'énoncé.",
            "The grader noticed no addition to the assignment."
        ),
        found => tr!(lang, "Au-delà de l'énoncé : {found}.", "Beyond the assignment: {found}."),
    };
    sheet.note(ORIGINALITY, RULE.remark(message));
}

fn defines_a_type(node: Node<'_>) -> bool {
    matches!(node.kind(), "struct_specifier" | "class_specifier" | "enum_specifier")
        && node.field("body").is_some()
}

fn is_a_table(node: Node<'_>) -> bool {
    node.kind() == "subscript_expression" || node.kind() == "for_range_loop"
}

fn reads_an_answer(node: Node<'_>) -> bool {
    let is_cin = |left: Node<'_>| left.text().ends_with("cin");
    node.kind() == "binary_expression" && node.field("left").is_some_and(is_cin)
        || node.kind() == "identifier" && ["fgets", "getline", "scanf"].contains(&node.text())
}

fn sets_a_colour(node: Node<'_>) -> bool {
    ["\\033", "\\x1b", "\\x1B", "\\e", "SetConsoleTextAttribute"].contains(&node.text())
}
