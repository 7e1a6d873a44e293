//! What a square should do, and what it does instead.

use ::goose::Effect;
use game_core::tr;

use super::Words;
use crate::goose::board::{Action, Hold};
use crate::goose::exhibit::Exhibit;
use crate::goose::problem::InnFault;
use crate::goose::topics::{EXTRA, JUMP, SKIP, WAIT};
use crate::{Finding, Rule};

impl Words<'_> {
    pub(super) fn rule_of(&self, at: u32) -> Rule {
        match self.rules.effect(at) {
            Some(Effect::Skip(_)) => SKIP,
            Some(Effect::WaitFor(_)) => WAIT,
            Some(_) => JUMP,
            None => EXTRA,
        }
    }

    /// What should happen on a square, as the end of a sentence about the pawn.
    pub(super) fn effect(&self, at: u32) -> String {
        let (lang, square) = (self.lang, self.square(at));
        match self.rules.effect(at) {
            Some(Effect::Goto(to)) => tr!(
                lang,
                "devrait aller de {square} à la case {to}",
                "should go from {square} to square {to}"
            ),
            Some(Effect::Skip(turns)) => {
                let turns = lang.count(
                    turns.into(),
                    lang.pick("tour", "turn"),
                    lang.pick("tours", "turns"),
                );
                tr!(lang, "devrait sauter {turns} sur {square}", "should skip {turns} on {square}")
            }
            Some(Effect::WaitFor(face)) => {
                let then = if self.rules.release_moves {
                    lang.pick(", et avancer d'autant", ", and move by it")
                } else {
                    ""
                };
                tr!(
                    lang,
                    "devrait attendre un {face} sur {square}{then}",
                    "should wait for a {face} on {square}{then}"
                )
            }
            _ => tr!(
                lang,
                "arrive sur {square}, qui ne devrait rien faire",
                "lands on {square}, which should do nothing"
            ),
        }
    }

    pub(super) fn action(&self, Action { at, to, hold }: Action) -> String {
        let lang = self.lang;
        let place = match to == at {
            true => tr!(lang, "il reste en {at}", "it stays on {at}"),
            false => tr!(lang, "il va en {to}", "it goes to {to}"),
        };
        let ruled = self.rules.effect(at);
        match hold {
            Hold::Free if to == at && matches!(ruled, Some(Effect::WaitFor(_))) => {
                tr!(lang, "il repart au lancer suivant", "it leaves at the next roll")
            }
            Hold::Free if to == self.rules.last => {
                tr!(lang, "la partie s'arrête", "the game stops")
            }
            Hold::Free => place,
            Hold::Ignores(rolls) => {
                let rolls = lang.count(
                    rolls.into(),
                    lang.pick("lancer", "roll"),
                    lang.pick("lancers", "rolls"),
                );
                tr!(
                    lang,
                    "{place}, perd {rolls}, puis repart",
                    "{place}, loses {rolls}, then leaves"
                )
            }
            Hold::Until { face, .. } if to == at && ruled == Some(Effect::WaitFor(face)) => tr!(
                lang,
                "le {face} le libère sans le faire avancer",
                "the {face} frees it without moving it"
            ),
            Hold::Until { face, .. } => {
                tr!(lang, "{place} et y attend un {face}", "{place} and waits there for a {face}")
            }
            Hold::ForEver => tr!(lang, "{place} et n'en sort jamais", "{place} and never leaves"),
        }
    }

    pub(super) fn on_square(&self, at: u32, exhibit: &Exhibit, instead: &str) -> Finding {
        let (dice, effect) = (self.with_dice(&exhibit.lead_in), self.effect(at));
        let message = tr!(
            self.lang,
            "{dice}, le pion {effect} ; {instead}.",
            "{dice}, the pawn {effect}; {instead}."
        );
        let expected = tr!(self.lang, "Le pion {effect}.", "The pawn {effect}.");
        exhibit
            .proves(self.rule_of(at).fault(message), &expected, self.lang)
            .at(self.facts.line_of(at))
    }

    pub(super) fn inn(&self, at: u32, fault: InnFault, exhibit: &Exhibit) -> Finding {
        let lang = self.lang;
        let instead = match fault {
            InnFault::Missing => lang.pick(
                "rien ne se passe, et le programme ne traite cette case nulle part",
                "nothing happens, and the program treats this square nowhere",
            ),
            InnFault::OnlyOnce => lang.pick(
                "rien ne se passe à ce second passage",
                "nothing happens on this second visit",
            ),
            InnFault::TooLong => lang.pick("il en saute davantage", "it skips more"),
            InnFault::AlsoAfter(other) => {
                let (dice, other, inn) =
                    (self.with_dice(&exhibit.lead_in), self.square(other), self.square(at));
                let message = tr!(
                    lang,
                    "{dice}, le pion arrive sur {other} et le programme annonce un tour sauté ; seule {inn} en fait sauter.",
                    "{dice}, the pawn lands on {other} and the program announces a skipped turn; only {inn} skips one."
                );
                let expected = lang.pick("Aucun tour n'est sauté.", "No turn is skipped.");
                return exhibit
                    .proves(SKIP.fault(message), expected, lang)
                    .at(self.facts.line_of(at));
            }
        };
        self.on_square(at, exhibit, instead)
    }
}
