//! What a teacher may vary.

use serde::{Deserialize, Serialize};

/// A game with no winner after this many throws is stopped: under some rules scores sink for ever.
pub const TURN_LIMIT: u32 = 10_000;

/// The rules. The default is the assignment's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Rules {
    /// The players' names, in the order in which they throw.
    pub players: Vec<String>,
    /// How many dice are thrown at once.
    pub dice: u32,
    /// How many faces a die has. The highest is the one that counts.
    pub faces: u32,
    /// This many of the highest face, or more, score a point. None of it loses a point.
    pub gain_at: u32,
    /// The score that wins.
    pub target: u32,
}

impl Rules {
    pub(crate) const MAX_PLAYERS: usize = 40;
    pub(crate) const MAX_DICE: u32 = 100;
    pub(crate) const MAX_FACES: u32 = 100;
    pub(crate) const MAX_TARGET: u32 = 100;

    pub(crate) fn first_player(&self) -> &str {
        self.players.first().map_or("", String::as_str)
    }

    /// As a method, so that a label can show it.
    pub(crate) fn turn_limit(&self) -> u32 {
        TURN_LIMIT
    }
}

impl Default for Rules {
    fn default() -> Rules {
        Rules {
            players: vec!["Alice".into(), "Bob".into()],
            dice: 10,
            faces: 6,
            gain_at: 2,
            target: 5,
        }
    }
}
