//! What a teacher may vary.

use serde::{Deserialize, Serialize};

/// A game that is not over after this many turns is stopped: a cruel board can take centuries.
pub const TURN_LIMIT: u32 = 100_000;

/// The rules. The default is the assignment's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Rules {
    /// Where the pawn starts.
    pub start: u32,
    /// The square that ends the game.
    pub last: u32,
    /// How many faces the die has.
    pub faces: u32,
    /// What a roll that would pass the last square does.
    pub finish: Finish,
    /// Whether the roll that frees the pawn also moves it.
    pub release_moves: bool,
    /// The special squares.
    pub squares: Vec<Square>,
}

/// What a roll that would pass the last square does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Finish {
    /// It ends the game.
    #[serde(alias = "Reach", alias = "REACH")]
    Reach,
    /// It does not move the pawn.
    #[serde(alias = "Exact", alias = "EXACT")]
    Exact,
    /// The pawn walks back by as much.
    #[serde(alias = "Bounce", alias = "BOUNCE")]
    Bounce,
}

/// A special square as a rules file writes it, with exactly one of the three effects.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Square {
    /// Its number.
    pub at: u32,
    /// Its name, if it has one.
    pub name: Option<String>,
    goto: Option<u32>,
    skip: Option<u32>,
    wait_for: Option<u32>,
}

/// What a special square does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Effect {
    /// The pawn goes to this square, which does not act in its turn.
    Goto(u32),
    /// This many turns pass with no roll.
    Skip(u32),
    /// The pawn stays until the die shows exactly this face.
    WaitFor(u32),
}

impl Rules {
    pub(crate) const MAX_LAST: u32 = 1000;
    pub(crate) const MAX_FACES: u32 = 100;
    pub(crate) const MAX_SKIP: u32 = 100;

    /// The special square numbered `at`, if there is one.
    pub fn square(&self, at: u32) -> Option<&Square> {
        self.squares.iter().find(|square| square.at == at)
    }

    /// What the square numbered `at` does.
    pub fn effect(&self, at: u32) -> Option<Effect> {
        self.square(at)?.effect()
    }

    pub(crate) fn has(&self, kind: fn(&Square) -> bool) -> bool {
        self.squares.iter().any(kind)
    }
}

impl Default for Rules {
    fn default() -> Rules {
        let squares = vec![
            Square::new(6, Some("Pont"), Effect::Goto(12)),
            Square::new(19, Some("Auberge"), Effect::Skip(1)),
            Square::new(31, Some("Puits"), Effect::WaitFor(6)),
            Square::new(42, Some("Labyrinthe"), Effect::Goto(30)),
            Square::new(52, Some("Prison"), Effect::WaitFor(6)),
            Square::new(58, Some("Mort"), Effect::Goto(1)),
        ];
        Rules { start: 0, last: 63, faces: 6, finish: Finish::Reach, release_moves: false, squares }
    }
}

impl Square {
    /// The square numbered `at`.
    pub fn new(at: u32, name: Option<&str>, effect: Effect) -> Square {
        let plain =
            Square { at, name: name.map(String::from), goto: None, skip: None, wait_for: None };
        match effect {
            Effect::Goto(to) => Square { goto: Some(to), ..plain },
            Effect::Skip(turns) => Square { skip: Some(turns), ..plain },
            Effect::WaitFor(face) => Square { wait_for: Some(face), ..plain },
        }
    }

    /// What it does. In rules that pass their check, every square does something.
    pub fn effect(&self) -> Option<Effect> {
        self.effects().next()
    }

    pub(crate) fn jumps(&self) -> bool {
        self.goto.is_some()
    }

    pub(crate) fn rests(&self) -> bool {
        self.skip.is_some()
    }

    pub(crate) fn holds(&self) -> bool {
        self.wait_for.is_some()
    }

    pub(crate) fn effects(&self) -> impl Iterator<Item = Effect> {
        let written = [
            self.goto.map(Effect::Goto),
            self.skip.map(Effect::Skip),
            self.wait_for.map(Effect::WaitFor),
        ];
        written.into_iter().flatten()
    }
}
