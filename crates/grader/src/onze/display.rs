//! Question 1.8: showing a hand. No wording is assumed: the output must change with every card, and
//! a card that is shown as a number or by a usual name must be shown as itself.

use game_core::{Lang, Result, fold, tr};

use super::bench::Bench;
use super::exam::Exam;
use super::hands::{KING, lacking, listed, named, ordered_deck};
use super::harness::{Halt, PAINTS, Purpose};
use super::rules;
use super::seating::{Convention, Seating, hand_slots, seatings};
use super::verdict::{Standing, Verdict, halted};
use super::vocabulary::{DECK, HAND, OUTPUT_CALLS, RANDOM_CALLS, SHOWING, evokes};
use crate::{Behaviour, Finding};

const USUAL_NAMES: [(i32, &[&str]); 4] = [
    (1, &["as", "ace", "a"]),
    (11, &["valet", "jack", "v", "j"]),
    (12, &["dame", "reine", "queen", "q"]),
    (13, &["roi", "king", "k"]),
];

/// A hand, and what was printed for it.
struct Shown {
    cards: Vec<i32>,
    text: String,
}

pub(super) fn judge<'a>(exam: &'a Exam<'a>, convention: Convention) -> Result<Verdict> {
    let ranked = || exam.benches.iter().filter_map(|bench| Some((misgivings(exam, bench)?, bench)));
    let best = ranked().map(|(misgivings, _)| misgivings).min();
    let mut failure = None;
    for (misgivings, bench) in ranked().filter(|(misgivings, _)| Some(*misgivings) == best) {
        let is_surely_the_display = misgivings[..3] == [false; 3];
        let verdict = judge_function(exam, bench, convention, is_surely_the_display)?;
        if verdict.behaviour() == Behaviour::Correct {
            return Ok(verdict);
        }
        failure.get_or_insert(verdict);
    }
    let reason = tr!(
        exam.lang,
        "Aucune fonction d'affichage de la main n'a été reconnue.",
        "No function that shows the hand was recognised."
    );
    Ok(failure.unwrap_or(Verdict::unknown(reason, None)))
}

/// The signs that a function is not the display, from the strongest. `None` if it cannot be.
fn misgivings(exam: &Exam<'_>, bench: &Bench<'_>) -> Option<[bool; 5]> {
    let function = bench.function;
    let may_be = function.uses_any(OUTPUT_CALLS) && !function.uses_any(RANDOM_CALLS);
    let slot = &bench.slots[*hand_slots(bench, exam.rules, 0).first()?];
    let (name, is_hand_sized) = (function.name, slot.is_sized_for(exam.rules.hand as usize));
    let is_about_the_hand = evokes(name, HAND) || is_hand_sized;
    let other_things = ["pair", "tripl", "resul", "posit", "fin", "score", "regle"];
    let misgivings = [
        evokes(name, &other_things)
            || !is_about_the_hand && (evokes(name, DECK) || evokes(slot.name, DECK)),
        !evokes(name, SHOWING),
        !is_about_the_hand && !evokes(slot.name, HAND) && slot.lengths.is_empty(),
        !evokes(name, HAND),
        !is_hand_sized,
    ];
    (may_be && !exam.is_about_searching(function)).then_some(misgivings)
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

fn flaw(shown: &[Shown], name: &str, lang: Lang) -> Option<Finding> {
    let by_place = || shown.chunks_exact(KING as usize).enumerate();
    if let Some((place, ranks)) = by_place().find(|(_, ranks)| !depends_on_the_card(ranks)) {
        let Shown { cards, text } = &ranks[place % ranks.len()];
        let (hand, number, card) = (listed(cards), place + 1, named(cards[place], lang));
        let message = tr!(
            lang,
            "Avec la main {hand}, {name} n'affiche pas la carte n° {number}, qui vaut {card} : la \
             changer ne change rien à l'affichage.",
            "With the hand {hand}, {name} does not show card number {number}, which is {card}: \
             changing it changes nothing in the output."
        );
        return Some(rules::DISPLAY_OMITS.fault(message).proved_by(&hand, &hand, text.trim()));
    }
    let (place, shown, reason) = by_place().find_map(|(place, ranks)| {
        let (card, reason) =
            (1..=KING).find_map(|card| Some((card, misnaming(ranks, card, lang)?)))?;
        Some((place, &ranks[card as usize - 1], reason))
    })?;
    let (hand, card) = (listed(&shown.cards), named(shown.cards[place], lang));
    let message = tr!(
        lang,
        "Avec la main {hand}, {name} affiche la carte {card} {reason}.",
        "With the hand {hand}, {name} shows the card {card} {reason}."
    );
    Some(rules::DISPLAY_MISNAMES.fault(message).proved_by(&hand, &hand, shown.text.trim()))
}

fn depends_on_the_card(ranks: &[Shown]) -> bool {
    ranks.iter().any(|shown| shown.text != ranks[0].text)
}

/// How `card` is shown wrongly, given the outputs for every rank at one place.
fn misnaming(ranks: &[Shown], card: i32, lang: Lang) -> Option<String> {
    let text = &ranks[card as usize - 1].text;
    if let Some(twin) = (1..card).find(|&other| ranks[other as usize - 1].text == *text) {
        return Some(tr!(lang, "comme la carte {}", "like the card {}", named(twin, lang)));
    }
    let parts = varying_parts(ranks);
    let own = words(&parts[card as usize - 1]);
    let differences = parts.iter().map(|other| lacking(&own, &words(other)));
    let mut particular: Vec<String> = differences.flatten().collect();
    particular.dedup();
    let meant: Vec<_> = particular.iter().map(|word| card_meant_by(word)).collect::<Option<_>>()?;
    let wrong = particular.first().filter(|_| !meant.contains(&card))?;
    Some(tr!(lang, "sous la forme « {wrong} »", "as “{wrong}”"))
}

/// Each output without the start and the end that all of them share.
fn varying_parts(ranks: &[Shown]) -> Vec<String> {
    let mut parts: Vec<Vec<char>> = ranks.iter().map(|it| it.text.chars().collect()).collect();
    for _each_end in 0..2 {
        let is_shared =
            |index: &usize| parts.iter().all(|it| it.get(*index) == parts[0].get(*index));
        let shared = (0..parts[0].len()).take_while(is_shared).count();
        parts.iter_mut().for_each(|part| *part = part.drain(shared..).rev().collect());
    }
    parts.into_iter().map(String::from_iter).collect()
}

fn words(text: &str) -> Vec<String> {
    let words = text.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// Larger numbers are cards printed with no space between them.
fn card_meant_by(word: &str) -> Option<i32> {
    let by_name = || USUAL_NAMES.iter().find(|(_, names)| names.contains(&fold(word).as_str()));
    word.parse().ok().filter(|number| *number <= KING + 1).or_else(|| Some(by_name()?.0))
}
