//! What to put in the slots that do not hold the cards: sizes, flags, places for positions.

use super::bench::{Bench, Root, Shape, Slot};
use super::harness::{GARBAGE, Load};
use super::outline::{Holder, Integer, Outline, Preparation};
use super::vocabulary::{FLAG, evokes, is_a_size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fill {
    Leave,
    /// This value in every cell, before each call.
    Each(i32),
    /// The same, before the first call only.
    Once(i32),
}

/// One way to fill all the slots.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Filling {
    pub(super) fills: Vec<Fill>,
    /// Whether it supposes a preparation that nothing in the program shows.
    pub(super) is_assumed: bool,
}

/// Chooses fills for one function.
pub(super) struct Filler<'a> {
    pub(super) bench: &'a Bench<'a>,
    pub(super) outline: &'a Outline<'a>,
    /// How many cards the function is given.
    pub(super) size: i32,
    /// The functions whose assignments do not prepare a call.
    pub(super) ignored: &'a [&'a str],
}

/// The values that one slot may be meant to hold, from the likeliest.
struct Choices {
    fills: Vec<Fill>,
    /// Whether the function may count on its caller to clear it, though no caller is seen to.
    may_need_clearing: bool,
    /// Whether the function reads it, for a reason that we do not know.
    is_mysterious: bool,
}

/// The length of an array that no declaration or call tells about.
const ROOMY: usize = 512;
const MOST_FILLINGS: usize = 12;

