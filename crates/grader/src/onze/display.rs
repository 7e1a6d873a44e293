//! Question 1.8: finding the function that shows a hand, and showing many.

mod flaws;

use game_core::{Result, tr};

use super::bench::Bench;
use super::exam::Exam;
use super::hands::{KING, listed, ordered_deck};
use super::harness::{Halt, PAINTS, Purpose};
use super::rules;
use super::seating::{Convention, Seating, hand_slots, seatings};
use super::verdict::{Standing, Verdict, halted};
use super::vocabulary::{DECK, HAND, OTHER_SIGHTS, OUTPUT_CALLS, RANDOM_CALLS, SHOWING, evokes};
use crate::Behaviour;
use flaws::{Shown, depends_on_the_card, flaw};

/// The signs that a function is not the one that shows the hand, from the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Misgivings {
    shows_something_else: bool,
    is_not_named_to_show: bool,
    takes_no_known_hand: bool,
    does_not_name_the_hand: bool,
}

const MOST_CANDIDATES: usize = 4;

pub(super) fn judge<'a>(exam: &'a Exam<'a>, convention: Convention) -> Result<Verdict> {
    let ranked = exam.benches.iter().filter_map(|bench| Some((misgivings(exam, bench)?, bench)));
    let mut ranked: Vec<_> = ranked.collect();
    ranked.sort_by_key(|(misgivings, _)| *misgivings);
    let mut failure: Option<(Misgivings, Verdict)> = None;
    for (misgivings, bench) in ranked.into_iter().take(MOST_CANDIDATES) {
        // A less likely function does not make up for a faulty one.
        if let Some((before, verdict)) = &failure
            && misgivings > *before
            && (verdict.behaviour() == Behaviour::Wrong || misgivings.shows_something_else)
        {
            break;
        }
        let verdict = judge_function(exam, bench, convention, misgivings.are_slight())?;
        match verdict.behaviour() {
            Behaviour::Correct => return Ok(verdict),
            _ => failure.get_or_insert((misgivings, verdict)),
        };
    }
    let reason = tr!(
        exam.lang,
        "Aucune fonction d'affichage de la main n'a été reconnue.",
        "No function that shows the hand was recognised."
    );
    Ok(failure.map_or_else(|| Verdict::unknown(reason, None), |(_, verdict)| verdict))
}

/// `None` if the function cannot be the display.
fn misgivings(exam: &Exam<'_>, bench: &Bench<'_>) -> Option<Misgivings> {
    let (function, name) = (bench.function, bench.function.name);
    let slot = &bench.slots[*hand_slots(bench, exam.rules, 0).first()?];
    let is_hand_sized = slot.is_sized_for(exam.rules.hand as usize);
    let takes_a_hand = is_hand_sized || evokes(name, HAND) || evokes(slot.name, HAND);
    let takes_the_deck = !takes_a_hand && (evokes(name, DECK) || evokes(slot.name, DECK));
    let may_be = function.uses_any(OUTPUT_CALLS) && !function.uses_any(RANDOM_CALLS);
    (may_be && !exam.is_about_searching(function)).then_some(Misgivings {
        shows_something_else: takes_the_deck || evokes(name, OTHER_SIGHTS),
        is_not_named_to_show: !evokes(name, SHOWING),
        takes_no_known_hand: !takes_a_hand,
        does_not_name_the_hand: !evokes(name, HAND),
    })
}

impl Misgivings {
    fn are_slight(self) -> bool {
        !(self.shows_something_else || self.is_not_named_to_show || self.takes_no_known_hand)
    }
}

fn judge_function<'a>(
    exam: &'a Exam<'a>,
    bench: &'a Bench<'a>,
    convention: Convention,
    is_surely_the_display: bool,
) -> Result<Verdict> {
    let mut fault = None;
    for seating in seatings(&exam.filler(bench, exam.rules.hand), exam.rules, convention) {
        let (shown, halt) = show(exam, bench, &seating)?;
        let finding = match halt {
            Some((halt, cards)) => {
                let occasion =
                    tr!(exam.lang, "Avec la main {}", "With the hand {}", listed(&cards));
                halted(halt, bench.function, &occasion, exam.lang)
            }
            None => match flaw(&shown, bench.function.name, exam.lang) {
                Some(finding) => Some(finding.at(bench.function.line)),
                None if seating.is_assumed => {
                    return Ok(Verdict::not_understood(bench.function, exam.lang));
                }
                None => return Ok(Verdict::new(Standing::Right, [])),
            },
        };
        let is_endless = finding.as_ref().is_some_and(|it| it.rule == rules::ENDLESS);
        let changes = shown.chunks(KING as usize).filter(|it| depends_on_the_card(it)).count();
        let is_sure = seating.is_understood && is_surely_the_display
            || 2 * changes > exam.rules.hand as usize;
        fault.get_or_insert(finding.filter(|_| is_sure));
        if is_endless {
            break;
        }
    }
    Ok(match fault.flatten() {
        Some(finding) => Verdict::new(Standing::Wrong, [finding]),
        None => Verdict::not_understood(bench.function, exam.lang),
    })
}

type Halted = Option<(Halt, Vec<i32>)>;

/// Shows each rank at each place of one hand.
fn show(exam: &Exam<'_>, bench: &Bench<'_>, seating: &Seating) -> Result<(Vec<Shown>, Halted)> {
    let mut plain = ordered_deck(exam.rules);
    plain.truncate(exam.rules.hand as usize);
    let with = |place: usize, card| [&plain[..place], &[card], &plain[place + 1..]].concat();
    let places = 0..plain.len();
    let hands: Vec<_> =
        places.flat_map(|place| (1..=KING).map(move |card| with(place, card))).collect();
    // One paint for all: the outputs are compared with each other.
    let calls: Vec<_> =
        hands.iter().map(|cards| seating.call(bench, cards, 0, PAINTS[0])).collect();
    let run = exam.harness.run(bench, &calls, Purpose::Display)?;
    let halt = run.halt.map(|halt| (halt, hands[run.answers.len()].clone()));
    let shown =
        hands.into_iter().zip(run.answers).map(|(cards, it)| Shown { cards, text: it.printed });
    Ok((shown.collect(), halt))
}
