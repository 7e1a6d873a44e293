//! The two files through which we talk to `driver.c`.

use game_core::files;

use crate::onze::bench::{Bench, Root};

/// One call of a function.
#[derive(Clone, Debug, Default)]
pub(in crate::onze) struct Call {
    /// One for each slot. `None` leaves the slot as it is.
    pub(in crate::onze) loads: Vec<Option<Load>>,
    /// What uninitialised variables hold.
    pub(in crate::onze) paint: i32,
    pub(in crate::onze) draws: Draws,
}

/// What to put in a slot: `values`, then `filler` up to `length`.
#[derive(Clone, Debug, Default)]
pub(in crate::onze) struct Load {
    pub(in crate::onze) length: usize,
    pub(in crate::onze) values: Vec<i32>,
    pub(in crate::onze) filler: i32,
    pub(in crate::onze) is_hand: bool,
}

/// What `rand` gives: `value`, `steered` times over, then numbers that depend on `seed`.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::onze) struct Draws {
    pub(in crate::onze) seed: i32,
    pub(in crate::onze) steered: i32,
    pub(in crate::onze) value: i32,
}

/// What one call left behind.
#[derive(Clone, Debug)]
pub(in crate::onze) struct Answer {
    /// The values in each slot. A null pointer has none.
    pub(in crate::onze) slots: Vec<Vec<i32>>,
    pub(in crate::onze) printed: String,
    pub(in crate::onze) draws: i32,
}

pub(super) fn encode(header: &[i32], bench: &Bench<'_>, calls: &[Call]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut write = |words: &[i32]| words.iter().for_each(|it| bytes.extend(it.to_ne_bytes()));
    write(header);
    for Call { loads, paint, draws } in calls {
        write(&[*paint, draws.seed, draws.steered, draws.value]);
        let loaded = loads.iter().zip(&bench.slots).filter(|(_, slot)| slot.root != Root::Returned);
        for (load, _) in loaded {
            let Some(Load { length, values, filler, is_hand }) = load else {
                write(&[-1]);
                continue;
            };
            write(&[*length as i32, i32::from(*is_hand), *filler, values.len() as i32]);
            write(values);
        }
    }
    bytes
}

/// The whole answers, and whether the file stops inside the student's function.
pub(super) fn decode(bytes: &[u8], slots: usize) -> (Vec<Answer>, bool) {
    let words: Vec<i32> = bytes.as_chunks().0.iter().map(|it| i32::from_ne_bytes(*it)).collect();
    let (mut rest, mut answers) = (words.as_slice(), Vec::new());
    while let Some((answer, after)) = next_answer(rest, slots) {
        answers.push(answer);
        rest = after;
    }
    (answers, rest.len() == 1)
}

fn next_answer(words: &[i32], slots: usize) -> Option<(Answer, &[i32])> {
    let [_begun, _ended, rest @ ..] = words else { return None };
    let mut rest = rest;
    let mut row = || {
        let length = usize::try_from(*rest.split_off_first()?).ok()?;
        rest.split_off(..length)
    };
    let slots = (0..slots).map(|_| row().map(<[i32]>::to_vec)).collect::<Option<_>>()?;
    let printed: Vec<u8> = row()?.iter().map(|&byte| byte as u8).collect();
    let (&draws, rest) = rest.split_first()?;
    Some((Answer { slots, printed: files::decode(&printed), draws }, rest))
}