impl Filler<'_> {
    /// The fillings to try when the cards are in the slot `cards`, and whether a failure with all
    /// of them shows a fault.
    pub(super) fn fillings(&self, cards: usize) -> (Vec<Filling>, bool) {
        let slots = self.bench.slots.iter().enumerate();
        let choices: Vec<Choices> = slots
            .map(
                |(index, slot)| {
                    if index == cards { Choices::of([Fill::Leave]) } else { self.choices(slot) }
                },
            )
            .collect();
        let nth = |rank: usize| -> Vec<Fill> {
            choices.iter().map(|it| *it.fills.get(rank).unwrap_or(&it.fills[0])).collect()
        };
        let mut shown = vec![nth(0), nth(1)];
        for (index, choice) in choices.iter().enumerate() {
            for &fill in &choice.fills[1..] {
                let mut fills = nth(0);
                fills[index] = fill;
                shown.push(fills);
            }
        }
        shown.truncate(MOST_FILLINGS);
        let cleared = [-1, 0].map(|value| {
            let slots = choices.iter().zip(&self.bench.slots);
            let fill = |(choice, slot): (&Choices, &Slot<'_>)| match choice.may_need_clearing {
                true => Fill::Each(if is_a_flag(slot) { 0 } else { value }),
                false => choice.fills[0],
            };
            (slots.map(fill).collect(), true)
        });
        let mut fillings: Vec<Filling> = Vec::new();
        for (fills, is_assumed) in shown.into_iter().map(|fills| (fills, false)).chain(cleared) {
            if fillings.iter().all(|known| known.fills != fills) {
                fillings.push(Filling { fills, is_assumed });
            }
        }
        (fillings, !self.bench.has_unfilled_input && choices.iter().all(|it| !it.is_mysterious))
    }

    pub(super) fn preparation(&self, slot: &Slot<'_>) -> Preparation {
        let root = match slot.root {
            Root::Parameter(index) => Holder::Argument(index),
            Root::Global(name) => Holder::Global(name),
            Root::Local | Root::Returned => return Preparation::Unknown,
        };
        let field = slot.field.map(|rank| (slot.name, rank));
        self.outline.preparation(self.bench.function, root, field, self.ignored)
    }

    fn choices(&self, slot: &Slot<'_>) -> Choices {
        let is_alone = slot.shape == Shape::Scalar || slot.lengths.last().is_none_or(|&it| it == 1);
        let is_a_size = is_alone && self.is_a_size(slot);
        let (size, zero) = (Fill::Each(self.size), Fill::Each(0));
        let is_a_text = slot.integer == Integer::Character && slot.shape == Shape::Pointed;
        match slot.root {
            Root::Returned | Root::Local => Choices::of([Fill::Leave]),
            _ if !slot.is_used => {
                Choices::of([if slot.is_copy { size } else { Fill::Each(GARBAGE) }])
            }
            Root::Parameter(index) if slot.is_copy && slot.field.is_none() => {
                self.number(slot, index)
            }
            Root::Global(name) if !slot.may_change && self.is_set_for_good(name) => {
                Choices::of([Fill::Leave])
            }
            _ if is_a_size && slot.may_change => {
                Choices::of([size, self.prepared(slot).fills[0], zero])
            }
            _ if is_a_size => Choices::of([size, zero]),
            _ if is_a_text && !self.bench.function.assigns.contains(slot.name) => {
                Choices::of([zero])
            }
            _ if slot.may_change => self.prepared(slot),
            _ if is_alone => self.mystery(),
            _ => Choices { is_mysterious: true, ..Choices::of([zero, Fill::Each(1)]) },
        }
    }

    /// A parameter passed by value. One more or one less than a size would hide a wrong bound.
    fn number(&self, slot: &Slot<'_>, index: usize) -> Choices {
        let passed = self.outline.constants_passed(self.bench.function, index);
        let near = passed.iter().min_by_key(|value| value.abs_diff(self.size));
        let size = Fill::Each(self.size);
        match near {
            Some(&value) if value.abs_diff(self.size) <= 1 => Choices::of([Fill::Each(value)]),
            Some(&value) if self.is_a_size(slot) => Choices::of([size, Fill::Each(value)]),
            Some(&value) => Choices::of([Fill::Each(value), size]),
            None if self.is_a_size(slot) => Choices::of([size]),
            None if slot.may_change => Choices::of([Fill::Each(0), size]),
            None => self.mystery(),
        }
    }

    fn is_a_size(&self, slot: &Slot<'_>) -> bool {
        is_a_size(slot.name) || !slot.may_change && self.bench.function.loops_up_to(slot.name)
    }

    fn mystery(&self) -> Choices {
        let fills = [self.size, 0, 1, self.size - 1].map(Fill::Each);
        Choices { is_mysterious: true, ..Choices::of(fills) }
    }

    /// A place where the function writes gets what the student's own calls put there.
    fn prepared(&self, slot: &Slot<'_>) -> Choices {
        let is_a_plain_global =
            matches!(slot.root, Root::Global(_)) && slot.shape != Shape::Pointed;
        match self.preparation(slot) {
            Preparation::Each(value) => Choices::of([Fill::Each(value)]),
            Preparation::Once(value) => Choices::of([Fill::Once(value)]),
            _ if is_a_plain_global => Choices::of([Fill::Leave]),
            Preparation::Nothing => Choices::of([Fill::Each(GARBAGE)]),
            Preparation::Unknown => {
                Choices { may_need_clearing: true, ..Choices::of([Fill::Each(GARBAGE)]) }
            }
        }
    }

    /// Whether a global has a value of its own, rather than a zero that the game changes.
    fn is_set_for_good(&self, name: &str) -> bool {
        let initial = self.outline.global(name).and_then(|global| global.initial);
        let mut leaves = initial.into_iter().flat_map(|initial| initial.descendants());
        leaves.any(|leaf| {
            leaf.is_named()
                && leaf.children().next().is_none()
                && self.outline.types.constants.value(leaf) != Some(0)
        })
    }
}

impl Fill {
    /// The load for the call of rank `index`, in a row of `length` cells if we choose its length.
    pub(super) fn load(self, slot: &Slot<'_>, index: usize, length: Option<usize>) -> Option<Load> {
        let value = match self {
            Fill::Each(value) => value,
            Fill::Once(value) if index == 0 => value,
            Fill::Leave | Fill::Once(_) => return None,
        };
        let own_length = match slot.shape {
            Shape::Linked => 0,
            _ => slot.lengths.last().map_or(ROOMY, |&length| length.min(ROOMY)),
        };
        let filler = if slot.integer == Integer::Boolean { i32::from(value != 0) } else { value };
        Some(Load { length: length.unwrap_or(own_length), filler, ..Load::default() })
    }
}

impl Choices {
    fn of(fills: impl Into<Vec<Fill>>) -> Choices {
        Choices { fills: fills.into(), may_need_clearing: false, is_mysterious: false }
    }
}

/// Whether it seems to say yes or no.
pub(super) fn is_a_flag(slot: &Slot<'_>) -> bool {
    let is_alone = slot.shape != Shape::Array;
    is_alone && (slot.integer == Integer::Boolean || slot.name == "ok" || evokes(slot.name, FLAG))
}
