//! All that is known of one game under one set of rules.

use std::collections::BTreeMap;

use game_core::{Game, Lang, Text};
use serde::Serialize;

use crate::{Figure, Lengths, Quantity, show};

/// The odds of a game. It serializes as `recre odds --json` prints it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Odds {
    /// The game's name on the command line.
    pub game: &'static str,
    /// Its chances and means.
    pub figures: BTreeMap<Quantity, Figure>,
    /// The duel's players, in the order of play.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub players: Vec<PlayerOdds>,
    /// The goose's special squares, in the order of the board. A simulation leaves them out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub squares: Vec<SquareOdds>,
    /// How long a game lasts.
    pub length: Lengths,
    #[serde(skip)]
    pub(crate) heading: Heading,
    /// What a reader must know so as not to misread the figures.
    #[serde(skip)]
    pub(crate) warnings: Vec<Text>,
    #[serde(skip)]
    pub(crate) board: Vec<Cell>,
}

/// One player of the duel.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PlayerOdds {
    /// As in the rules.
    pub name: String,
    /// The chance that this player wins.
    pub wins: Figure,
}

/// One special square of the goose.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SquareOdds {
    /// Its number.
    pub at: u32,
    /// Its name in the rules, if it has one.
    pub name: Option<String>,
    /// The chance that it acts at least once in a game.
    pub chance: f64,
    /// How many times it acts in a game, on average.
    pub mean_landings: f64,
    #[serde(skip)]
    pub(crate) summary: Text,
}

/// What a report is about.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Heading {
    pub(crate) game: &'static str,
    pub(crate) title: Text,
    /// The rules in a line or two.
    pub(crate) rules: Text,
    pub(crate) unit: Unit,
}

/// What a game's length counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Unit {
    Turns,
    Cards,
}

/// One square of a board, to be drawn. Its number is its place in the list.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cell {
    Start,
    Finish,
    /// With how many times a game brings the pawn here, on average, by a roll or by a jump.
    Square {
        visits: f64,
        effect: Option<goose::Effect>,
    },
}

impl Odds {
    /// Tables and a histogram within 80 columns, with ANSI styles.
    pub fn text(&self, lang: Lang) -> String {
        show::terminal::odds(self, lang)
    }

    /// The same as a picture that can go on a handout.
    pub fn svg(&self, lang: Lang) -> String {
        show::plot::handout(self, lang)
    }

    pub(crate) fn new(
        heading: Heading,
        figures: impl IntoIterator<Item = (Quantity, Figure)>,
        length: Lengths,
    ) -> Odds {
        Odds {
            game: heading.game,
            figures: figures.into_iter().collect(),
            players: Vec::new(),
            squares: Vec::new(),
            length,
            heading,
            warnings: Vec::new(),
            board: Vec::new(),
        }
    }
}

impl Heading {
    pub(crate) fn new<G: Game>(unit: Unit, rules: impl FnMut(Lang) -> String) -> Heading {
        let title = Text::new(|lang| G::title(lang).to_owned());
        Heading { game: G::NAME, title, rules: Text::new(rules), unit }
    }
}
