//! The part of a game that a finding shows.

use game_core::{Lang, tr};

use super::board::Board;
use super::lines;
use super::player::{Game, Length};
use super::words::listed;
use crate::Finding;

/// A game that shows a fault.
#[derive(Clone, Debug)]
pub(super) struct Exhibit {
    /// The rolls up to the moment that matters.
    pub(super) lead_in: Vec<u32>,
    /// What the program printed at that moment.
    pub(super) printed: String,
    /// When the game's length is the proof: rolls after which it is over and should not be
    /// (`Exactly`), or should be and is not (`MoreThan`).
    pub(super) whole: Option<(Vec<u32>, Length)>,
}

impl Exhibit {
    /// What the program printed after roll number `roll`.
    pub(super) fn at(game: &Game, roll: usize) -> Exhibit {
        let printed = game.run.segments.get(roll).map(|segment| lines::excerpt(&segment.text));
        let lead_in = game.rolls.iter().take(roll).copied().collect();
        Exhibit { lead_in, printed: printed.unwrap_or_default(), whole: None }
    }

    /// The same, in a game whose length is not what it would be on `board`.
    pub(super) fn of_length(game: &Game, board: &Board<'_>, roll: usize) -> Exhibit {
        let expected = board.length(&game.rolls);
        let (Length::Exactly(played) | Length::MoreThan(played)) = game.length else {
            return Exhibit::at(game, roll);
        };
        // The first of the two ends is enough to tell them apart.
        let shown = expected.map_or(played, |expected| expected.min(played));
        let actual = if played > shown { Length::MoreThan(shown) } else { game.length };
        let rolls = game.rolls.iter().take(shown).copied().collect();
        let mut exhibit = Exhibit::at(game, roll);
        if roll == 0 {
            exhibit.printed = Exhibit::at(game, shown).printed;
        }
        Exhibit { whole: Some((rolls, actual)), ..exhibit }
    }

    /// Adds the game to a finding. `expected` is used when the game's length is not the proof.
    pub(super) fn proves(&self, finding: Finding, expected: &str, lang: Lang) -> Finding {
        let Some((rolls, length)) = &self.whole else {
            let nothing = lang.pick("(rien n'est affiché)", "(nothing is printed)");
            let printed = if self.printed.is_empty() { nothing } else { &self.printed };
            return finding.proved_by(listed(&self.lead_in), expected, printed);
        };
        let over = lang.pick("La partie est finie.", "The game is over.");
        let on = lang.pick("La partie continue.", "The game goes on.");
        let (expected, actual) =
            if matches!(length, Length::Exactly(_)) { (on, over) } else { (over, on) };
        let roll = if self.lead_in.is_empty() { rolls.len() } else { self.lead_in.len() };
        let printed = match self.printed.as_str() {
            "" => String::new(),
            printed => tr!(
                lang,
                "\nAffiché après le lancer {roll} :\n{printed}",
                "\nPrinted after roll {roll}:\n{printed}"
            ),
        };
        finding.proved_by(listed(rolls), expected, format!("{actual}{printed}"))
    }
}
