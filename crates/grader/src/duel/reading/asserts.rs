//! An assert tests one of the student's functions, runs, and holds.

use std::collections::HashSet;

use game_core::{fold, tr};
use syntax::{Node, Tree};

use super::{lacks, name_of, of_kind};
use crate::duel::inquiry::Inquiry;
use crate::duel::rule;
use crate::duel::run::Ending;
use crate::{Behaviour, Sheet};

/// Marks `assert`, given the games if the program could be run. False if an assert fails.
pub(in crate::duel) fn judge(
    program: &Tree,
    played: Option<(&Inquiry<'_>, Behaviour)>,
    sheet: &mut Sheet,
) -> bool {
    if played.is_some_and(|(inquiry, behaviour)| report_failure(inquiry, behaviour, sheet)) {
        return false;
    }
    let lang = sheet.lang();
    let asserts: Vec<Node<'_>> = of_kind(program, "assert_statement").collect();
    let own = OwnNames::of(program);
    let tests: Vec<usize> =
        asserts.iter().filter(|it| own.are_tested_by(**it)).map(|it| it.line()).collect();
    let has_run = |inquiry: &Inquiry<'_>| {
        inquiry.runs().flat_map(|run| &run.asserts).any(|(line, _)| tests.contains(line))
    };
    let has_ended = |inquiry: &Inquiry<'_>| inquiry.runs().any(|run| run.ending == Ending::Exit);
    let (message, line) = match (asserts.first(), played) {
        (None, _) => (
            lang.pick("Le programme n'a aucun « assert ».", "The program has no \"assert\"."),
            None,
        ),
        (Some(first), _) if tests.is_empty() => {
            let message = lang.pick(
                "Aucun « assert » ne vérifie le résultat de l'une de vos fonctions, comme le \
                 ferait « assert ma_fonction(…) == … ».",
                "No \"assert\" checks the result of one of your functions, as \"assert \
                 my_function(…) == …\" would.",
            );
            (message, Some(first.line()))
        }
        (_, Some((inquiry, _))) if has_run(inquiry) => {
            sheet.pass("assert");
            return true;
        }
        (_, Some((inquiry, Behaviour::Correct))) if has_ended(inquiry) => (
            lang.pick("Cet « assert » n'est jamais exécuté.", "This \"assert\" is never run."),
            Some(tests[0]),
        ),
        _ => {
            let reason = lang.pick(
                "Cet « assert » teste bien une fonction, mais n'a pas pu être exécuté.",
                "This \"assert\" does test a function, but could not be run.",
            );
            sheet.review("assert", 1.0);
            sheet.note("assert", rule::UNDECIDED.doubt(reason).at(tests[0]));
            return true;
        }
    };
    lacks(program, "assert", rule::NO_ASSERT.fault(message).at(line), sheet);
    true
}

/// The lines of the asserts that stand apart from the game: at the top level or in a test function,
/// and in no `while`.
pub(in crate::duel) fn test_lines(program: &Tree) -> Vec<usize> {
    let is_in_play = |node: Node<'_>| match node.kind() {
        "function_definition" => !is_a_test(node),
        kind => kind == "while_statement",
    };
    let apart = program.root().descendants_entering(|node| !is_in_play(node));
    apart.filter(|node| node.kind() == "assert_statement").map(Node::line).collect()
}

pub(super) fn is_a_test(function: Node<'_>) -> bool {
    let name = fold(name_of(function));
    (name.contains("test") || name.starts_with("verif"))
        && function.descendants().any(|node| node.kind() == "assert_statement")
}

