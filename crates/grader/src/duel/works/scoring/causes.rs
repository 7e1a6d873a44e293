//! Common mistakes that spoil every kind of throw at once. Each is a way to predict the score shown.

use dice_duel::{Rules, gain};
use game_core::{Lang, Untraced};

use super::Step;
use crate::duel::transcript::{Turn, highest, worth};

type Prediction = fn(&Rules, &Step<'_>) -> i64;

const MISTAKES: [(Prediction, &str, &str); 10] = [
    (
        |rules, step| step.previous().and_then(Turn::score).unwrap_or(0) + step.worth(rules),
        "Les joueurs se partagent un seul score.",
        "The players share a single score.",
    ),
    (
        |rules, step| step.worth(rules),
        "Le score repart de 0 à chaque tour.",
        "The score starts again from 0 on each turn.",
    ),
    (
        |rules, step| step.turn.expected - step.worth(rules),
        "Le score est affiché avant d'être mis à jour.",
        "The score is printed before it is updated.",
    ),
    (
        |_, step| step.previous().map_or(0, |turn| turn.expected),
        "C'est le score de l'autre joueur qui est affiché.",
        "It is the other player's score that is printed.",
    ),
    (
        |rules, step| step.previous().map_or(step.after, |it| step.before + worth(rules, &it.dice)),
        "Ce sont les dés de l'autre joueur qui sont comptés.",
        "It is the other player's dice that are counted.",
    ),
    (
        |rules, step| step.before + worth(rules, step.turn.dice.get(1..).unwrap_or_default()),
        "Le premier dé n'est pas compté.",
        "The first die is not counted.",
    ),
    (
        |rules, step| {
            step.before + worth(rules, step.turn.dice.split_last().map_or(&[], |it| it.1))
        },
        "Le dernier dé n'est pas compté.",
        "The last die is not counted.",
    ),
    (
        |rules, step| step.counting(rules, highest(rules, &step.turn.dice) + 1),
        "Le compte des dés est trop grand de 1.",
        "The count of the dice is 1 too high.",
    ),
    (
        |rules, step| step.counting(rules, 0),
        "Chaque lancer fait perdre un point, comme si le compte restait à 0.",
        "Every throw loses a point, as if the count stayed at 0.",
    ),
    (
        |rules, step| {
            step.counting(rules, rules.dice.saturating_sub(highest(rules, &step.turn.dice)))
        },
        "Ce sont les autres faces qui sont comptées.",
        "It is the other faces that are counted.",
    ),
];

/// A mistake that accounts for every score of the players who slip, as a sentence after a space.
pub(super) fn single(
    rules: &Rules,
    steps: &[Step<'_>],
    slips: &[Step<'_>],
    lang: Lang,
) -> Option<String> {
    let mut has_slipped = vec![false; rules.players.len()];
    slips.iter().for_each(|slip| has_slipped[slip.turn.player] = true);
    let suspect = || steps.iter().filter(|step| has_slipped[step.turn.player]);
    let counts_the_face = |face: i64| {
        let count =
            |step: &Step<'_>| step.turn.dice.iter().filter(|&&it| it == face).count() as u32;
        suspect().all(|step| step.counting(rules, count(step)) == step.after)
    };
    let known =
        MISTAKES.iter().find(|(predict, ..)| suspect().all(|it| predict(rules, it) == it.after));
    let cause = if let Some(&(_, fr, en)) = known {
        lang.pick(fr, en)
    } else if (1..rules.faces.into()).any(counts_the_face) {
        lang.pick("C'est une autre face qui est comptée.", "Another face is being counted.")
    } else if starts_off_zero(rules, slips) {
        lang.pick("Le score ne part pas de 0.", "The score does not start from 0.")
    } else {
        return None;
    };
    Some(format!(" {cause}"))
}

/// Only first throws slip, and all by the same amount, whatever they are worth.
fn starts_off_zero(rules: &Rules, slips: &[Step<'_>]) -> bool {
    let is_alike =
        |it: &Step<'_>| it.index < rules.players.len() && it.error(rules) == slips[0].error(rules);
    slips.iter().all(is_alike) && slips.iter().any(|it| it.worth(rules) != slips[0].worth(rules))
}

impl Step<'_> {
    fn previous(&self) -> Option<&Turn> {
        self.game.turns[..self.index].last()
    }

    /// The score that follows from counting the highest face so many times.
    fn counting(&self, rules: &Rules, count: u32) -> i64 {
        self.before + i64::from(gain(rules, count, &mut Untraced))
    }
}
