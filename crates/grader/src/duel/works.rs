//! The criterion `works` and the behaviour, from the games that were played.
//!
//! Each check writes on a [`Verdict`]. It judges a game only up to a fault of another kind, so that
//! one fault costs once, and keeps the shortest game that shows each rule broken.

mod dice;
mod endings;
mod order;
mod scoring;
mod stop;
mod wording;

use game_core::{Lang, tr};
use syntax::Tree;

use super::inquiry::{Inquiry, Steering};
use super::rule;
use super::transcript::highest;
use crate::{Behaviour, Finding, Sheet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Part {
    Dice,
    Gain,
    Loss,
    Turns,
    Stop,
    Wording,
}

const PARTS: [(Part, &str); 6] = [
    (Part::Dice, "works/dice"),
    (Part::Gain, "works/gain"),
    (Part::Loss, "works/loss"),
    (Part::Turns, "works/turns"),
    (Part::Stop, "works/stop"),
    (Part::Wording, "works/wording"),
];

#[derive(Clone)]
struct Verdict {
    lang: Lang,
    /// With the length of the game that shows each.
    faults: Vec<(Finding, usize)>,
    doubts: Vec<Finding>,
    /// The parts at fault, and the share that each keeps.
    losses: Vec<(Part, f64)>,
    /// The parts that some game put to the test.
    seen: Vec<Part>,
}

pub(super) fn judge(inquiry: &Inquiry<'_>, program: &Tree, sheet: &mut Sheet) -> Behaviour {
    let lang = sheet.lang();
    let mut verdict = Verdict {
        lang,
        faults: Vec::new(),
        doubts: Vec::new(),
        losses: Vec::new(),
        seen: Vec::new(),
    };
    match reason_not_to_judge(inquiry, lang) {
        Some(reason) => verdict.doubt(reason, None),
        None => {
            endings::check(inquiry, program, &mut verdict);
            dice::check(inquiry, &mut verdict);
            check_play(inquiry, &mut verdict);
            wording::check(inquiry, &mut verdict);
            check_coverage(inquiry, &mut verdict);
        }
    }
    verdict.write(sheet)
}

impl Verdict {
    /// Zeroes `part`. Of the findings for one rule, the one with the fewest `turns` is kept.
    fn fault(&mut self, part: Part, turns: usize, finding: Finding) {
        self.lose(part, 0.0);
        match self.faults.iter_mut().find(|(other, _)| other.rule == finding.rule) {
            Some(kept) if turns < kept.1 => *kept = (finding, turns),
            Some(_) => {}
            None => self.faults.push((finding, turns)),
        }
    }

    fn lose(&mut self, part: Part, share_kept: f64) {
        self.losses.retain(|&(other, _)| other != part);
        self.losses.push((part, share_kept));
    }

    /// Only the first doubt is kept: the others follow from it.
    fn doubt(&mut self, reason: impl Into<String>, line: Option<usize>) {
        if self.doubts.is_empty() {
            self.doubts.push(rule::UNDECIDED.doubt(reason).at(line));
        }
    }

    fn saw(&mut self, part: Part) {
        if !self.seen.contains(&part) {
            self.seen.push(part);
        }
    }

    fn is_wrong(&self) -> bool {
        self.faults.iter().any(|(finding, _)| finding.rule != rule::WORDING)
    }

    fn write(mut self, sheet: &mut Sheet) -> Behaviour {
        let behaviour = match (self.is_wrong(), self.doubts.is_empty()) {
            (true, _) => Behaviour::Wrong,
            (false, true) => Behaviour::Correct,
            (false, false) => Behaviour::Unknown,
        };
        let mut is_open = false;
        for (part, item) in PARTS {
            let loss = self.losses.iter().find(|(other, _)| *other == part);
            match loss {
                Some(&(_, share)) => sheet.award(item, share),
                None if self.seen.contains(&part) && self.doubts.is_empty() => sheet.pass(item),
                None => {
                    is_open = true;
                    sheet.review(item, (!self.seen.is_empty()).then_some(1.0));
                }
            }
        }
        if is_open {
            let reason = self.lang.pick(
                "Cette erreur empêche de vérifier les autres règles : à juger en lisant le code.",
                "This fault keeps the other rules from being checked: judge them by reading the \
                 code.",
            );
            self.doubt(reason, None);
        }
        let findings = self.faults.into_iter().map(|(finding, _)| finding).chain(self.doubts);
        findings.for_each(|finding| sheet.note("works", finding));
        behaviour
    }
}

/// Freely worded throws that do not match our rolls may be misread, so they convict nobody.
fn check_play(inquiry: &Inquiry<'_>, verdict: &mut Verdict) {
    let mut judged = verdict.clone();
    order::check(inquiry, &mut judged);
    scoring::check(inquiry, &mut judged);
    stop::check(inquiry, &mut judged);
    let are_plain = inquiry.games.iter().flat_map(|game| &game.turns).all(|turn| turn.plain);
    let is_read_surely = are_plain || matches!(inquiry.steering, Steering::Held(_));
    match judged.faults.get(verdict.faults.len()) {
        Some((suspected, _)) if !is_read_surely => {
            let reason =
                tr!(verdict.lang, "À confirmer : {}", "To be confirmed: {}", suspected.message);
            verdict.doubt(reason, suspected.line);
        }
        _ => *verdict = judged,
    }
}

/// When what we read may not be the game, neither its faults nor its merits count.
fn reason_not_to_judge(inquiry: &Inquiry<'_>, lang: Lang) -> Option<&'static str> {
    let turns = || inquiry.games.iter().flat_map(|game| &game.turns);
    let is_steered = matches!(inquiry.steering, Steering::Held(_));
    let is_clear = turns().all(|turn| turn.plain || turn.dice.len() == inquiry.rules.dice as usize);
    let first = &inquiry.games[0].run;
    let may_vary = inquiry.games.len() == 1 || inquiry.runs().any(|run| run.output != first.output);
    if may_vary && turns().next().is_some() && inquiry.runs().all(|run| run.draws == 0) {
        Some(lang.pick(
            "Les dés ne viennent pas du module random : impossible de les choisir pour tester.",
            "The dice do not come from the random module, so they cannot be chosen for a test.",
        ))
    } else if !is_steered && !is_clear {
        Some(lang.pick(
            "Impossible de reconnaître avec certitude les lancers dans ce qui est affiché.",
            "The throws cannot be told for certain from what is printed.",
        ))
    } else {
        None
    }
}

/// No fault is not enough: the games must have met every rule.
fn check_coverage(inquiry: &Inquiry<'_>, verdict: &mut Verdict) {
    let (rules, lang) = (inquiry.rules, verdict.lang);
    if verdict.is_wrong() {
        if inquiry.runs().any(|run| run.guessed) {
            verdict.faults.clear();
            verdict.losses.clear();
            let reason = lang.pick(
                "Le programme demande un nombre que le sujet ne prévoit pas.",
                "The program asks for a number that the assignment does not provide for.",
            );
            verdict.doubt(reason, None);
        }
        return;
    }
    let is_covered = (0..rules.players.len()).all(|player| {
        let all = inquiry.games.iter().flat_map(|game| game.regular_turns());
        let own = all.filter(|turn| turn.player == player);
        let counts = [0, rules.gain_at - 1, rules.gain_at, rules.dice.min(rules.gain_at + 1)];
        counts.iter().all(|&count| own.clone().any(|turn| highest(rules, &turn.dice) == count))
            && own.clone().any(|turn| turn.expected < 0)
            && own.clone().any(|turn| turn.expected >= rules.target.into())
    });
    let is_conclusive = match inquiry.steering {
        Steering::Held(_) => inquiry.steered_games().iter().all(|game| game.finish.is_some()),
        Steering::Slipped => false,
        Steering::Impossible => is_covered && dice::are_drawn_one_by_one(inquiry),
    };
    if !is_conclusive || PARTS.iter().any(|(part, _)| !verdict.seen.contains(part)) {
        let reason = lang.pick(
            "Aucune règle n'a été prise en défaut, mais le programme n'a pas pu être mené dans \
             tous les cas du jeu.",
            "No rule was seen broken, but the program could not be led through every case of the \
             game.",
        );
        verdict.doubt(reason, None);
    }
}
