//! Reads the die from what a program prints, when the usual values do not steer it.
//!
//! Among the numbers printed after a draw, the face is the one that depends on that draw alone.

use std::collections::{BTreeMap, BTreeSet};

use game_core::{Result, Seeded};

use super::dice::{Dice, RANGE};
use super::lines;
use super::player::Player;
use super::routes::fair_rolls;
use super::table::{Run, Setup, Site};

const VALUES_PER_FACE: u32 = 12;
/// With this many values seen for each face, a fair die hides one less than once in a thousand,
/// and never if it draws in a usual way.
const CONVINCING_VALUES_PER_FACE: usize = 9;
const ROLLS_PER_GAME: usize = 60;
const MOST_GAMES: u64 = 40;
const LEAST_REPEATS: usize = 24;

/// What the die showed.
#[derive(Clone, Debug)]
pub(super) struct Survey {
    /// The values that give each face.
    pub(super) dice: Dice,
    pub(super) faces_shown: BTreeSet<i64>,
    /// Whether a face that is not among them would have been seen.
    is_complete: bool,
}

/// A place in the output: the draw before it, the text before it, and how often that came already.
type Slot = (Site, String, usize);

#[derive(Default)]
struct Tally {
    /// `None` once a value has given two different numbers there.
    slots: BTreeMap<Slot, Option<Column>>,
    /// The values after which anything was printed. The others were rejected, to draw again.
    answered: BTreeMap<Site, BTreeSet<u32>>,
}

#[derive(Default)]
struct Column {
    shown: BTreeMap<u32, i64>,
    repeats: usize,
}

pub(super) fn survey(player: &mut Player<'_>, setup: &Setup) -> Result<Option<Survey>> {
    let faces = setup.dice.faces();
    let mut chance = Seeded::new(0);
    let mut pool = setup.dice.values_for(&setup.dice.available());
    // Not the very ends, where a scaled die may be off once in thousands of rolls.
    pool.extend((faces..faces * VALUES_PER_FACE).map(|_| 64 + chance.below(RANGE - 128)));

    let mut tally = Tally::default();
    for game in 0..MOST_GAMES {
        let best = tally.best(faces);
        let is_done = best.is_some_and(|(_, column)| column.shown.len() + 2 >= pool.len());
        if is_done || player.is_spent() || game >= MOST_GAMES / 3 && best.is_none() {
            break;
        }
        let values: Vec<u32> = fair_rolls(&pool, game).take(ROLLS_PER_GAME).collect();
        tally.add(&values, &player.deal(setup, &values, values.len())?);
    }
    Ok(tally.best(faces).map(|((site, ..), column)| {
        let shown: Vec<(u32, i64)> =
            column.shown.iter().map(|(&value, &face)| (value, face)).collect();
        Survey {
            dice: Dice::seen(faces, setup.dice.wide, &shown),
            faces_shown: column.faces(),
            is_complete: shown.len() >= CONVINCING_VALUES_PER_FACE * faces as usize
                && tally.answered[site].len() == shown.len(),
        }
    }))
}

impl Survey {
    /// Whether it shows a face that the die has not, or never shows one that it has.
    pub(super) fn is_wrong(&self) -> bool {
        let faces = i64::from(self.dice.faces());
        let (Some(&low), Some(&high)) = (self.faces_shown.first(), self.faces_shown.last()) else {
            return false;
        };
        // Far larger numbers are something else that comes from the die, such as a score.
        let is_a_die = high <= 4 * faces;
        is_a_die && (low < 1 || high > faces || self.is_complete && !self.is_right())
    }

    /// Whether the values that it took from `usual` showed the faces that they were meant to.
    pub(super) fn agrees_with(&self, usual: &Dice) -> bool {
        let faces = usual.available();
        faces
            .iter()
            .zip(usual.values_for(&faces))
            .all(|(&face, value)| self.dice.shows(value, face))
    }

    pub(super) fn is_right(&self) -> bool {
        self.faces_shown.iter().copied().eq(1..=self.dice.faces().into())
    }
}

impl Tally {
    fn add(&mut self, values: &[u32], run: &Run) {
        for (&value, segment) in values.iter().zip(&run.segments[1..]) {
            let mut seen: BTreeMap<&str, usize> = BTreeMap::new();
            let lines = lines::visible(&segment.text);
            if !lines.is_empty() {
                self.answered.entry(segment.site).or_default().insert(value);
            }
            for (label, number) in lines.iter().take(40).flat_map(|line| lines::numbers(line)) {
                let rank = seen.entry(label).and_modify(|count| *count += 1).or_default();
                let slot = (segment.site, label.to_owned(), *rank);
                let entry = self.slots.entry(slot).or_insert_with(|| Some(Column::default()));
                let Some(column) = entry else { continue };
                match column.shown.insert(value, number) {
                    Some(before) if before != number => *entry = None,
                    before => column.repeats += usize::from(before.is_some()),
                }
            }
        }
    }

    fn best(&self, faces: u32) -> Option<(&Slot, &Column)> {
        let columns = self.slots.iter().filter_map(|(slot, column)| Some((slot, column.as_ref()?)));
        let dice = columns.filter(|(_, it)| it.repeats >= LEAST_REPEATS && it.faces().len() > 1);
        dice.max_by_key(|(_, it)| (it.faces().into_iter().eq(1..=faces.into()), it.shown.len()))
    }
}

impl Column {
    fn faces(&self) -> BTreeSet<i64> {
        self.shown.values().copied().collect()
    }
}
