//! Why the judge could not tell, in words that say what to check by hand.

use game_core::tr;

use super::Words;
use crate::Finding;
use crate::goose::problem::Doubt;
use crate::goose::topics::{SKIP, UNDECIDED, WAIT};

impl Words<'_> {
    pub(in crate::goose) fn doubt(&self, doubt: &Doubt) -> Finding {
        let lang = self.lang;
        UNDECIDED.doubt(match doubt {
            Doubt::NotSteered => lang.pick(
                "Le correcteur n'a pas réussi à guider le pion avec ses propres dés. Le programme a peut-être plusieurs joueurs, ou une façon inhabituelle de lancer le dé.",
                "The grader could not steer the pawn with its own dice. The program may have several players, or an unusual way to roll the die.",
            ),
            Doubt::OwnChance => lang.pick(
                "Le programme n'appelle ni rand() ni un générateur de <random> : le correcteur ne peut pas choisir ses dés.",
                "The program calls neither rand() nor a generator of <random>: the grader cannot choose its dice.",
            ),
            Doubt::Question => lang.pick(
                "Le programme pose une question à laquelle le correcteur n'a pas su répondre.",
                "The program asks a question that the grader could not answer.",
            ),
            Doubt::Unfinished => lang.pick(
                "Le correcteur n'a pas pu jouer toutes ses parties dans les limites qu'il se donne.",
                "The grader could not play all its games within its own limits.",
            ),
            Doubt::OtherChance => lang.pick(
                "Une partie ne suit pas les règles, mais d'autres tirages que le dé y interviennent : il s'agit peut-être d'un ajout voulu.",
                "A game does not follow the rules, but draws other than the die play a part in it: this may be a deliberate addition.",
            ),
            Doubt::Uninitialised => lang.pick(
                "La partie dépend d'une variable lue avant d'avoir reçu une valeur : le programme marche sur certaines machines, et pas sur d'autres.",
                "The game depends on a variable that is read before it is given a value: the program works on some machines and not on others.",
            ),
            Doubt::ExtraRoll => lang.pick(
                "Le programme lance et affiche le dé une fois de plus après l'arrivée.",
                "The program rolls and shows the die once more after the finish.",
            ),
            Doubt::HiddenRelease(at) => {
                let square = self.square(*at);
                return WAIT.doubt(tr!(
                    lang,
                    "Sur {square}, le pion est libéré par un tirage qui n'est pas affiché : vérifiez qu'il s'agit de la bonne face.",
                    "On {square}, the pawn is freed by a draw that is not shown: check that it is the right face."
                )).at(self.facts.line_of(*at));
            }
            Doubt::SilentInn(at) => {
                let square = self.square(*at);
                return SKIP.doubt(tr!(
                    lang,
                    "Rien ne s'affiche de particulier sur {square} : vérifiez dans le code que le tour est bien sauté.",
                    "Nothing special is printed on {square}: check in the code that the turn is really skipped."
                )).at(self.facts.line_of(*at));
            }
            Doubt::UnclearInn(at, exhibit) => {
                let square = self.square(*at);
                let finding = SKIP.doubt(tr!(
                    lang,
                    "L'affichage ne permet pas de dire si {square}, et elle seule, fait sauter le bon nombre de tours.",
                    "The output does not tell whether {square}, and it alone, skips the right number of turns."
                ));
                let summary = self.rules.square(*at).map(|it| it.summary(lang)).unwrap_or_default();
                return exhibit.proves(finding, &summary, lang).at(self.facts.line_of(*at));
            }
        })
    }
}
