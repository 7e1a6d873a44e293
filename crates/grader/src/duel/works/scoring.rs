//! Each score follows from the one before it and from the dice.

mod causes;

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
        match step.worth(rules) {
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
    if let Some(cause) = causes::single(rules, &steps, &slips, verdict.lang) {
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
    fn worth(&self, rules: &Rules) -> i64 {
        worth(rules, &self.turn.dice)
    }

    fn error(&self, rules: &Rules) -> i64 {
        self.after - self.before - self.worth(rules)
    }

    /// A throw that should change nothing is blamed by the way in which the score moved.
    fn part(&self, rules: &Rules) -> Part {
        match self.worth(rules) {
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
        // A face that no die has is a fault already, and may be counted in any way.
        if turn.dice.iter().all(|face| (1..=rules.faces.into()).contains(face)) {
            steps.extend(turn.score().map(|after| Step { game, index, turn, before, after }));
        }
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
