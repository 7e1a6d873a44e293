//! Lines up the statements of two programs, for a view side by side.

use std::collections::{HashMap, HashSet, VecDeque};
use std::ops::{Range, RangeInclusive};

use crate::fingerprint::Entry;

/// Long runs are matched first, so that a common statement goes with its true neighbours.
const RUN_LENGTHS: [usize; 7] = [32, 16, 8, 4, 3, 2, 1];

/// A match of fewer tokens, such as a lone `x = 0`, means nothing.
const MIN_SIZE: u32 = 5;

/// Lines that hold the same statements in both programs. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Passage {
    /// In the pair's first program.
    pub a: RangeInclusive<usize>,
    /// In the second.
    pub b: RangeInclusive<usize>,
}

pub(crate) fn find(a: &[Entry], b: &[Entry]) -> Vec<Passage> {
    let (mut a, mut b) = (Side::new(a), Side::new(b));
    let mut passages = Vec::new();
    for length in RUN_LENGTHS {
        let mut starts_in_b: HashMap<_, VecDeque<_>> = HashMap::new();
        for start in 0..b.entries.len() {
            if let Some(run) = b.free_run(start, length) {
                starts_in_b.entry(run).or_default().push_back(start);
            }
        }
        for start in 0..a.entries.len() {
            let Some(starts) = a.free_run(start, length).and_then(|run| starts_in_b.get_mut(&run))
            else {
                continue;
            };
            let mut candidates = std::iter::from_fn(|| starts.pop_front());
            if let Some(other) = candidates.find(|&other| b.free_run(other, length).is_some()) {
                passages.extend(take_match(&mut a, start, &mut b, other));
            }
        }
    }
    passages.sort_by_key(|passage| (*passage.a.start(), *passage.b.start()));
    passages
}

/// Removes the statements that are in `starter`, and lets no passage span the gaps.
pub(crate) fn leave_out(outline: &mut Vec<Entry>, starter: &HashSet<u64>) {
    let mut gaps = 0;
    outline.retain_mut(|entry| {
        let is_given = starter.contains(&entry.context);
        gaps += u32::from(is_given);
        entry.stretch += gaps;
        !is_given
    });
}

/// Takes the longest run that starts at both places.
fn take_match(a: &mut Side, a_start: usize, b: &mut Side, b_start: usize) -> Option<Passage> {
    let length =
        a.free_shapes(a_start).zip(b.free_shapes(b_start)).take_while(|(a, b)| a == b).count();
    let size: u32 = a.entries[a_start..][..length].iter().map(|entry| entry.size).sum();
    let passage =
        Passage { a: a.take(a_start..a_start + length)?, b: b.take(b_start..b_start + length)? };
    (size >= MIN_SIZE).then_some(passage)
}

struct Side<'outline> {
    entries: &'outline [Entry],
    is_taken: Vec<bool>,
}

impl Side<'_> {
    fn new(entries: &[Entry]) -> Side<'_> {
        Side { entries, is_taken: vec![false; entries.len()] }
    }

    fn free_shapes(&self, start: usize) -> impl Iterator<Item = u64> {
        let stretch = self.entries[start].stretch;
        (start..self.entries.len())
            .take_while(move |&index| {
                !self.is_taken[index] && self.entries[index].stretch == stretch
            })
            .map(|index| self.entries[index].shape)
    }

    fn free_run(&self, start: usize, length: usize) -> Option<Vec<u64>> {
        Some(self.free_shapes(start).take(length).collect::<Vec<_>>())
            .filter(|run| run.len() == length)
    }

    /// Marks a run as matched, and gives its lines.
    fn take(&mut self, run: Range<usize>) -> Option<RangeInclusive<usize>> {
        self.is_taken[run.clone()].fill(true);
        let lines = self.entries[run].iter().map(|entry| &entry.lines);
        Some(*lines.clone().map(|it| it.start()).min()?..=*lines.map(|it| it.end()).max()?)
    }
}
