//! Runs the functions that build the deck, many times over, with `rand` steered.

use game_core::Result;

use super::contents::Decks;
use super::recipe::{deck_slots, is_random};
use crate::onze::bench::{Bench, Root, Shape, Slot};
use crate::onze::exam::Exam;
use crate::onze::fills::{Fill, Filling};
use crate::onze::harness::{Answer, Call, Draws, GARBAGE, Halt, Load, PAINTS, Purpose, Run};
use crate::onze::outline::{Function, Preparation};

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

/// One way to call a stage.
struct Way {
    /// The slot that is given the deck so far.
    slot: usize,
    length: usize,
    filling: Filling,
    is_understood: bool,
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

fn ways<'a>(exam: &'a Exam<'a>, bench: &'a Bench<'a>, before: Option<&Product<'_>>) -> Vec<Way> {
    let cards = exam.rules.cards() as usize;
    let filler = exam.filler(bench, exam.rules.cards());
    let mut ways = Vec::new();
    for index in deck_slots(bench, exam.rules) {
        let slot = &bench.slots[index];
        let (fillings, is_understood) = filler.fillings(index);
        let is_global = matches!(slot.root, Root::Global(_)) && slot.shape != Shape::Pointed;
        let blanks: &[(Fill, bool)] = match filler.preparation(slot) {
            _ if is_global || before.is_some() || slot.root == Root::Returned => {
                &[(Fill::Leave, false)]
            }
            Preparation::Each(0) | Preparation::Once(0) => &[(Fill::Each(0), false)],
            Preparation::Each(-1) | Preparation::Once(-1) => &[(Fill::Each(-1), false)],
            Preparation::Nothing => &[(Fill::Each(GARBAGE), false)],
            _ => &[(Fill::Each(GARBAGE), false), (Fill::Each(0), true)],
        };
        let given = before.and_then(|it| Some(it.answers.first()?.slots[it.slot].len()));
        let lengths = match (slot.lengths.last(), given) {
            (Some(&length), _) => vec![length.min(2 * cards)],
            (None, Some(length)) => vec![length],
            (None, None) if slot.shape == Shape::Linked => vec![0],
            (None, None) => vec![cards, cards + 1],
        };
        for (rank, filling) in fillings.iter().enumerate() {
            for (&length, &(blank, is_assumed)) in
                lengths.iter().flat_map(|it| blanks.iter().map(move |blank| (it, blank)))
            {
                let mut filling = filling.clone();
                filling.fills[index] = blank;
                filling.is_assumed |= is_assumed;
                let is_understood = is_understood && slot.shape != Shape::Linked;
                ways.push((rank, Way { slot: index, length, filling, is_understood }));
            }
        }
    }
    ways.sort_by_key(|(rank, _)| *rank);
    ways.into_iter().map(|(_, way)| way).collect()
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
    let purpose = Purpose::Deck { cards: exam.rules.cards() as usize };
    let mut reached = exam
        .outline
        .functions
        .iter()
        .filter(|it| it.name == function.name || function.uses.contains(it.name));
    let mut run = Run::default();
    if reached.any(|it| it.mentions("static")) {
        for rank in (0..count).rev().take(DECKS_IN_NEW_PROCESSES) {
            let one = exam.harness.run(bench, &[call(rank)], purpose)?;
            run.answers.extend(one.answers);
            run.halt = one.halt;
            if run.halt.is_some() {
                break;
            }
        }
    } else {
        let calls: Vec<Call> = (0..count).map(call).collect();
        run = exam.harness.run(bench, &calls, purpose)?;
    }
    let Run { answers, halt } = run;
    // A cell more than the cards is for counting from 1. Filled from 0, it is an overrun.
    let takes_a_spare_cell = |answer: &Answer| {
        let row = &answer.slots[way.slot];
        row.len() > exam.rules.cards() as usize && ![0, GARBAGE].contains(&row[0])
    };
    let is_sized_by_us = bench.slots[way.slot].lengths.is_empty()
        && way.length > exam.rules.cards() as usize
        && before.is_none();
    let is_assumed = way.filling.is_assumed
        || is_sized_by_us && answers.last().is_some_and(takes_a_spare_cell)
        || before.is_some_and(|it| it.is_assumed);
    let is_understood = way.is_understood && before.is_none_or(|it| it.is_understood);
    let mut product =
        Product { function, bench, slot: way.slot, answers, halt, is_assumed, is_understood };
    product.slot = likeliest_deck(exam, &product);
    Ok(product)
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

/// A stage finds the deck, and the fields and globals, as the stage `before` left them.
fn loads(
    bench: &Bench<'_>,
    way: &Way,
    before: Option<&Product<'_>>,
    rank: usize,
) -> Vec<Option<Load>> {
    if bench.function.name == "main" {
        return Vec::new();
    }
    let row = bench.slots[way.slot].row;
    let load = |(index, (slot, fill)): (usize, (&Slot<'_>, &Fill))| {
        let length = (slot.row == row).then_some(way.length);
        let carried = before.and_then(|before| {
            let is_shared = |other: &Slot<'_>| {
                other.name == slot.name
                    && (other.field.is_some() && slot.field.is_some()
                        || matches!(slot.root, Root::Global(_)) && other.root == slot.root)
            };
            let shared =
                || before.bench.slots.iter().position(|it| it.is_output() && is_shared(it));
            let source = if index == way.slot { before.slot } else { shared()? };
            let values = before.answers[rank % before.answers.len()].slots[source].clone();
            Some(Load { length: length.unwrap_or(values.len()), values, ..Load::default() })
        });
        carried.or_else(|| fill.load(slot, 0, length))
    };
    bench.slots.iter().zip(&way.filling.fills).enumerate().map(load).collect()
}

/// The same draw over and over, the smallest ones and a large one, reaches what chance seldom does.
fn draws(exam: &Exam<'_>, rank: usize) -> Draws {
    let seed = rank as i32;
    let steered = if rank < STEERED_DECKS { exam.rules.cards() as i32 } else { 0 };
    let value =
        if rank + 1 == STEERED_DECKS { exam.harness.largest_draw / 1000 * 999 } else { seed };
    Draws { seed, steered, value }
}
