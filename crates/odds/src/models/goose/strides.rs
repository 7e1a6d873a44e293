//! Plays the goose several rolls at a time: one uniform draw picks them all, and a table knows
//! where they lead.

use game_core::Seeded;
use goose::TURN_LIMIT;

use super::board::Board;
use crate::report::Heading;
use crate::simulation::{Simulator, Tally};
use crate::{Odds, Quantity};

/// A table grows up to this many entries, which a processor's cache still holds.
const MOST_ENTRIES: usize = 20_000;

pub(super) struct Strides {
    heading: Heading,
    start: usize,
    end: usize,
    one_roll: Table,
    several_rolls: Table,
}

/// What each sequence of a given number of rolls does from each state.
#[derive(Clone)]
struct Table {
    sequences: u32,
    /// By sequence, then by state: the multiplication need not wait for the last lookup.
    strides: Vec<Stride>,
    /// Where each leads, again: the next lookup waits for this alone, so it is kept compact.
    destinations: Vec<u16>,
    most_turns: u32,
}

/// Rolls that come after the end of the game are not counted.
#[derive(Clone, Copy)]
struct Stride {
    to: u16,
    turns: u16,
    rolls: u16,
}

impl Strides {
    pub(super) fn new(board: &Board, heading: Heading) -> Strides {
        let (start, end, faces) = (board.start(), board.end(), board.faces);
        let extended = |stride: Stride, face| {
            if usize::from(stride.to) == end {
                return stride;
            }
            let step = board.step(stride.to.into(), face);
            let turns = stride.turns + step.turns as u16;
            Stride { to: step.to as u16, turns, rolls: stride.rolls + 1 }
        };
        let one_more_roll = |table: &Table| {
            let ending_on = |face| table.strides.iter().map(move |&stride| extended(stride, face));
            Table::new(table.sequences * faces, (0..faces).flat_map(ending_on).collect())
        };

        let standing = (0..end as u16).map(|to| Stride { to, turns: 0, rolls: 0 }).collect();
        let one_roll = one_more_roll(&Table::new(1, standing));
        let mut several_rolls = one_roll.clone();
        while several_rolls.strides.len() * faces as usize <= MOST_ENTRIES {
            several_rolls = one_more_roll(&several_rolls);
        }
        Strides { heading, start, end, one_roll, several_rolls }
    }
}

impl Table {
    fn new(sequences: u32, strides: Vec<Stride>) -> Table {
        let destinations = strides.iter().map(|stride| stride.to).collect();
        let most_turns = strides.iter().map(|stride| stride.turns.into()).fold(0, u32::max);
        Table { sequences, strides, destinations, most_turns }
    }
}

impl Simulator for Strides {
    fn limit(&self) -> u32 {
        TURN_LIMIT
    }

    #[inline]
    fn play(&self, chance: &mut Seeded, tally: &mut Tally) {
        let (mut state, mut turns, mut rolls) = (self.start, 0, 0);
        // Near the limit the rolls go one by one, so as to stop where the real game does.
        let near_limit = TURN_LIMIT - self.several_rolls.most_turns;
        for (table, until) in [(&self.several_rolls, near_limit), (&self.one_roll, TURN_LIMIT)] {
            while state != self.end && turns < until {
                let sequence = chance.below(table.sequences);
                let entry = sequence as usize * self.end + state;
                state = table.destinations[entry].into();
                turns += u32::from(table.strides[entry].turns);
                rolls += u32::from(table.strides[entry].rolls);
            }
        }
        tally.note_rolls(rolls);
        if state == self.end {
            tally.note_end(turns);
        } else {
            tally.note_cut_short();
        }
    }

    fn estimates(&self, tally: &Tally) -> Odds {
        let figures =
            [(Quantity::MeanTurns, tally.mean_length()), (Quantity::MeanRolls, tally.mean_rolls())];
        Odds::new(self.heading.clone(), figures, tally.lengths())
    }
}
