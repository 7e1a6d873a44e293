//! The lines that the assignment asks for, taken from the game itself.

use dice_duel::{DiceDuel, Event, Rules};
use game_core::{Chance, Game, Lang, Record};

use super::plan;

/// Each player's lines in one language, up to where the numbers start.
pub(super) struct Phrase {
    pub(super) player: usize,
    pub(super) throw: String,
    pub(super) score: String,
    pub(super) victory: String,
}

pub(super) struct Phrases(Vec<Phrase>);

impl Phrases {
    pub(super) fn new(rules: &Rules) -> Phrases {
        let mut table = Record::new(Chance::dice(&plan::example(rules).throws.concat()));
        let mut outcome = DiceDuel::play(rules, &mut table).expect("a plan holds a whole game");
        let mut phrases = Vec::new();
        for lang in Lang::ALL {
            for (player, name) in rules.players.iter().enumerate() {
                let words = |event| DiceDuel::words(rules, &event, lang).unwrap_or_default();
                outcome.winner = Some(name.clone());
                let throw = words(Event::Throw { player: name.clone(), dice: Vec::new() });
                let score = words(Event::Score { player: name.clone(), points: 0 });
                phrases.push(Phrase {
                    player,
                    throw: throw.trim_end_matches("[]").to_owned(),
                    score: score.trim_end_matches('0').to_owned(),
                    victory: words(Event::End(outcome.clone())),
                });
            }
        }
        Phrases(phrases)
    }

    /// A program may speak either language, whichever the teacher reads.
    pub(super) fn all(&self) -> &[Phrase] {
        &self.0
    }

    pub(super) fn of(&self, player: usize, lang: Lang) -> &Phrase {
        &self.0[lang.pick(0, self.0.len() / 2) + player]
    }
}
