//! The ways to call a function that builds the deck.

use super::recipe::deck_slots;
use super::stages::Product;
use crate::onze::bench::{Bench, Root, Shape, Slot};
use crate::onze::exam::Exam;
use crate::onze::fills::{Fill, Filling};
use crate::onze::harness::{Answer, GARBAGE, Load};
use crate::onze::outline::Preparation;

/// One way to call a stage.
pub(super) struct Way {
    /// The slot that is given the deck so far.
    pub(super) slot: usize,
    pub(super) length: usize,
    pub(super) filling: Filling,
    pub(super) is_understood: bool,
}

/// From the likeliest.
pub(super) fn ways<'a>(
    exam: &'a Exam<'a>,
    bench: &'a Bench<'a>,
    before: Option<&Product<'_>>,
) -> Vec<Way> {
    let cards = exam.rules.cards() as usize;
    let filler = exam.filler(bench, exam.rules.cards());
    let mut ways = Vec::new();
    for index in deck_slots(bench, exam.rules) {
        let slot = &bench.slots[index];
        let (fillings, is_understood) = filler.fillings(index);
        let is_global = matches!(slot.root, Root::Global(_)) && slot.shape != Shape::Pointed;
        let blanks: &[(Fill, bool)] = match filler.preparation(slot) {
            _ if is_global || before.is_some() || slot.root == Root::Returned => {
                &[(Fill::Leave, false)]
            }
            Preparation::Each(0) | Preparation::Once(0) => &[(Fill::Each(0), false)],
            Preparation::Each(-1) | Preparation::Once(-1) => &[(Fill::Each(-1), false)],
            Preparation::Nothing => &[(Fill::Each(GARBAGE), false)],
            _ => &[(Fill::Each(GARBAGE), false), (Fill::Each(0), true)],
        };
        let given = before.and_then(|it| Some(it.answers.first()?.slots[it.slot].len()));
        let lengths = match (slot.lengths.last(), given) {
            (Some(&length), _) => vec![length.min(2 * cards)],
            (None, Some(length)) => vec![length],
            (None, None) if slot.shape == Shape::Linked => vec![0],
            (None, None) => vec![cards, cards + 1],
        };
        for (rank, filling) in fillings.iter().enumerate() {
            for (&length, &(blank, is_assumed)) in
                lengths.iter().flat_map(|it| blanks.iter().map(move |blank| (it, blank)))
            {
                let mut filling = filling.clone();
                filling.fills[index] = blank;
                filling.is_assumed |= is_assumed;
                let is_understood = is_understood && slot.shape != Shape::Linked;
                ways.push((rank, Way { slot: index, length, filling, is_understood }));
            }
        }
    }
    ways.sort_by_key(|(rank, _)| *rank);
    ways.into_iter().map(|(_, way)| way).collect()
}

impl Way {
    /// Whether we gave a spare cell, for counting from 1, to a function that fills from 0.
    pub(super) fn lets_overrun(&self, exam: &Exam<'_>, bench: &Bench<'_>, answer: &Answer) -> bool {
        let is_sized_by_us =
            bench.slots[self.slot].lengths.is_empty() && self.length > exam.rules.cards() as usize;
        is_sized_by_us
            && answer.slots[self.slot].first().is_some_and(|it| ![0, GARBAGE].contains(it))
    }
}

/// A stage finds the deck, and the fields and globals, as the stage `before` left them.
pub(super) fn loads(
    bench: &Bench<'_>,
    way: &Way,
    before: Option<&Product<'_>>,
    rank: usize,
) -> Vec<Option<Load>> {
    if bench.function.name == "main" {
        return Vec::new();
    }
    let row = bench.slots[way.slot].row;
    let load = |(index, (slot, fill)): (usize, (&Slot<'_>, &Fill))| {
        let length = (slot.row == row).then_some(way.length);
        let carried = before.and_then(|before| {
            let is_shared = |other: &Slot<'_>| {
                other.name == slot.name
                    && (other.field.is_some() && slot.field.is_some()
                        || matches!(slot.root, Root::Global(_)) && other.root == slot.root)
            };
            let shared =
                || before.bench.slots.iter().position(|it| it.is_output() && is_shared(it));
            let source = if index == way.slot { before.slot } else { shared()? };
            let values = before.answers[rank % before.answers.len()].slots[source].clone();
            Some(Load { length: length.unwrap_or(values.len()), values, ..Load::default() })
        });
        carried.or_else(|| fill.load(slot, 0, length))
    };
    bench.slots.iter().zip(&way.filling.fills).enumerate().map(load).collect()
}
