//! Which functions build the deck, and in which order.

use ::onze::Rules;

use super::Probe;
use crate::onze::bench::{Bench, Shape, Slot};
use crate::onze::exam::Exam;
use crate::onze::outline::{Function, Outline, Type};
use crate::onze::vocabulary::{BUILDING, DEALING, DECK, HAND, RANDOM_CALLS, SHOWING, evokes};

/// Functions to call in turn, each on the deck that the one before left.
pub(super) struct Recipe<'a> {
    pub(super) stages: Vec<&'a Bench<'a>>,
    /// Whether they do nothing else, such as dealing, that would explain a spoilt deck.
    pub(super) is_sure: bool,
}

const MOST_STAGES: usize = 3;

/// The recipes to try, from the likeliest.
pub(super) fn all<'a>(exam: &'a Exam<'a>, probe: Option<&'a Probe<'a>>) -> Vec<Recipe<'a>> {
    let touches_the_deck = |bench: &&Bench<'_>| {
        let name = bench.function.name;
        !exam.is_about_searching(bench.function)
            && (evokes(name, BUILDING) || !evokes(name, SHOWING))
            && deck_slots(bench, exam.rules).any(|index| bench.slots[index].is_output())
    };
    let (dealers, builders): (Vec<_>, Vec<_>) =
        exam.benches.iter().filter(touches_the_deck).partition(|bench| deals(bench, exam.rules));
    let (fillers, shufflers) = in_order(exam.outline, &builders);
    let recipe = |stages: Vec<_>, is_sure| Recipe { stages, is_sure };

    let mut recipes = Vec::new();
    if !shufflers.is_empty() {
        // After a function that lays the cards out, one that draws could be drawing a card.
        let is_sure = fillers.is_empty() || is_named_to_build(shufflers[0]);
        recipes.push(recipe([fillers.clone(), shufflers.clone()].concat(), is_sure));
    }
    if let Some(Probe { offset, bench, .. }) = probe {
        let passed = bench.function.body.named_children().filter(|it| it.bytes().end <= *offset);
        let called: Vec<&str> = passed.flat_map(|it| exam.outline.reached_from(it)).collect();
        let has_dealt = dealers.iter().any(|dealer| called.contains(&dealer.function.name));
        recipes.push(recipe(vec![bench], !has_dealt));
    }
    let random_dealers = dealers.into_iter().filter(|bench| is_random(bench.function));
    // Before the probe: they are functions, as the exam asks, and it would credit `main`.
    let by_dealers = random_dealers.take(MOST_STAGES).map(|bench| recipe(vec![bench], false));
    let before_probe = usize::from(!shufflers.is_empty());
    recipes.splice(before_probe..before_probe, by_dealers);
    if shufflers.is_empty() && !fillers.is_empty() {
        let is_named = fillers.iter().any(|bench| evokes(bench.function.name, BUILDING));
        recipes.push(recipe(fillers, is_named));
    }
    recipes
}

/// The slots that could hold the deck, even one with too few cards.
pub(super) fn deck_slots(bench: &Bench<'_>, rules: &Rules) -> impl Iterator<Item = usize> {
    let least =
        (rules.cards() as usize * 3 / 5).max(rules.hand as usize + 2).min(rules.cards() as usize);
    let slots = bench.slots.iter().enumerate();
    slots.filter(move |(_, slot)| slot.is_used && slot.has_room_for(least)).map(|(index, _)| index)
}

pub(super) fn is_random(function: &Function<'_>) -> bool {
    function.uses_any(RANDOM_CALLS)
}

/// A builder that is given its deck by value, so that the caller gets nothing.
pub(super) fn builder_of_a_copy<'a>(exam: &Exam<'a>) -> Option<&'a Function<'a>> {
    let fills_a_copy = |bench: &&Bench<'_>| {
        let slots = || deck_slots(bench, exam.rules).map(|index| &bench.slots[index]);
        slots().all(|slot| slot.is_copy)
            && slots().any(|slot| bench.function.assigns.contains(slot.name))
            && bench.function.returns == Type::Void
    };
    exam.benches
        .iter()
        .filter(|bench| is_named_to_build(bench))
        .find(fills_a_copy)
        .map(|it| it.function)
}

fn is_named_to_build(bench: &Bench<'_>) -> bool {
    evokes(bench.function.name, BUILDING) || evokes(bench.function.name, &["paq", "deck"])
}

/// The outermost builders: those that only lay the cards out, and those that draw.
fn in_order<'a>(
    outline: &Outline<'_>,
    builders: &[&'a Bench<'a>],
) -> (Vec<&'a Bench<'a>>, Vec<&'a Bench<'a>>) {
    let is_outermost = |bench: &&Bench<'_>| {
        let name = bench.function.name;
        !builders
            .iter()
            .any(|other| other.function.name != name && other.function.uses.contains(name))
    };
    let called_at = |bench: &Bench<'_>| outline.first_call(bench.function);
    let mut outermost: Vec<_> = builders.iter().copied().filter(is_outermost).collect();
    outermost.sort_by_key(|bench| called_at(bench));
    let (mut shufflers, mut fillers): (Vec<_>, Vec<_>) =
        outermost.into_iter().partition(|bench| is_random(bench.function));
    // An older attempt that nothing calls is not the answer.
    for stages in [&mut shufflers, &mut fillers] {
        if stages.iter().any(|bench| called_at(bench).is_some()) {
            stages.retain(|bench| called_at(bench).is_some());
        }
    }
    let later = shufflers.split_off(shufflers.len().min(1));
    shufflers.extend(later.into_iter().filter(|bench| is_named_to_build(bench)));
    let first_draw = shufflers.first().and_then(|bench| called_at(bench));
    fillers.retain(|bench| match (called_at(bench), first_draw) {
        (Some(call), Some(draw)) if call < draw => true,
        _ => {
            evokes(bench.function.name, BUILDING)
                || first_draw.is_none() && evokes(bench.function.name, DECK)
        }
    });
    fillers.truncate(MOST_STAGES);
    shufflers.truncate(MOST_STAGES);
    (fillers, shufflers)
}

/// Whether the function also serves a hand, or takes one card.
fn deals(bench: &Bench<'_>, rules: &Rules) -> bool {
    let name = bench.function.name;
    let is_a_hand = |slot: &Slot<'_>| match slot.lengths.is_empty() {
        true => slot.shape != Shape::Scalar && evokes(slot.name, HAND),
        false => {
            slot.is_sized_for(rules.hand as usize) && !slot.has_room_for(rules.cards() as usize)
        }
    };
    let gives_a_card =
        matches!(bench.function.returns, Type::Integer(_)) && !evokes(name, BUILDING);
    let is_named =
        |slot: &Slot<'_>| slot.field.is_none() || bench.function.fields.contains(slot.name);
    (gives_a_card || evokes(name, DEALING)) && !evokes(name, &["paq", "deck"])
        || evokes(name, HAND) && !evokes(name, DECK)
        || bench.slots.iter().any(|slot| slot.is_output() && is_named(slot) && is_a_hand(slot))
}
