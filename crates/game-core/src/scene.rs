//! What is on the table at one moment, ready to be drawn in a terminal or on a page.

use serde::Serialize;

/// A board, a hand or the scores.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Scene {
    /// From top to bottom.
    pub groups: Vec<Group>,
}

/// Tiles that belong together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Group {
    /// How the tiles are arranged.
    pub layout: Layout,
    /// In reading order.
    pub tiles: Vec<Tile>,
    /// A line under them, which may be empty.
    pub caption: String,
}

/// How tiles are arranged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Layout {
    /// Side by side, like cards or dice.
    Row,
    /// Touching, in a path that winds down a board.
    Track,
}

/// A square, a card, a die or a score.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Tile {
    /// Its first line.
    pub text: String,
    /// Its second line, which may be empty.
    pub note: String,
    /// Its colour.
    pub tone: Tone,
    /// Whether it is where the action is.
    pub picked: bool,
}

/// A colour, by what it means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Tone {
    /// Nothing special.
    Plain,
    /// It helps the player.
    Good,
    /// It holds the player up.
    Slow,
    /// It sets the player back.
    Bad,
    /// It is of another kind.
    Special,
}

impl Group {
    /// Tiles with a line under them.
    pub fn new(layout: Layout, tiles: Vec<Tile>, caption: String) -> Group {
        Group { layout, tiles, caption }
    }
}

impl Tile {
    /// A tile that is not picked.
    pub fn new(text: impl ToString, note: impl ToString, tone: Tone) -> Tile {
        Tile { text: text.to_string(), note: note.to_string(), tone, picked: false }
    }

    /// Picks the tile out, or not.
    pub fn picked(self, picked: bool) -> Tile {
        Tile { picked, ..self }
    }
}
