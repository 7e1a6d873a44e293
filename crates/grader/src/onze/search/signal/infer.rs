//! Works out a function's [`Signal`] from its answers.
//!
//! A result or a flag is the answer if there is one, even when the positions would give a better
//! one: it is what the rest of the program goes by.

use std::collections::BTreeMap;

use super::{Quirk, Signal, TRUE, Test};
use crate::onze::bench::{Root, Shape, Slot};
use crate::onze::fills::is_a_flag;
use crate::onze::harness::GARBAGE;
use crate::onze::outline::{Integer, Preparation, Type};
use crate::onze::search::Search;
use crate::onze::search::attempt::{Cell, Reply};
use crate::onze::search::positions::{Clarity, Positions};
use crate::onze::seating::Seating;

impl Signal {
    pub(in crate::onze::search) fn infer(
        search: Search<'_>,
        seating: &Seating,
        positions: &Positions,
        replies: &[Reply<'_>],
    ) -> Signal {
        let finder = Finder { search, seating, positions, replies };
        if let Some((row, slot)) = finder.result() {
            return finder.in_result(Cell { row, index: 0 }, slot);
        }
        if let Some(cell) = finder.null_result() {
            return Signal::new(&[cell], Test::Present);
        }
        let flags = finder.flags();
        let mut candidates: Vec<Signal> =
            flags.iter().flat_map(|&it| finder.in_cells(&[it])).collect();
        if !flags.is_empty() {
            candidates.push(Signal::new(&flags, TRUE));
            return finder.best(candidates).noting_inversion();
        }
        let others = finder.other_cells().flat_map(|(cell, _)| finder.in_cells(&[cell]));
        let mut signal = finder.best(finder.in_positions().into_iter().chain(others));
        signal.quirk = finder.is_unprepared(&signal).then_some(Quirk::Unprepared);
        signal
    }
}

struct Finder<'a> {
    search: Search<'a>,
    seating: &'a Seating,
    positions: &'a Positions,
    replies: &'a [Reply<'a>],
}

