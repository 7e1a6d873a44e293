//! Question 1.3: building the deck.

mod contents;
mod probe;
mod recipe;
mod stages;
mod ways;

use game_core::{Result, tr};

use super::exam::Exam;
use super::rules;
use super::verdict::{Standing, Verdict, halted};
use super::vocabulary::SEED_CALLS;
use crate::Behaviour;
use contents::Decks;
pub(super) use probe::Probe;
use recipe::Recipe;
use stages::Product;

/// The verdict on the deck, and the habits that it shows.
pub(super) struct Judged {
    pub(super) verdict: Verdict,
    pub(super) ace_is_zero: bool,
    /// Whether its array is sized for counting from 1, yet filled from 0.
    pub(super) leaves_the_last_cell: bool,
}

pub(super) fn judge<'a>(exam: &'a Exam<'a>, probe: Option<&'a Probe<'a>>) -> Result<Judged> {
    let mut doubt = None;
    for recipe in recipe::all(exam, probe) {
        let Some(judged) = follow(exam, &recipe)? else { continue };
        // A function may only have stopped for want of what `main` lays out for it.
        let halts = judged.verdict.standings == [("", Standing::Wrong)];
        let awaits_main = halts && probe.is_some_and(|probe| probe.fills_cells);
        if judged.verdict.behaviour() != Behaviour::Unknown && !awaits_main {
            return Ok(judged);
        }
        doubt.get_or_insert(judged);
    }
    Ok(doubt.unwrap_or_else(|| no_deck(exam).into()))
}

fn no_deck(exam: &Exam<'_>) -> Verdict {
    let Some(builder) = recipe::builder_of_a_copy(exam) else {
        let reason = tr!(
            exam.lang,
            "Le correcteur n'a pas su établir où ni comment le paquet est construit.",
            "The grader could not work out where or how the deck is built."
        );
        return Verdict::unknown(reason, None);
    };
    let name = builder.name;
    let message = tr!(
        exam.lang,
        "{name} reçoit le paquet par valeur : elle en remplit une copie, et l'appelant ne récupère \
         aucune carte. Passez un pointeur, ou renvoyez la structure.",
        "{name} takes the deck by value: it fills a copy, and its caller gets no cards. Pass a \
         pointer, or return the struct."
    );
    Verdict::new(Standing::Wrong, [rules::DECK_CARDS.fault(message).at(builder.line)])
}

/// Gives nothing if the recipe does not seem to be the one that builds the deck.
fn follow<'a>(exam: &'a Exam<'a>, recipe: &Recipe<'a>) -> Result<Option<Judged>> {
    let lang = exam.lang;
    let Some(product) = stages::run(exam, &recipe.stages)? else { return Ok(None) };
    let Product { function, is_assumed, is_understood, .. } = product;
    let is_sure = recipe.is_sure && is_understood;
    if let Some(halt) = product.halt {
        let occasion = lang.pick("En construisant le paquet", "While building the deck");
        let fault = halted(halt, function, occasion, lang).filter(|_| is_sure);
        return Ok(fault.map(|fault| Verdict::new(Standing::Wrong, [fault]).into()));
    }
    let decks = Decks::of(&product, exam.rules);
    let is_all_seen = is_understood && !product.bench.has_unread_result;
    let mut verdict = decks.verdict(exam, &product);
    match verdict.behaviour() {
        Behaviour::Wrong if !decks.look_built(is_all_seen) => return Ok(None),
        Behaviour::Wrong if !recipe.is_sure && decks.may_have_been_dealt_from() => return Ok(None),
        Behaviour::Correct if is_assumed => verdict = Verdict::not_understood(function, lang),
        Behaviour::Correct => add_remarks(exam, &product, &mut verdict),
        _ => {}
    }
    let has_one_spare_cell =
        product.bench.slots[product.slot].lengths == [exam.rules.cards() as usize + 1];
    let leaves_the_last_cell = has_one_spare_cell && decks.first == 0;
    Ok(Some(Judged { verdict, ace_is_zero: decks.start_at_zero(), leaves_the_last_cell }))
}

fn add_remarks(exam: &Exam<'_>, product: &Product<'_>, verdict: &mut Verdict) {
    let lang = exam.lang;
    if exam.outline.function("main").is_some_and(|main| !main.uses_any(SEED_CALLS)) {
        verdict.findings.push(rules::DECK_SEED.remark(lang.pick(
            "Sans un appel à srand(time(NULL)), le mélange est le même à chaque lancement.",
            "Without a call to srand(time(NULL)), the shuffle is the same on each run.",
        )));
    }
    if product.function.name == "main" {
        verdict.standings = vec![("", Standing::Arguable(2.0 / 3.0))];
        let message = lang.pick(
            "Le paquet est juste, mais il est construit au moins en partie dans main, alors que le \
             sujet demande une procédure ou une fonction.",
            "The deck is right, but it is built at least partly in main, while the exam asks for a \
             procedure or a function.",
        );
        verdict.findings.push(rules::FUNCTION.remark(message).at(product.function.line));
    }
}

impl From<Verdict> for Judged {
    fn from(verdict: Verdict) -> Judged {
        Judged { verdict, ace_is_zero: false, leaves_the_last_cell: false }
    }
}
