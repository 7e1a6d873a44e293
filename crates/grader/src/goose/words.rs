//! Faults, in words that teach: the rule, the game that shows it, and what happened instead.

mod doubts;
mod squares;

use std::collections::BTreeSet;

use ::goose::{Finish, Rules};
use game_core::{Lang, tr};

use super::board::Goal;
use super::exhibit::Exhibit;
use super::facts::Facts;
use super::player::Length;
use super::problem::Fault;
use super::routes::Aim;
use super::table::Ending;
use super::topics::{CLOSING, COURSE, CRASH, DIE, ENDLESS, FINISH, START, WELCOME};
use crate::{Finding, Rule};

pub(super) struct Words<'a> {
    pub(super) rules: &'a Rules,
    pub(super) facts: &'a Facts,
    pub(super) lang: Lang,
}

impl Words<'_> {
    pub(super) fn fault(&self, fault: &Fault) -> Finding {
        let Words { rules, lang, .. } = *self;
        let (faces, last) = (rules.faces, rules.last);
        match fault {
            Fault::Faces(shown) => {
                let shown = range(shown, lang);
                DIE.fault(tr!(lang, "Le dé devrait donner les valeurs de 1 à {faces} ; il donne {shown}.", "The die should give the values from 1 to {faces}; it gives {shown}."))
            }
            Fault::FrozenDie => DIE.fault(lang.pick(
                "Le dé donne toujours la même valeur : le générateur repart du même état à chaque lancer. Initialisez-le une seule fois, au début du programme.",
                "The die always gives the same value: the generator starts from the same state at each roll. Seed it once, when the program starts.",
            )),
            Fault::NoDie => DIE.fault(lang.pick("Le programme ne tire aucun nombre au hasard : il n'a pas de dé.", "The program draws no random number: it has no die.")),
            Fault::RolledOnce => DIE.fault(lang.pick(
                "Le dé n'est lancé qu'une fois dans la partie : il faut le relancer à chaque tour, dans la boucle.",
                "The die is rolled only once in the game: it must be rolled again at each turn, inside the loop.",
            )),
            Fault::Start(start, exhibit) => {
                let ruled = rules.start;
                self.shown(START, exhibit, tr!(lang, "Le pion devrait partir de la case {ruled} ; il part de la case {start}.", "The pawn should start on square {ruled}; it starts on square {start}."))
            }
            Fault::Goal(goal, exhibit) => self.shown(FINISH, exhibit, self.goal(*goal)).at(self.facts.line_of(last)),
            Fault::Square(action, exhibit) => self.on_square(action.at, exhibit, &self.action(*action)),
            Fault::Course(aim, exhibit) => self.course(*aim, exhibit),
            Fault::Strays(at, exhibit) => {
                let dice = self.with_dice(&exhibit.lead_in);
                let message = tr!(lang, "{dice}, le pion devrait être sur la case {at} ; le programme le met ailleurs.", "{dice}, the pawn should be on square {at}; the program puts it elsewhere.");
                exhibit.proves(COURSE.fault(message), &self.square(*at), lang)
            }
            Fault::PlaysOn(exhibit) => {
                let dice = self.with_dice(&exhibit.lead_in);
                let message = tr!(lang, "{dice}, le pion atteint la case {last} : la partie devrait être finie ; elle continue.", "{dice}, the pawn reaches square {last}: the game should be over; it goes on.");
                exhibit.proves(FINISH.fault(message), lang.pick("La partie est finie.", "The game is over."), lang).at(self.facts.line_of(last))
            }
            Fault::NeverEnds(rolls) => FINISH.fault(tr!(
                lang,
                "La partie devrait s'arrêter à la case {last} ; elle dure encore après {rolls} lancers. Vérifiez que le pion avance, et la condition de la boucle.",
                "The game should stop on square {last}; it is still on after {rolls} rolls. Check that the pawn moves, and the loop's condition."
            )),
            Fault::Breakdown(ending, square, exhibit) => self.breakdown(*ending, *square, exhibit),
            Fault::Inn(at, fault, exhibit) => self.inn(*at, *fault, exhibit),
            Fault::NoWelcome => WELCOME.fault(lang.pick("Aucun message d'accueil ne précède le premier lancer.", "No welcome comes before the first roll.")),
            Fault::NoClosing { overshoots, exhibit } => {
                let how = if *overshoots { lang.pick("dépasse", "passes") } else { lang.pick("atteint", "reaches") };
                let dice = self.with_dice(&exhibit.lead_in);
                let message = tr!(lang, "{dice}, le pion {how} la case {last}, mais aucun message ne félicite le joueur.", "{dice}, the pawn {how} square {last}, but no message congratulates the player.");
exhibit.proves(CLOSING.fault(message), lang.pick("Des félicitations.", "Congratulations."), lang)
            }
        }
    }

    /// `la case 42 (Labyrinthe)`.
    pub(super) fn square(&self, at: u32) -> String {
        let name = self.rules.square(at).and_then(|square| square.name_in(self.lang));
        let name = name.map(|name| format!(" ({name})")).unwrap_or_default();
        tr!(self.lang, "la case {at}{name}", "square {at}{name}")
    }

    pub(super) fn with_dice(&self, rolls: &[u32]) -> String {
        match rolls {
            [] => tr!(self.lang, "Avant le premier lancer", "Before the first roll"),
            [roll] => tr!(self.lang, "Avec le dé {roll}", "With the roll {roll}"),
            _ => tr!(self.lang, "Avec les dés {}", "With the rolls {}", listed(rolls)),
        }
    }

    /// A fault that the length of a game proves.
    fn shown(&self, rule: Rule, exhibit: &Exhibit, message: String) -> Finding {
        exhibit.proves(rule.fault(message), "", self.lang)
    }

    fn goal(&self, goal: Goal) -> String {
        let lang = self.lang;
        let describe = |Goal { last, finish }| match finish {
            Some(Finish::Exact) => tr!(
                lang,
                "sur la case {last} exactement, un dé trop fort ne déplaçant pas le pion",
                "on square {last} exactly, where too high a roll does not move the pawn"
            ),
            Some(Finish::Bounce) => tr!(
                lang,
                "sur la case {last} exactement, le pion reculant de ce qu'il a en trop",
                "on square {last} exactly, where the pawn walks back by what it has too much"
            ),
            Some(_) => tr!(
                lang,
                "dès que le pion atteint ou dépasse la case {last}",
                "as soon as the pawn reaches or passes square {last}"
            ),
            None => tr!(
                lang,
                "sur la case {last} exactement, et jamais si le pion la dépasse",
                "on square {last} exactly, and never if the pawn passes it"
            ),
        };
        let ruled = describe(Goal { last: self.rules.last, finish: Some(self.rules.finish) });
        tr!(
            lang,
            "La partie devrait finir {ruled} ; elle finit {}.",
            "The game should end {ruled}; it ends {}.",
            describe(goal)
        )
    }

    fn course(&self, aim: Aim, exhibit: &Exhibit) -> Finding {
        let lang = self.lang;
        let (rule, line, cause) = match aim {
            Aim::Square(at) => (
                self.rule_of(at),
                self.facts.line_of(at),
                tr!(lang, " Le pion {}.", " The pawn {}.", self.effect(at)),
            ),
            Aim::Again(at) => (
                self.rule_of(at),
                self.facts.line_of(at),
                tr!(
                    lang,
                    " Le pion passe deux fois par {} : une variable n'est sans doute pas remise à sa valeur de départ.",
                    " The pawn goes through {} twice: a variable is probably not set back to its first value.",
                    self.square(at)
                ),
            ),
            Aim::Overshoot => (
                FINISH,
                None,
                tr!(
                    lang,
                    " Un dé y fait dépasser la dernière case.",
                    " A roll in it passes the last square."
                ),
            ),
            Aim::Plain | Aim::Mixed => (COURSE, None, String::new()),
        };
        let (rolls, length) =
            exhibit.whole.clone().unwrap_or((exhibit.lead_in.clone(), Length::Unknown));
        let dice = self.with_dice(&rolls);
        let outcome = match length {
            Length::Exactly(_) => lang.pick(
                "la partie devrait continuer ; elle s'arrête",
                "the game should go on; it stops",
            ),
            _ => lang.pick(
                "la partie devrait être finie ; elle continue",
                "the game should be over; it goes on",
            ),
        };
        self.shown(rule, exhibit, format!("{dice}, {outcome}.{cause}")).at(line)
    }

    fn breakdown(&self, ending: Ending, square: Option<u32>, exhibit: &Exhibit) -> Finding {
        let (lang, dice) = (self.lang, self.with_dice(&exhibit.lead_in));
        let (rule, what) = match ending {
            Ending::Crashed => (CRASH, lang.pick("s'arrête brutalement", "crashes")),
            Ending::Flooded => (
                ENDLESS,
                lang.pick(
                    "affiche sans fin, sans relancer le dé",
                    "prints without end, and never rolls again",
                ),
            ),
            Ending::Waiting => (
                ENDLESS,
                lang.pick(
                    "attend sans fin une touche, sans relancer le dé",
                    "waits for a key without end, and never rolls again",
                ),
            ),
            _ => (
                ENDLESS,
                lang.pick(
                    "tourne sans fin, sans relancer le dé",
                    "loops without end, and never rolls again",
                ),
            ),
        };
        let arrival = square.map(|at| {
            tr!(lang, "le pion arrive sur {} et ", "the pawn lands on {} and ", self.square(at))
        });
        let arrival = arrival.unwrap_or_default();
        let message = tr!(
            lang,
            "{dice}, {arrival}le programme {what}.",
            "{dice}, {arrival}the program {what}."
        );
        let expected = lang.pick("La partie suit son cours.", "The game takes its course.");
        exhibit
            .proves(rule.fault(message), expected, lang)
            .at(square.and_then(|at| self.facts.line_of(at)))
    }
}

pub(super) fn listed<T: ToString>(numbers: impl IntoIterator<Item = T>) -> String {
    numbers.into_iter().map(|number| number.to_string()).collect::<Vec<_>>().join(", ")
}

fn range(faces: &BTreeSet<i64>, lang: Lang) -> String {
    match (faces.first(), faces.last()) {
        (Some(low), Some(high)) if faces.iter().copied().eq(*low..=*high) => {
            tr!(lang, "celles de {low} à {high}", "those from {low} to {high}")
        }
        _ => listed(faces),
    }
}
