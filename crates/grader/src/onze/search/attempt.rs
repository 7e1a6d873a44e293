//! A function called one way on many hands, and the mistakes in its answers.

use game_core::Result;

use super::Search;
use super::positions::Positions;
use super::signal::Signal;
use crate::onze::hands::{Case, lacking};
use crate::onze::harness::{Answer, Halt, PAINTS, Purpose, Run};
use crate::onze::seating::Seating;

pub(super) struct Attempt<'a> {
    pub(super) search: Search<'a>,
    pub(super) seating: Seating,
    pub(super) cases: Vec<&'a Case>,
    /// One for each case, until the `halt`.
    pub(super) replies: Vec<Reply<'a>>,
    pub(super) halt: Option<Halt>,
    pub(super) positions: Positions,
    pub(super) signal: Signal,
    /// With the rank of their case.
    pub(super) mistakes: Vec<(usize, Mistake)>,
}

/// What a function answered for one hand.
pub(super) struct Reply<'a> {
    pub(super) case: &'a Case,
    /// The values in each slot, then the numbers printed.
    pub(super) rows: Vec<Vec<i32>>,
    pub(super) has_printed: bool,
    /// The hand that positions refer to: as the function left it, if it only moved cards.
    pub(super) cards: Vec<i32>,
    /// The cards that it took out of the hand.
    pub(super) lost: Vec<i32>,
}

/// One value in a [`Reply`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cell {
    pub(super) row: usize,
    pub(super) index: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mistake {
    Missed,
    Invented,
    HandChanged,
    Positions,
}

impl<'a> Attempt<'a> {
    pub(super) fn make(search: Search<'a>, seating: Seating, cases: Vec<&'a Case>) -> Result<Self> {
        let painted: Vec<_> =
            cases.iter().enumerate().map(|(rank, case)| (*case, paint(rank))).collect();
        let (replies, halt) = ask(search, &seating, &painted)?;
        let positions = Positions::infer(search, &seating, &replies);
        let signal = Signal::infer(search, &seating, &positions, &replies);
        let mistakes = Vec::new();
        let mut attempt =
            Attempt { search, seating, cases, replies, halt, positions, signal, mistakes };
        let replies = attempt.replies.iter().enumerate();
        attempt.mistakes =
            replies.filter_map(|(rank, it)| Some((rank, attempt.mistake(it)?))).collect();
        Ok(attempt)
    }

    pub(super) fn is_flawless(&self) -> bool {
        self.halt.is_none() && self.mistakes.is_empty()
    }

    pub(super) fn share_right(&self) -> f64 {
        (self.replies.len() - self.mistakes.len()) as f64 / self.cases.len() as f64
    }

    /// Whether it is mostly right both with and without a group: it then does see the hand.
    pub(super) fn follows_the_hand(&self) -> bool {
        [true, false].into_iter().all(|has_group| {
            let replies =
                || self.replies.iter().filter(|it| it.case.expected.is_some() == has_group);
            2 * replies().filter(|it| self.signal.says_found(it) == has_group).count()
                > replies().count()
        })
    }

    /// Whether it gives nothing back, and prints something that we cannot read.
    pub(super) fn only_talks(&self) -> bool {
        self.signal.cells.is_empty() && self.replies.iter().any(|reply| reply.has_printed)
    }

    /// The replies that rightly say that there is a group.
    pub(super) fn hits(&self) -> impl Iterator<Item = &Reply<'a>> {
        self.replies.iter().filter(|it| it.case.expected.is_some() && self.signal.says_found(it))
    }

    /// Whether the last of some hands, each with its paint, gets a right answer in a new process.
    pub(super) fn is_right_after(&self, hands: &[(&'a Case, i32)]) -> Result<bool> {
        let (replies, halt) = ask(self.search, &self.seating, hands)?;
        Ok(halt.is_none() && replies.last().is_some_and(|reply| self.mistake(reply).is_none()))
    }

    fn mistake(&self, reply: &Reply<'_>) -> Option<Mistake> {
        let group = self.search.group;
        // Taking the group out of the hand at once is the student's choice.
        let may_lose = if reply.case.expected.is_some() { group.size() } else { 0 };
        match (reply.case.expected.is_some(), self.signal.says_found(reply)) {
            (true, false) => Some(Mistake::Missed),
            (false, true) => Some(Mistake::Invented),
            _ if reply.lost.len() > may_lose => Some(Mistake::HandChanged),
            (true, true) if !self.positions.are_right(group, reply) => Some(Mistake::Positions),
            _ => None,
        }
    }
}

impl Reply<'_> {
    pub(super) fn get(&self, cell: Cell) -> Option<i32> {
        self.rows.get(cell.row)?.get(cell.index).copied()
    }
}

/// What uninitialised variables hold for the case of this rank.
pub(super) fn paint(rank: usize) -> i32 {
    PAINTS[rank % PAINTS.len()]
}

fn ask<'a>(
    Search { exam, bench, .. }: Search<'_>,
    seating: &Seating,
    hands: &[(&'a Case, i32)],
) -> Result<(Vec<Reply<'a>>, Option<Halt>)> {
    let call = |(rank, (case, paint)): (usize, &(&Case, i32))| {
        seating.call(bench, &case.cards, rank, *paint)
    };
    let calls: Vec<_> = hands.iter().enumerate().map(call).collect();
    let purpose = Purpose::Search { hand: exam.rules.hand as usize };
    let Run { answers, halt } = exam.harness.run(bench, &calls, purpose)?;
    let replies =
        answers.into_iter().zip(hands).map(|(answer, (case, _))| reply(seating, case, answer));
    Ok((replies.collect(), halt))
}

fn reply<'a>(seating: &Seating, case: &'a Case, answer: Answer) -> Reply<'a> {
    let after = seating.cards_after(&answer, case.cards.len());
    let lost = if after == case.cards { Vec::new() } else { lacking(&case.cards, &after) };
    let cards = if lost.is_empty() { after } else { case.cards.clone() };
    let numbers = answer.printed.split(|letter: char| !letter.is_ascii_digit());
    let printed = numbers.filter_map(|number| number.parse().ok()).collect();
    let mut rows = answer.slots;
    rows.push(printed);
    Reply { case, rows, has_printed: !answer.printed.is_empty(), cards, lost }
}
