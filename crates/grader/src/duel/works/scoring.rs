//! Each score follows from the one before it and from the dice.

use std::collections::HashMap;

use dice_duel::Rules;
use game_core::{Lang, tr};

use super::{Part, Verdict};
use crate::duel::inquiry::Inquiry;
use crate::duel::rule;
use crate::duel::transcript::{Transcript, Turn, highest, worth};
use crate::{Finding, Rule};

/// One throw, with the score that the program showed before and after it.
#[derive(Clone, Copy)]
struct Step<'a> {
    game: &'a Transcript,
    index: usize,
    turn: &'a Turn,
    before: i64,
    after: i64,
}

pub(super) fn check(inquiry: &Inquiry<'_>, verdict: &mut Verdict) {
    let rules = inquiry.rules;
    let steps: Vec<Step<'_>> =
        inquiry.games.iter().flat_map(|game| steps_of(game, rules)).collect();
    for step in &steps {
        match worth(rules, &step.turn.dice) {
            1 => verdict.saw(Part::Gain),
            -1 => verdict.saw(Part::Loss),
            _ => {}
        }
    }
    let mut slips: Vec<Step<'_>> =
        steps.iter().copied().filter(|it| it.error(rules) != 0).collect();
    slips.sort_by_key(|step| step.index);
    let Some(&first) = slips.first() else { return };
    let earliest = |part| slips.iter().find(|step| step.part(rules) == part);

    let (gain, loss) = (earliest(Part::Gain), earliest(Part::Loss));
    if let Some(cause) = single_cause(rules, &steps, &slips, verdict.lang) {
        verdict.fault(
            Part::Gain,
            first.index,
            first.finding(rule::SCORE, inquiry, &cause, verdict.lang),
        );
    } else if gain.is_some() && loss.is_some() && !depends_on_the_count_alone(rules, &steps) {
        let cause = verdict.lang.pick(
            " Les scores ne suivent pas les dés affichés : sont-ils calculés sur le même lancer ?",
            " The scores do not follow the dice shown: are they worked out from the same throw?",
        );
        verdict.fault(
            Part::Gain,
            first.index,
            first.finding(rule::SCORE, inquiry, cause, verdict.lang),
        );
        verdict.lose(Part::Loss, 0.0);
    } else {
        for (step, part, rule) in [(gain, Part::Gain, rule::GAIN), (loss, Part::Loss, rule::LOSS)] {
            if let Some(step) = step {
                verdict.fault(part, step.index, step.finding(rule, inquiry, "", verdict.lang));
            }
        }
    }
}

impl Step<'_> {
    fn error(&self, rules: &Rules) -> i64 {
        self.after - self.before - worth(rules, &self.turn.dice)
    }

    /// A throw that should change nothing is blamed by the way in which the score moved.
    fn part(&self, rules: &Rules) -> Part {
        match worth(rules, &self.turn.dice) {
            -1 => Part::Loss,
            0 if self.error(rules) < 0 => Part::Loss,
            _ => Part::Gain,
        }
    }

    fn finding(&self, rule: Rule, inquiry: &Inquiry<'_>, cause: &str, lang: Lang) -> Finding {
        let Step { game, index, turn, before, after } = *self;
        let (rules, faces) = (inquiry.rules, inquiry.rules.faces);
        let due = before + worth(rules, &turn.dice);
        let count = match highest(rules, &turn.dice) {
            0 => tr!(lang, "aucun {faces}", "no {faces}"),
            count => tr!(lang, "{count} fois le {faces}", "{count} × {faces}"),
        };
        let change = match due == before {
            true => tr!(lang, "rester à {before}", "stay at {before}"),
            false => tr!(lang, "passer de {before} à {due}", "go from {before} to {due}"),
        };
        let message = tr!(
            lang,
            "Au tour {}, {} obtient {:?} ({count}) : son score devrait {change} ; le programme \
             affiche {after}.{cause}",
            "On turn {}, {} throws {:?} ({count}): the score should {change}; the program prints \
             {after}.{cause}",
            index + 1,
            rules.players[turn.player],
            turn.dice
        );
        let line = turn.shown.as_ref().map_or(turn.line, |figure| figure.line);
        let expected = format!("{}{due}", inquiry.phrases.of(turn.player, game.lang()).score);
        rule.fault(message).at(game.source(line)).proved_by(
            game.throws(index + 1),
            expected,
            game.quote(line),
        )
    }
}

