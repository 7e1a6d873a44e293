//! Lists, functions, calls and loops.

use std::collections::HashMap;

use game_core::tr;
use syntax::{Node, Tree};

use super::{lacks, listed, name_of, of_kind};
use crate::Sheet;
use crate::duel::rule;

/// Where each name is written.
type Mentions<'a> = HashMap<&'a str, Vec<Node<'a>>>;

pub(super) fn judge(program: &Tree, sheet: &mut Sheet) {
    let mut mentions = Mentions::new();
    for name in of_kind(program, "identifier") {
        mentions.entry(name.text()).or_default().push(name);
    }
    let functions: Vec<Node<'_>> = of_kind(program, "function_definition").collect();
    judge_lists(program, &mentions, sheet);
    judge_functions(program, &functions, sheet);
    judge_calls(program, &functions, &mentions, sheet);
    judge_loops(program, sheet);
}

fn judge_lists(program: &Tree, mentions: &Mentions<'_>, sheet: &mut Sheet) {
    let lang = sheet.lang();
    let outside_tests =
        program.root().descendants_entering(|node| node.kind() != "assert_statement");
    let lists: Vec<Node<'_>> = outside_tests.filter(|&node| builds_a_list(node)).collect();
    let is_used = |list: &Node<'_>| {
        let assigned =
            list.parent().filter(|it| it.kind() == "assignment").and_then(|it| it.field("left"));
        assigned.and_then(|name| mentions.get(name.text())).is_none_or(|places| places.len() > 1)
    };
    if lists.iter().any(is_used) {
        sheet.pass("lists");
    } else {
        let message = match lists.is_empty() {
            true => {
                lang.pick("Le programme ne construit aucune liste.", "The program builds no list.")
            }
            false => lang.pick("Cette liste ne sert jamais.", "This list is never used."),
        };
        let finding = rule::LISTS.fault(message).at(lists.first().map(|list| list.line()));
        lacks(program, "lists", finding, sheet);
    }
}

fn builds_a_list(node: Node<'_>) -> bool {
    let called = node.field("function").map(|it| it.field("attribute").unwrap_or(it).text());
    matches!(node.kind(), "list" | "list_comprehension")
        || matches!(called, Some("list" | "sorted" | "choices" | "sample" | "split" | "tolist"))
}

fn judge_functions(program: &Tree, functions: &[Node<'_>], sheet: &mut Sheet) {
    let lang = sheet.lang();
    if functions.is_empty() {
        let message = lang
            .pick("Le programme ne définit aucune fonction.", "The program defines no function.");
        return lacks(program, "functions", rule::FUNCTIONS.fault(message), sheet);
    }
    let communicates = |function: &Node<'_>| {
        let returns =
            |node: Node<'_>| node.kind() == "return_statement" && node.named_children().count() > 0;
        function.field("parameters").is_some_and(|it| it.named_children().count() > 0)
            || function.descendants().any(returns)
    };
    if functions.iter().any(communicates) {
        sheet.pass("functions");
    } else {
        let message = lang.pick(
            "Aucune fonction ne prend de paramètre ni ne renvoie de valeur.",
            "No function takes a parameter or returns a value.",
        );
        sheet.review("functions", 0.5);
        sheet.note("functions", rule::FUNCTIONS.remark(message).at(functions[0].line()));
    }
    if let Some(global) = of_kind(program, "global_statement").next() {
        let message = lang.pick(
            "Une fonction qui reçoit des paramètres et renvoie son résultat se teste mieux \
             qu'avec « global ».",
            "A function that takes parameters and returns its result is easier to test than one \
             with \"global\".",
        );
        sheet.note("functions", rule::FUNCTIONS.remark(message).at(global.line()));
    }
}

fn judge_calls(program: &Tree, functions: &[Node<'_>], mentions: &Mentions<'_>, sheet: &mut Sheet) {
    let lang = sheet.lang();
    if functions.is_empty() {
        let message = lang.pick(
            "Le programme n'appelle aucune fonction à lui.",
            "The program calls no function of its own.",
        );
        return lacks(program, "calls", rule::CALLS.fault(message), sheet);
    }
    // A test that is never run is the business of the criterion `assert`.
    let is_exempt =
        |it: &Node<'_>| name_of(*it).starts_with("__") || super::asserts::is_a_test(*it);
    let idle = functions.iter().filter(|it| !is_exempt(it) && !is_called(**it, mentions));
    let idle: Vec<Node<'_>> = idle.copied().collect();
    let Some(first) = idle.first() else { return sheet.pass("calls") };
    let message = tr!(
        lang,
        "Le programme définit sans jamais l'appeler : {}.",
        "The program defines but never calls: {}.",
        listed(idle.iter().map(|function| name_of(*function)))
    );
    let share = (4.0 - 4.0 * idle.len() as f64 / functions.len() as f64).round().min(3.0) / 4.0;
    sheet.note("calls", rule::CALLS.fault(message).at(first.line()));
    match program.first_error() {
        None => sheet.award("calls", share),
        Some(_) => sheet.review("calls", share),
    }
}

/// Named outside itself, and not as a statement of its own, which is a call without its brackets.
fn is_called(function: Node<'_>, mentions: &Mentions<'_>) -> bool {
    let is_use = |name: &Node<'_>| {
        let parent = name.parent().map_or("", Node::kind);
        !function.bytes().contains(&name.bytes().start)
            && !matches!(parent, "expression_statement" | "function_definition")
    };
    mentions.get(name_of(function)).is_some_and(|places| places.iter().any(is_use))
}

fn judge_loops(program: &Tree, sheet: &mut Sheet) {
    let lang = sheet.lang();
    if let Some(statement) = of_kind(program, "break").next() {
        let message = lang.pick(
            "Le sujet interdit « break » : c'est à la condition de la boucle de l'arrêter.",
            "The assignment forbids \"break\": the loop's own condition must stop it.",
        );
        sheet.fail("loops", rule::BREAK.fault(message).at(statement.line()));
    } else if of_kind(program, "while").next().is_none() {
        let message = lang.pick(
            "Le sujet demande une boucle « while », et le programme n'en a pas.",
            "The assignment asks for a \"while\" loop, and the program has none.",
        );
        lacks(program, "loops", rule::NO_WHILE.fault(message), sheet);
    } else {
        sheet.pass("loops");
    }
}
