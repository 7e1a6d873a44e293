//! From the mistakes of a search to its verdict: one finding a fault, on the simplest hand.

use game_core::Result;

use super::attempt::{Attempt, Mistake, paint};
use super::positions::Clarity;
use super::{Judged, Search, doubts, words};
use crate::Finding;
use crate::onze::bench::Root;
use crate::onze::exam::Naming;
use crate::onze::harness::{Halt, PAINTS};
use crate::onze::verdict::{Standing, Verdict, halted};

/// The two parts of the criterion.
const DETECTION: &str = "detection";
const POSITIONS: &str = "positions";

/// A standing, and the finding that explains it unless another part's does.
type Part = (Standing, Option<Finding>);

pub(super) fn of(attempt: &Attempt<'_>, naming: Naming) -> Result<Judged> {
    let Search { exam, bench, .. } = attempt.search;
    let not_understood = || Ok(Verdict::not_understood(bench.function, exam.lang).into());
    let is_surely_the_search = attempt.seating.is_understood && naming <= Naming::Clear;
    let is_read_from_print = attempt.signal.cells.iter().any(|it| it.row == bench.slots.len());
    let may_be_faulted =
        !is_read_from_print && (is_surely_the_search || attempt.follows_the_hand());
    if !attempt.is_flawless() && !may_be_faulted {
        return not_understood();
    }
    let Some(detection) = detection(attempt)? else { return not_understood() };
    let positions = positions(attempt, detection.1.as_ref())?;
    let verdict = Verdict {
        standings: vec![(DETECTION, detection.0), (POSITIONS, positions.0)],
        findings: [detection.1, positions.1].into_iter().flatten().collect(),
    };
    let is_counted = positions.0 == Standing::Right
        && attempt.positions.are_plain()
        && attempt.hits().next().is_some();
    Ok(Judged { verdict, counts_from: is_counted.then_some(attempt.positions.base) })
}

fn detection(attempt: &Attempt<'_>) -> Result<Option<Part>> {
    let Search { exam, bench, .. } = attempt.search;
    if let Some(halt) = attempt.halt {
        let rank = attempt.replies.len();
        let occasion = words::occasion(attempt.cases[rank], exam.lang);
        let Some(fault) = halted(halt, bench.function, &occasion, exam.lang) else {
            return Ok(None);
        };
        let cause = if halt != Halt::Endless { hidden_cause(attempt, rank)? } else { None };
        return Ok(Some((Standing::Wrong, Some(cause.unwrap_or(fault)))));
    }

    let first = attempt.mistakes.iter().find(|(_, mistake)| *mistake != Mistake::Positions);
    Ok(Some(match (first, attempt.signal.quirk) {
        _ if attempt.only_talks() => {
            (Standing::Unknown(None), Some(doubts::only_talks(attempt.search)))
        }
        (Some(&(rank, mistake)), _) => (Standing::Wrong, Some(fault(attempt, rank, mistake)?)),
        (None, Some(quirk)) => {
            (Standing::Unknown(Some(1.0)), Some(doubts::quirk(attempt.search, quirk)))
        }
        (None, None) if attempt.seating.is_assumed => {
            (Standing::Unknown(Some(1.0)), Some(doubts::assumed(attempt.search)))
        }
        (None, None) => (Standing::Right, None),
    }))
}

