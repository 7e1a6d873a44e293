//! The ways to give a hand to a function: which slot takes the cards, and what goes around them.

use ::onze::Rules;

use super::bench::{Bench, Root, Shape, Slot};
use super::fills::{Filler, Filling};
use super::hands::KING;
use super::harness::{Answer, Call, Load};
use super::outline::Integer;
use super::vocabulary::{DECK, HAND, INPUT_CALLS, evokes};

/// The student's habits, which hold for the whole program.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Convention {
    /// The index of the first card: 0 or 1.
    pub(super) first: usize,
    /// Whether the deck's ace is 0, so that a function may rightly expect that.
    pub(super) ace_may_be_zero: bool,
}

/// One way to call a function with a hand.
#[derive(Clone, Debug)]
pub(super) struct Seating {
    /// The slot that takes the cards.
    pub(super) slot: usize,
    pub(super) first: usize,
    /// What is added to each card.
    pub(super) shift: i32,
    /// Whether nothing in the program shows that it is called this way.
    pub(super) is_assumed: bool,
    /// Whether every input is accounted for, so that a failure is the function's own.
    pub(super) is_understood: bool,
    length: usize,
    /// What the cells that are not part of the hand hold: a value, or else other cards.
    spare: Option<i32>,
    filling: Filling,
}

const MOST_CANDIDATES: usize = 3;

/// The slots that could take the hand, from the likeliest.
pub(super) fn hand_slots(bench: &Bench<'_>, rules: &Rules, first: usize) -> Vec<usize> {
    let hand = rules.hand as usize;
    let could_be = |slot: &Slot<'_>| {
        let is_given = slot.is_used || slot.is_sized_for(hand) || evokes(slot.name, HAND);
        slot.root != Root::Returned && is_given && slot.has_room_for(hand + first)
    };
    let mut slots: Vec<usize> =
        (0..bench.slots.len()).filter(|&it| could_be(&bench.slots[it])).collect();
    slots.sort_by_key(|&index| {
        let slot = &bench.slots[index];
        let is_a_detail = slot.integer == Integer::Boolean || evokes(slot.name, &["coul", "suit"]);
        let is_assigned = bench.function.assigns.contains(slot.name) && !evokes(slot.name, HAND);
        let by_name = (!evokes(slot.name, HAND), evokes(slot.name, DECK));
        (!slot.is_used, is_a_detail, is_assigned, !slot.is_sized_for(hand), by_name)
    });
    slots.truncate(MOST_CANDIDATES);
    slots
}

/// Every way worth trying, from the likeliest.
pub(super) fn seatings(filler: &Filler<'_>, rules: &Rules, convention: Convention) -> Vec<Seating> {
    let (bench, first) = (filler.bench, convention.first);
    let needed = rules.hand as usize + first;
    let mut seatings = Vec::new();
    for index in hand_slots(bench, rules, first) {
        let slot = &bench.slots[index];
        let (fillings, is_clear) = filler.fillings(index);
        let declared = slot.lengths.iter().copied().find(|&length| length >= needed);
        let is_deck_sized =
            declared.is_some_and(|length| length >= (rules.cards() as usize).max(needed + 2));
        let is_exact = slot.shape != Shape::Array && is_deck_sized;
        let likeliest = Seating {
            slot: index,
            first,
            shift: 0,
            is_assumed: false,
            is_understood: is_clear
                && slot.shape != Shape::Linked
                && !bench.function.uses_any(INPUT_CALLS),
            length: declared.filter(|_| !is_exact).unwrap_or(needed).min(needed + KING as usize),
            spare: (!is_deck_sized || is_exact).then_some(0),
            filling: fillings[0].clone(),
        };
        seatings.extend(fillings.into_iter().map(|filling| Seating {
            is_assumed: filling.is_assumed,
            filling,
            ..likeliest.clone()
        }));
        if convention.ace_may_be_zero {
            seatings.push(Seating { shift: -1, ..likeliest.clone() });
        }
        // A hand may end with a mark, or keep its size in cell 0.
        let has_spare_cells = likeliest.length > rules.hand as usize;
        if slot.shape != Shape::Linked && (has_spare_cells || declared.is_none()) {
            let length = likeliest.length.max(rules.hand as usize + 1);
            let marks = if first == 0 { [0, -1] } else { [-1, rules.hand as i32] };
            seatings.extend(marks.map(|mark| Seating {
                length,
                spare: Some(mark),
                is_assumed: is_deck_sized || !has_spare_cells,
                ..likeliest.clone()
            }));
        }
    }
    seatings
}

impl Seating {
    /// The call of rank `index` in a run.
    pub(super) fn call(&self, bench: &Bench<'_>, cards: &[i32], index: usize, paint: i32) -> Call {
        let row = bench.slots[self.slot].row;
        let fills = bench.slots.iter().zip(&self.filling.fills);
        let mut loads: Vec<Option<Load>> = fills
            .map(|(slot, fill)| fill.load(slot, index, (slot.row == row).then_some(self.length)))
            .collect();
        let other_card = |cell: usize| (cards.iter().sum::<i32>() + cell as i32) % KING + 1;
        let value = |cell: usize| match cell.checked_sub(self.first).and_then(|it| cards.get(it)) {
            Some(card) => card + self.shift,
            None => self.spare.unwrap_or_else(|| other_card(cell)),
        };
        let values = (0..self.length).map(value).collect();
        loads[self.slot] = Some(Load { length: self.length, values, filler: 0, is_hand: true });
        Call { loads, paint, ..Call::default() }
    }

    /// The `count` cards that the hand holds after a call.
    pub(super) fn cards_after(&self, answer: &Answer, count: usize) -> Vec<i32> {
        let cells = answer.slots[self.slot].iter().skip(self.first).take(count);
        cells.map(|value| value.saturating_sub(self.shift)).collect()
    }
}