/// Starting each step from the program's own last score keeps one slip from spoiling the rest.
fn steps_of<'a>(game: &'a Transcript, rules: &Rules) -> Vec<Step<'a>> {
    let (mut scores, mut steps) = (vec![0; rules.players.len()], Vec::new());
    for (index, turn) in game.regular_turns().iter().enumerate() {
        let before = scores[turn.player];
        scores[turn.player] = turn.score().unwrap_or(before + worth(rules, &turn.dice));
        steps.extend(turn.score().map(|after| Step { game, index, turn, before, after }));
    }
    steps
}

fn depends_on_the_count_alone(rules: &Rules, steps: &[Step<'_>]) -> bool {
    let mut outcomes = HashMap::new();
    steps.iter().all(|step| {
        let situation = (step.turn.player, step.before, highest(rules, &step.turn.dice));
        *outcomes.entry(situation).or_insert(step.after) == step.after
    })
}

/// A common mistake that accounts for every score of the players who slip, as a sentence.
fn single_cause(
    rules: &Rules,
    steps: &[Step<'_>],
    slips: &[Step<'_>],
    lang: Lang,
) -> Option<String> {
    let slipping: Vec<bool> = (0..rules.players.len())
        .map(|player| slips.iter().any(|slip| slip.turn.player == player))
        .collect();
    let explains = |predict: &dyn Fn(&Step<'_>) -> i64| {
        steps
            .iter()
            .filter(|step| slipping[step.turn.player])
            .all(|step| predict(step) == step.after)
    };
    let earlier = |step: &Step<'_>| step.game.turns[..step.index].last().cloned();
    let own = |step: &Step<'_>| worth(rules, &step.turn.dice);
    let counting = |step: &Step<'_>, dice: &[i64]| step.before + worth(rules, dice);
    let as_highest = |step: &Step<'_>, face: i64| {
        let dice = step.turn.dice.iter().filter(|&&it| it == face).map(|_| rules.faces.into());
        counting(step, &dice.collect::<Vec<i64>>())
    };

    let (fr, en) = if explains(&|step| {
        earlier(step).and_then(|it| it.score()).unwrap_or(0) + own(step)
    }) {
        ("Les joueurs se partagent un seul score.", "The players share a single score.")
    } else if explains(&own) {
        ("Le score repart de 0 à chaque tour.", "The score starts again from 0 on each turn.")
    } else if explains(&|step| step.turn.expected - own(step)) {
        (
            "Le score est affiché avant d'être mis à jour.",
            "The score is printed before it is updated.",
        )
    } else if explains(&|step| earlier(step).map_or(0, |it| it.expected)) {
        (
            "C'est le score de l'autre joueur qui est affiché.",
            "It is the other player's score that is printed.",
        )
    } else if explains(&|step| earlier(step).map_or(step.after, |it| counting(step, &it.dice))) {
        (
            "Ce sont les dés de l'autre joueur qui sont comptés.",
            "It is the other player's dice that are counted.",
        )
    } else if explains(&|step| counting(step, step.turn.dice.get(1..).unwrap_or_default())) {
        ("Le premier dé n'est pas compté.", "The first die is not counted.")
    } else if explains(&|step| counting(step, step.turn.dice.split_last().map_or(&[], |it| it.1))) {
        ("Le dernier dé n'est pas compté.", "The last die is not counted.")
    } else if (1..rules.faces.into()).any(|face| explains(&|step| as_highest(step, face))) {
        ("C'est une autre face qui est comptée.", "Another face is being counted.")
    } else if slips.iter().all(|step| step.index < rules.players.len())
        && has_one_error(rules, slips)
    {
        ("Le score ne part pas de 0.", "The score does not start from 0.")
    } else {
        return None;
    };
    Some(format!(" {}", lang.pick(fr, en)))
}

/// Whether throws of different worth are all off by the same amount.
fn has_one_error(rules: &Rules, slips: &[Step<'_>]) -> bool {
    let differs =
        |step: &Step<'_>| worth(rules, &step.turn.dice) != worth(rules, &slips[0].turn.dice);
    slips.iter().any(differs) && slips.iter().all(|step| step.error(rules) == slips[0].error(rules))
}