impl Finder<'_> {
    /// The integer that the function returns, unless it is a lone `return 0` that nobody reads.
    fn result(&self) -> Option<(usize, &Slot<'_>)> {
        let Search { exam, bench, .. } = self.search;
        let mut returned = bench.function.returned();
        let constant = returned.next().and_then(|it| exam.outline.types.constants.value(it));
        let is_a_habit = constant.is_some()
            && returned.all(|it| exam.outline.types.constants.value(it) == constant)
            && !exam.outline.is_result_used(bench.function);
        let is_result = |slot: &Slot<'_>| {
            slot.root == Root::Returned && slot.shape == Shape::Scalar && slot.field.is_none()
        };
        bench.slots.iter().enumerate().find(|(_, slot)| is_result(slot) && !is_a_habit)
    }

    /// A cell behind the pointer that the function returns, if that pointer is sometimes null.
    fn null_result(&self) -> Option<Cell> {
        let row = self.search.bench.slots.iter().position(|slot| slot.root == Root::Returned)?;
        let is_a_pointer = matches!(self.search.bench.function.returns, Type::Pointer(_));
        let is_ever_null = self.replies.iter().any(|reply| reply.rows[row].is_empty());
        (is_a_pointer && is_ever_null).then_some(Cell { row, index: 0 })
    }

    fn in_result(&self, cell: Cell, slot: &Slot<'_>) -> Signal {
        let Search { exam, bench, .. } = self.search;
        let truth = Signal::new(&[cell], TRUE);
        let is_tested = exam.outline.is_tested_for_truth(bench.function);
        let mut candidates = self.in_cells(&[cell]);
        // Without a `return`, what is left in a register could pass for a convention.
        if bench.function.may_fall_off() {
            let is_written = |value: i32| {
                let constants = &exam.outline.types.constants;
                bench.function.returned().any(|it| constants.value(it) == Some(value.into()))
            };
            candidates
                .retain(|it| !matches!(it.test, Test::Not(none) if none != 0 && !is_written(none)));
        }
        // A position that is returned may leave it to the others to say "none".
        if self.positions.cells.contains(&cell)
            && !is_tested
            && !exam.outline.is_result_compared(bench.function)
        {
            candidates.push(Signal::new(&self.positions.cells, Test::AtLeast(self.positions.base)));
        }
        let best = self.best(candidates).noting_inversion();
        let is_only_better = self.mistakes(&best) == 0 && self.mistakes(&truth) > 0;
        match best.quirk {
            _ if slot.integer == Integer::Boolean => truth,
            None if is_tested && is_only_better => {
                Signal { quirk: Some(Quirk::MisreadByCaller), ..best }
            }
            _ if is_tested => truth,
            _ => best,
        }
    }

    /// The cells that the caller is meant to read as yes or no.
    fn flags(&self) -> Vec<Cell> {
        let exam = self.search.exam;
        let is_read_outside = |name: &str| {
            let mut others =
                exam.outline.functions.iter().filter(|it| !exam.searching.contains(&it.name));
            others.any(|function| function.mentions(name))
        };
        let flags = self.other_cells().filter(|&(cell, slot)| {
            let values = self.frequencies(cell, self.replies.iter());
            let is_binary =
                values.contains_key(&1) && values.keys().all(|it| [0, 1, GARBAGE].contains(it));
            match slot.root {
                Root::Global(name) if slot.field.is_none() => {
                    is_a_flag(slot) && is_read_outside(name)
                }
                _ => {
                    let is_named = self.search.bench.function.fields.contains(slot.name)
                        || slot.field.is_none();
                    is_a_flag(slot) && (is_named || values.len() > 1)
                        || is_binary && values.len() > 1
                }
            }
        });
        flags.map(|(cell, _)| cell).collect()
    }

    /// The first cell of each output that holds neither the hand nor a position.
    fn other_cells(&self) -> impl Iterator<Item = (Cell, &Slot<'_>)> {
        let slots = self.search.bench.slots.iter().enumerate();
        let outputs = slots.filter(|(row, slot)| *row != self.seating.slot && slot.is_output());
        let cells = outputs.map(|(row, slot)| (Cell { row, index: 0 }, slot));
        cells.filter(|(cell, _)| !self.positions.cells.contains(cell))
    }

    fn in_positions(&self) -> Vec<Signal> {
        let Positions { cells, base, clarity, .. } = self.positions;
        if *clarity == Clarity::Absent {
            return Vec::new();
        }
        let last = base + self.search.exam.rules.hand as i32 - 1;
        let tests = [Test::Between(*base, last), Test::NotAllZero, Test::Not(GARBAGE)];
        self.in_cells(cells).into_iter().chain(tests.map(|test| Signal::new(cells, test))).collect()
    }

    fn in_cells(&self, cells: &[Cell]) -> Vec<Signal> {
        let without_group = self.replies.iter().filter(|reply| reply.case.expected.is_none());
        let seen =
            cells.first().map(|&cell| self.frequencies(cell, without_group)).unwrap_or_default();
        let usual = seen.into_iter().max_by_key(|(_, count)| *count).map(|(value, _)| value);
        // A flag that is left as it was says nothing.
        let usual = usual.filter(|&value| value != GARBAGE).map(Test::Not);
        let tests =
            [TRUE, Test::AtLeast(0), Test::AtLeast(1), Test::Present].into_iter().chain(usual);
        tests.map(|test| Signal::new(cells, test)).collect()
    }

    fn is_unprepared(&self, signal: &Signal) -> bool {
        let Search { exam, bench, .. } = self.search;
        let filler = exam.filler(bench, exam.rules.hand);
        let is_bare = |cell: &Cell| {
            bench
                .slots
                .get(cell.row)
                .is_some_and(|it| filler.preparation(it) == Preparation::Nothing)
        };
        let is_untouched =
            |reply: &Reply<'_>| signal.cells.iter().all(|&it| reply.get(it) == Some(GARBAGE));
        signal.cells.iter().any(is_bare) && self.replies.iter().any(is_untouched)
    }

    /// The one with the fewest mistakes among those that tell hands apart, or else the first.
    fn best(&self, candidates: impl IntoIterator<Item = Signal>) -> Signal {
        let candidates: Vec<Signal> = candidates.into_iter().collect();
        let is_plausible = |signal: &&Signal| {
            let says = |found| self.replies.iter().any(|reply| signal.says_found(reply) == found);
            let takes_a_negative = |reply: &Reply<'_>| {
                signal.says_found(reply) && signal.cells.iter().any(|&it| reply.get(it) < Some(0))
            };
            let is_odd = signal.test == Test::Not(1) || self.replies.iter().any(takes_a_negative);
            says(true) && says(false) && !is_odd || self.mistakes(signal) == 0
        };
        let best =
            candidates.iter().filter(is_plausible).min_by_key(|signal| self.mistakes(signal));
        best.or(candidates.first()).cloned().unwrap_or(Signal::new(&[], TRUE))
    }

    fn mistakes(&self, signal: &Signal) -> usize {
        self.replies.iter().filter(|it| signal.says_found(it) != it.case.expected.is_some()).count()
    }

    fn frequencies<'r>(
        &self,
        cell: Cell,
        replies: impl Iterator<Item = &'r Reply<'r>>,
    ) -> BTreeMap<i32, usize> {
        let mut counts = BTreeMap::new();
        for value in replies.filter_map(|reply| reply.get(cell)) {
            *counts.entry(value).or_default() += 1;
        }
        counts
    }
}