fn positions(attempt: &Attempt<'_>, about_detection: Option<&Finding>) -> Result<Part> {
    let (search, clarity) = (attempt.search, attempt.positions.clarity);
    let has =
        |wanted: Mistake| attempt.mistakes.iter().find(|(_, it)| *it == wanted).map(|it| it.0);
    let has_answers = attempt.replies.iter().any(|reply| reply.case.expected.is_some());
    let is_broken = attempt.halt.is_some() || has(Mistake::Invented).is_some();
    Ok(match (clarity, has(Mistake::Positions)) {
        (Clarity::Read, None) if has_answers => match index_mismatch(attempt) {
            Some(line) => (Standing::Wrong, Some(words::off_by_one(attempt).at(line))),
            None => (Standing::Right, None),
        },
        // The fault that makes it take other cards for a group also makes it point at them.
        (Clarity::Read, _) if is_broken && has_answers => (Standing::Right, None),
        _ if attempt.halt.is_some() => {
            (Standing::Unknown(None), Some(doubts::positions_unseen(search)))
        }
        _ if !has_answers => (Standing::Right, None),
        (Clarity::Obscure, _) => (Standing::Unknown(None), Some(doubts::positions_unseen(search))),
        (Clarity::Printed, None) => {
            (Standing::Unknown(Some(0.0)), Some(doubts::only_printed(search)))
        }
        // A search that seldom gets as far as writing its positions does not show them.
        (Clarity::Absent, _) if about_detection.is_some() && writes_something(attempt) => {
            (Standing::Unknown(None), Some(doubts::positions_unseen(search)))
        }
        (Clarity::Absent, _) if attempt.hits().next().is_some() || attempt.only_talks() => {
            (Standing::Wrong, Some(words::no_positions(attempt)))
        }
        (_, Some(rank)) if !is_broken => {
            let finding = fault(attempt, rank, Mistake::Positions)?;
            match about_detection.is_some_and(|first| first.rule == finding.rule) {
                true => (Standing::Right, None),
                false => (Standing::Wrong, Some(finding)),
            }
        }
        _ => (Standing::Wrong, Some(words::nothing_to_point_at(search))),
    })
}

fn writes_something(attempt: &Attempt<'_>) -> bool {
    let mut slots = attempt.search.bench.slots.iter().enumerate();
    slots
        .any(|(row, slot)| row != attempt.seating.slot && slot.is_output() && !slot.name.is_empty())
}

fn fault(attempt: &Attempt<'_>, rank: usize, mistake: Mistake) -> Result<Finding> {
    Ok(hidden_cause(attempt, rank)?.unwrap_or_else(|| words::mistake(attempt, rank, mistake)))
}

/// Asks again in a new process. A right answer then shows that the hand is not what went wrong.
fn hidden_cause(attempt: &Attempt<'_>, rank: usize) -> Result<Option<Finding>> {
    let (case, own_paint) = (attempt.cases[rank], paint(rank));
    if rank > 0 && attempt.is_right_after(&[(case, own_paint)])? {
        let earlier = &attempt.cases[..rank];
        let with_group = earlier.iter().rfind(|it| it.expected.is_some());
        for &before in with_group.into_iter().chain(earlier.last()) {
            if !attempt.is_right_after(&[(before, own_paint), (case, own_paint)])? {
                return Ok(Some(words::state(attempt.search, Some(before), case)));
            }
        }
        return Ok(Some(words::state(attempt.search, None, case)));
    }
    for other_paint in PAINTS.into_iter().filter(|&it| it != own_paint) {
        if attempt.is_right_after(&[(case, other_paint)])? {
            return Ok(Some(words::uninitialised(attempt.search, case)));
        }
    }
    Ok(None)
}

/// The line where the program indexes with positions that do not count as its hand does.
fn index_mismatch(attempt: &Attempt<'_>) -> Option<usize> {
    let Attempt { search: Search { exam, bench, .. }, positions, .. } = attempt;
    if positions.base == attempt.seating.first as i32 || !positions.are_plain() {
        return None;
    }
    let (mut parameters, mut names) = (Vec::new(), Vec::new());
    for slot in positions.cells.iter().filter_map(|cell| bench.slots.get(cell.row)) {
        match slot.root {
            Root::Parameter(index) if slot.field.is_none() => parameters.push(index),
            _ => names.push(slot.name),
        }
    }
    exam.outline.indexes_with_result(bench.function, &parameters, &names)
}
