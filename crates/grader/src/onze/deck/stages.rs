//! Runs the functions that build the deck, many times over, with `rand` steered.

use game_core::Result;

use super::contents::Decks;
use super::recipe::{deck_slots, is_random};
use super::ways::{Way, loads, ways};
use crate::onze::bench::{Bench, Root};
use crate::onze::exam::Exam;
use crate::onze::harness::{Answer, Call, Draws, Halt, PAINTS, Purpose, Run};
use crate::onze::outline::Function;

/// What a stage left in its slots, once for each deck built.
pub(super) struct Product<'a> {
    pub(super) function: &'a Function<'a>,
    pub(super) bench: &'a Bench<'a>,
    /// The slot that holds the deck.
    pub(super) slot: usize,
    pub(super) answers: Vec<Answer>,
    pub(super) halt: Option<Halt>,
    /// Whether the deck had to be cleared first, which the program is not seen to do.
    pub(super) is_assumed: bool,
    pub(super) is_understood: bool,
}

/// The first decks are built with steered draws, and the others at random.
pub(super) const STEERED_DECKS: usize = 64;
const DECKS: usize = STEERED_DECKS + 1500;
/// A function with a `static` variable needs a new process for each deck.
const DECKS_IN_NEW_PROCESSES: usize = 24;
const MOST_WAYS: usize = 8;

/// What the last of `stages` gives, or the first that stops.
pub(super) fn run<'a>(exam: &'a Exam<'a>, stages: &[&'a Bench<'a>]) -> Result<Option<Product<'a>>> {
    let mut product: Option<Product<'a>> = None;
    for bench in stages {
        let Some(mut next) = best_way(exam, bench, product.as_ref())? else { continue };
        if next.halt.is_some() {
            return Ok(Some(next));
        }
        // A shuffle is not to blame for the cards that it was given.
        if let Some(before) = &product
            && Decks::of(before, exam.rules).are_half_built()
            && !Decks::of(before, exam.rules).are_legal()
            && !Decks::of(&next, exam.rules).are_legal()
        {
            next.function = before.function;
        }
        product = Some(next);
    }
    Ok(product)
}

/// The first way that gives good decks, or else the first that gives something like a deck.
fn best_way<'a>(
    exam: &'a Exam<'a>,
    bench: &'a Bench<'a>,
    before: Option<&Product<'_>>,
) -> Result<Option<Product<'a>>> {
    let mut best: Option<Product<'a>> = None;
    for way in ways(exam, bench, before).into_iter().take(MOST_WAYS) {
        let next = attempt(exam, bench, &way, before)?;
        let decks = Decks::of(&next, exam.rules);
        if next.halt.is_none() && decks.are_legal() && (decks.vary() || !is_random(bench.function))
        {
            return Ok(Some(next));
        }
        let is_telling = next.halt.is_none() && !next.is_assumed && decks.are_half_built();
        let hangs_again = best.is_some() && next.halt == Some(Halt::Endless);
        if best
            .as_ref()
            .is_none_or(|best| is_telling && !Decks::of(best, exam.rules).are_half_built())
        {
            best = Some(next);
        }
        if hangs_again {
            break;
        }
    }
    Ok(best)
}

fn attempt<'a>(
    exam: &Exam<'_>,
    bench: &'a Bench<'a>,
    way: &Way,
    before: Option<&Product<'_>>,
) -> Result<Product<'a>> {
    let function = bench.function;
    let earlier_decks = before.map_or(1, |before| before.answers.len());
    let count = if is_random(function) && earlier_decks == 1 { DECKS } else { earlier_decks };
    let call = |rank: usize| Call {
        loads: loads(bench, way, before, rank),
        paint: PAINTS[rank % PAINTS.len()],
        draws: draws(exam, rank),
    };
    let calls: Vec<Call> = (0..count).map(call).collect();
    let Run { answers, halt } = build_decks(exam, bench, &calls)?;
    let overruns =
        before.is_none() && answers.last().is_some_and(|it| way.lets_overrun(exam, bench, it));
    let is_assumed = way.filling.is_assumed || overruns || before.is_some_and(|it| it.is_assumed);
    let is_understood = way.is_understood && before.is_none_or(|it| it.is_understood);
    let mut product =
        Product { function, bench, slot: way.slot, answers, halt, is_assumed, is_understood };
    product.slot = likeliest_deck(exam, &product);
    Ok(product)
}

fn build_decks(exam: &Exam<'_>, bench: &Bench<'_>, calls: &[Call]) -> Result<Run> {
    let purpose = Purpose::Deck { cards: exam.rules.cards() as usize };
    let is_reached = |it: &&Function<'_>| {
        it.name == bench.function.name || bench.function.uses.contains(it.name)
    };
    if !exam.outline.functions.iter().filter(is_reached).any(|it| it.mentions("static")) {
        return exam.harness.run(bench, calls, purpose);
    }
    let mut all = Run::default();
    for call in calls.chunks(1).rev().take(DECKS_IN_NEW_PROCESSES) {
        if all.halt.is_none() {
            let one = exam.harness.run(bench, call, purpose)?;
            all.answers.extend(one.answers);
            all.halt = one.halt;
        }
    }
    Ok(all)
}

/// The output that is most like a shuffled deck.
fn likeliest_deck(exam: &Exam<'_>, product: &Product<'_>) -> usize {
    let slots = &product.bench.slots;
    let outputs = deck_slots(product.bench, exam.rules)
        .filter(|&it| slots[it].is_output() || slots[it].root == Root::Local);
    let shortcoming = |&slot: &usize| {
        let decks = Decks::in_slot(product, slot, exam.rules);
        let is_half_a_deck = decks.are_half_built();
        std::cmp::Reverse((is_half_a_deck, is_half_a_deck && decks.vary(), decks.merit()))
    };
    outputs.min_by_key(shortcoming).unwrap_or(product.slot)
}

/// The same draw over and over, the smallest ones and a large one, reaches what chance seldom does.
fn draws(exam: &Exam<'_>, rank: usize) -> Draws {
    let seed = rank as i32;
    let steered = if rank < STEERED_DECKS { exam.rules.cards() as i32 } else { 0 };
    let value =
        if rank + 1 == STEERED_DECKS { exam.harness.largest_draw / 1000 * 999 } else { seed };
    Draws { seed, steered, value }
}
