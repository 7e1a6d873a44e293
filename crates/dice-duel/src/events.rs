//! What happens in a game. Each event is one line of `--json`.

use serde::Serialize;

/// Something that the players are told.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// A player throws the dice.
    Throw {
        /// Who throws.
        player: String,
        /// The faces that came up.
        dice: Vec<u32>,
    },
    /// The throw has been scored.
    Score {
        /// Who threw.
        player: String,
        /// That player's total.
        points: i32,
    },
    /// The game is over.
    End(Outcome),
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Outcome {
    /// Nobody, if the limit of turns ended the game.
    pub winner: Option<String>,
    /// How many throws there were, by all players together.
    pub turns: u32,
    /// Each player's total, in the order of play.
    pub scores: Vec<i32>,
}

impl Outcome {
    pub(crate) fn before_playing(players: usize) -> Outcome {
        Outcome { winner: None, turns: 0, scores: vec![0; players] }
    }
}
