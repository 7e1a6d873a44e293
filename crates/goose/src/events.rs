//! What happens in a game. Each event is one line of `--json`.

use game_core::Stop;
use serde::Serialize;

use crate::{Effect, Pawn, TURN_LIMIT};

/// Something that the player is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// The game begins.
    Start,
    /// A turn passes with no roll.
    Rest,
    /// The die is rolled.
    Roll {
        /// What it shows.
        die: u32,
    },
    /// The roll does not free the pawn.
    Held {
        /// The face that would.
        waiting_for: u32,
    },
    /// The roll frees the pawn.
    Freed,
    /// The roll would pass the last square, which must be hit exactly.
    Overshoot,
    /// The pawn passes the last square and walks back.
    Bounce {
        /// By how many squares.
        back: u32,
    },
    /// The roll moves the pawn.
    Move {
        /// The square reached, before its effect.
        to: u32,
    },
    /// A special square acts.
    Special {
        /// Its number.
        at: u32,
        /// What it does.
        #[serde(flatten)]
        effect: Effect,
    },
    /// The game is over.
    End(Outcome),
}

/// How a game ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Outcome {
    /// How many turns were played, skipped ones included.
    pub turns: u32,
    /// How many times the die was rolled.
    pub rolls: u32,
    /// Whether the limit of turns ended the game. In JSON it is only present when true.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub cut_short: bool,
}

impl Outcome {
    /// Counts the turn that `pawn` is about to play, unless it would be one too many.
    pub(crate) fn count_turn(&mut self, pawn: Pawn) -> Result<(), Stop> {
        self.cut_short = self.turns == TURN_LIMIT;
        if self.cut_short {
            return Err(Stop::TurnLimit);
        }
        self.turns += 1;
        self.rolls += u32::from(pawn.rest == 0);
        Ok(())
    }
}
