//! The pawn, and a way to try one turn with a chosen roll.

use game_core::{Stop, Table, Trace};

use crate::{Event, Rules, machines};

/// All that one turn needs to know of the turns before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Pawn {
    /// Where it stands. It may be past the last square once the game is over.
    pub square: u32,
    /// How many turns it must still skip.
    pub rest: u32,
    /// The face that will free it, if it is held.
    pub waiting_for: Option<u32>,
}

/// What one turn did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The pawn afterwards.
    pub pawn: Pawn,
    /// Whether the die was rolled: a skipped turn does not use it.
    pub rolled: bool,
    /// The square that the roll moved the pawn onto, before its effect.
    pub landed: Option<u32>,
}

impl Pawn {
    /// A pawn that is free to move from `square`.
    pub fn on(square: u32) -> Pawn {
        Pawn { square, rest: 0, waiting_for: None }
    }

    /// Plays the game's real turn, with a die that would show `face` (from 1 to `rules.faces`).
    pub fn after_turn(mut self, rules: &Rules, face: u32) -> Turn {
        let mut table = LoadedDie { face, rolled: false, landed: None };
        machines::turn(rules, &mut self, &mut table).expect("a loaded die never runs out");
        Turn { pawn: self, rolled: table.rolled, landed: table.landed }
    }
}

struct LoadedDie {
    face: u32,
    rolled: bool,
    landed: Option<u32>,
}

impl Trace for LoadedDie {}

impl Table<Event> for LoadedDie {
    fn below(&mut self, _: u32) -> Result<u32, Stop> {
        self.rolled = true;
        Ok(self.face.saturating_sub(1))
    }

    fn tell(&mut self, event: Event) {
        if let Event::Move { to, .. } = event {
            self.landed = Some(to);
        }
    }
}