fn report_failure(inquiry: &Inquiry<'_>, behaviour: Behaviour, sheet: &mut Sheet) -> bool {
    let failures =
        inquiry.games.iter().filter_map(|game| Some((game, game.run.failed_assert.as_ref()?)));
    let earliest = failures.min_by_key(|(_, failure)| failure.offset);
    let Some((game, failure)) = earliest.filter(|_| !inquiry.asserts_need_their_seed) else {
        return false;
    };
    let (lang, cause) = (sheet.lang(), &failure.cause);
    let message = match inquiry.runs().all(|run| run.failed_assert.is_some()) {
        true => tr!(
            lang,
            "Cet « assert » échoue, ce qui arrête le programme ({cause}).",
            "This \"assert\" fails, which stops the program ({cause})."
        ),
        false => tr!(
            lang,
            "Avec certains dés, cet « assert » échoue, ce qui arrête le programme ({cause}).",
            "With some dice this \"assert\" fails, which stops the program ({cause})."
        ),
    };
    let mut finding = rule::ASSERT_FAILS.fault(message).at(failure.line);
    let turns = game.turns.partition_point(|turn| game.lines[turn.line].offset < failure.offset);
    if turns > 0 {
        finding =
            finding.proved_by(game.throws(turns), lang.pick("aucune erreur", "no error"), cause);
    }
    sheet.fail("assert", finding);
    if behaviour == Behaviour::Wrong {
        let advice = lang.pick(
            "Si l'« assert » est juste et révèle l'erreur du jeu, déjà comptée, il mérite son \
             point.",
            "If the \"assert\" is right and reveals the game's fault, already counted, it \
             deserves its point.",
        );
        sheet.review("assert", 0.0);
        sheet.note("assert", rule::ASSERT_FAILS.doubt(advice).at(failure.line));
    }
    true
}

/// The student's functions and classes, and the variables that hold or receive their results.
struct OwnNames<'a> {
    functions: HashSet<&'a str>,
    results: HashSet<&'a str>,
}

impl<'a> OwnNames<'a> {
    fn of(program: &'a Tree) -> OwnNames<'a> {
        let defined = program.nodes().filter_map(|node| match node.kind() {
            "function_definition" | "class_definition" => Some(name_of(node)),
            "lambda" => Some(node.parent()?.field("left")?.text()),
            _ => None,
        });
        let mut own = OwnNames { functions: defined.collect(), results: HashSet::new() };
        for node in program.nodes() {
            let target = match node.kind() {
                "assignment" | "for_statement"
                    if node.field("right").is_some_and(|it| own.feeds(it)) =>
                {
                    node.field("left")
                }
                // A function may fill the list that it is given, or set a global.
                "call"
                    if own.is_own_call(node)
                        && node.parent().is_some_and(|it| it.kind() == "expression_statement") =>
                {
                    Some(node)
                }
                "global_statement" => Some(node),
                _ => None,
            };
            let names = target
                .into_iter()
                .flat_map(Node::descendants)
                .filter(|it| it.kind() == "identifier");
            let names: Vec<&str> =
                names.map(Node::text).filter(|it| !own.functions.contains(it)).collect();
            own.results.extend(names);
        }
        own
    }

    /// `assert (f(x) == 1, "message")` tests a tuple, which is always true.
    fn are_tested_by(&self, assert: Node<'_>) -> bool {
        let Some(condition) = assert.named_children().next().filter(|it| it.kind() != "tuple")
        else {
            return false;
        };
        let function = assert.ancestors().find(|node| node.kind() == "function_definition");
        let parameters =
            function.and_then(|it| it.field("parameters")).into_iter().flat_map(Node::descendants);
        let parameters: HashSet<&str> = parameters.map(Node::text).collect();
        let returned = function
            .into_iter()
            .flat_map(Node::descendants)
            .filter(|it| it.kind() == "return_statement");
        let returned: HashSet<&str> =
            returned.flat_map(Node::named_children).map(Node::text).collect();
        condition.descendants().any(|node| {
            let name = node.text();
            let is_result = self.results.contains(name) || returned.contains(name);
            self.is_own_call(node)
                || node.kind() == "identifier" && is_result && !parameters.contains(name)
        })
    }

    fn feeds(&self, value: Node<'_>) -> bool {
        let is_result =
            |node: Node<'_>| node.kind() == "identifier" && self.results.contains(node.text());
        value.descendants().any(|node| self.is_own_call(node) || is_result(node))
    }

    fn is_own_call(&self, node: Node<'_>) -> bool {
        let called = node.field("function").map(|it| it.field("attribute").unwrap_or(it).text());
        called.is_some_and(|name| self.functions.contains(name))
    }
}
