//! What is concluded about one question, before it goes on the sheet.

use game_core::{Lang, tr};

use super::harness::Halt;
use super::outline::Function;
use super::rules;
use crate::{Behaviour, Finding, Sheet};

#[derive(Clone, Debug, Default)]
pub(super) struct Verdict {
    /// By part of the criterion, or under "" for all of it.
    pub(super) standings: Vec<(&'static str, Standing)>,
    pub(super) findings: Vec<Finding>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Standing {
    Right,
    Wrong,
    /// Not established, with a proposed share if there is one.
    Unknown(Option<f64>),
    /// The behaviour is not in doubt, but the mark takes judgement.
    Arguable(f64),
}

impl Verdict {
    pub(super) fn new(standing: Standing, findings: impl IntoIterator<Item = Finding>) -> Verdict {
        Verdict { standings: vec![("", standing)], findings: findings.into_iter().collect() }
    }

    pub(super) fn unknown(reason: String, line: impl Into<Option<usize>>) -> Verdict {
        Verdict::new(Standing::Unknown(None), [rules::UNDECIDED.doubt(reason).at(line)])
    }

    /// For a function that failed, but perhaps only because it was not called as its author meant.
    pub(super) fn not_understood(function: &Function<'_>, lang: Lang) -> Verdict {
        let name = function.name;
        let reason = tr!(
            lang,
            "Le correcteur n'a pas su établir comment appeler {name} ni comment lire sa réponse.",
            "The grader could not work out how to call {name}, or how to read its answer."
        );
        Verdict::unknown(reason, function.line)
    }

    pub(super) fn behaviour(&self) -> Behaviour {
        overall(self.standings.iter().map(|(_, standing)| match standing {
            Standing::Right | Standing::Arguable(_) => Behaviour::Correct,
            Standing::Wrong => Behaviour::Wrong,
            Standing::Unknown(_) => Behaviour::Unknown,
        }))
    }

    pub(super) fn write(self, criterion: &str, sheet: &mut Sheet) {
        for (part, standing) in self.standings {
            let item = if part.is_empty() { criterion } else { &format!("{criterion}/{part}") };
            match standing {
                Standing::Right => sheet.pass(item),
                Standing::Wrong => sheet.award(item, 0.0),
                Standing::Unknown(proposal) => sheet.review(item, proposal),
                Standing::Arguable(proposal) => sheet.review(item, proposal),
            }
        }
        for finding in self.findings {
            sheet.note(criterion, finding);
        }
    }
}

/// One fault makes a program wrong, whatever else is unknown.
pub(super) fn overall(behaviours: impl IntoIterator<Item = Behaviour>) -> Behaviour {
    let all: Vec<Behaviour> = behaviours.into_iter().collect();
    let worst = [Behaviour::Wrong, Behaviour::Unknown].into_iter().find(|it| all.contains(it));
    worst.unwrap_or(Behaviour::Correct)
}

/// The fault that stopped `function`, if it is one. `occasion` opens the sentence.
pub(super) fn halted(
    halt: Halt,
    function: &Function<'_>,
    occasion: &str,
    lang: Lang,
) -> Option<Finding> {
    let name = function.name;
    let (rule, line, what) = match halt {
        Halt::OutOfBounds(line) => (
            rules::BOUNDS,
            line,
            lang.pick(
                "lit ou écrit en dehors d'un tableau. Les indices d'un tableau de n cases vont de \
                 0 à n − 1",
                "reads or writes outside an array. The indexes of an array of n cells go from 0 to \
                 n − 1",
            ),
        ),
        Halt::Crash(line) => {
            (rules::CRASH, line, lang.pick("fait planter le programme", "crashes the program"))
        }
        Halt::Endless => (rules::ENDLESS, None, lang.pick("ne se termine pas", "never ends")),
        Halt::Unexplained => return None,
    };
    Some(rule.fault(format!("{occasion}, {name} {what}.")).at(line.unwrap_or(function.line)))
}
