//! The four questions that are answered by running code, judged together.

use game_core::{Lang, Result, tr};

use super::deck::Probe;
use super::exam::{self, Exam};
use super::hands::{Case, Group};
use super::seating::{Convention, hand_slots};
use super::verdict::{Standing, Verdict};
use super::{deck, display, rules, search};
use crate::{Behaviour, Severity};

/// The criteria for the deck, the pair, the triplet and the display.
pub(super) const RUN_CRITERIA: [&str; 4] = ["q1.3", "q1.5", "q1.7", "q1.8"];

/// A verdict for each of [`RUN_CRITERIA`]. `cases` are for the pair, then for the triplet.
pub(super) fn judge<'a>(
    exam: &'a Exam<'a>,
    probe: Option<&'a Probe<'a>>,
    cases: &'a [Vec<Case>; 2],
) -> Result<[Verdict; 4]> {
    let mut deck = deck::judge(exam, probe)?;
    let convention = Convention { first: 0, ace_may_be_zero: deck.ace_is_zero };
    let mut verdicts = with_a_hand(exam, cases, convention)?;
    // All three functions must store the hand alike, so the majority tells a habit from a slip.
    let hangs = verdicts.iter().flat_map(|it| &it.findings).any(|it| it.rule == rules::ENDLESS);
    if successes(&verdicts) < 2 && !hangs && may_count_from_one(exam) {
        let from_one = with_a_hand(exam, cases, Convention { first: 1, ..convention })?;
        if successes(&from_one) > successes(&verdicts) {
            verdicts = from_one;
            if deck.leaves_the_last_cell && deck.verdict.behaviour() == Behaviour::Correct {
                deck.verdict = counts_otherwise(exam.lang);
            }
        }
    }
    let [pair, mut triplet, display] = verdicts;
    spare_a_shared_fault(exam, &pair, &mut triplet);
    Ok([deck.verdict, pair, triplet, display])
}

fn with_a_hand<'a>(
    exam: &'a Exam<'a>,
    cases: &'a [Vec<Case>; 2],
    convention: Convention,
) -> Result<[Verdict; 3]> {
    let pair = search::judge(exam, Group::Pair, &cases[0], convention)?;
    let mut triplet = search::judge(exam, Group::Triplet, &cases[1], convention)?;
    if let Some((first, second)) = pair.counts_from.zip(triplet.counts_from)
        && first != second
    {
        triplet.verdict.standings.push(("positions", Standing::Unknown(Some(1.0))));
        triplet.verdict.findings.push(rules::UNDECIDED.doubt(tr!(
            exam.lang,
            "Les positions d'une paire sont comptées à partir de {first}, et celles d'un triplet à \
             partir de {second} : l'une des deux fonctions est peut-être décalée d'une case.",
            "A pair's positions count from {first}, and a triplet's from {second}: one of the two \
             functions may be one cell off."
        )));
    }
    Ok([pair.verdict, triplet.verdict, display::judge(exam, convention)?])
}

fn counts_otherwise(lang: Lang) -> Verdict {
    let reason = lang.pick(
        "La main est rangée à partir de la case 1, mais le paquet à partir de la case 0 : sa \
         dernière case reste vide.",
        "The hand is stored from cell 1, but the deck from cell 0: its last cell stays empty.",
    );
    Verdict::unknown(reason.to_owned(), None)
}

fn successes(verdicts: &[Verdict]) -> usize {
    let is_right = |verdict: &&Verdict| {
        matches!(verdict.standings.first(), Some((_, Standing::Right | Standing::Unknown(Some(_)))))
    };
    verdicts.iter().filter(is_right).count()
}

/// Whether the hand has a cell to spare.
fn may_count_from_one(exam: &Exam<'_>) -> bool {
    let mut searches = exam.benches.iter().filter(|it| exam.searching.contains(&it.function.name));
    searches.all(|bench| {
        hand_slots(bench, exam.rules, 0).first() == hand_slots(bench, exam.rules, 1).first()
    })
}

/// When both searches fail alike and share a helper, the fault may be there, and it costs once.
fn spare_a_shared_fault(exam: &Exam<'_>, pair: &Verdict, triplet: &mut Verdict) {
    let kind = |verdict: &Verdict| {
        let fault = verdict.findings.iter().find(|it| it.severity == Severity::Fault)?;
        fault.rule.id().rsplit('.').next()
    };
    let [for_pair, for_triplet] =
        [Group::Pair, Group::Triplet].map(|it| exam::searchers(exam.outline, it).1);
    let is_shared = |name: &str| {
        [&for_pair, &for_triplet]
            .iter()
            .all(|it| it.first().is_some_and(|it| it.uses.contains(name)))
    };
    let helper = exam.outline.subprograms().find(|helper| is_shared(helper.name));
    let Some(helper) =
        helper.filter(|_| pair.behaviour() == Behaviour::Wrong && kind(pair) == kind(triplet))
    else {
        return;
    };
    for (_, standing) in triplet.standings.iter_mut().filter(|(_, it)| *it == Standing::Wrong) {
        *standing = Standing::Arguable(1.0);
    }
    let name = helper.name;
    let reason = tr!(
        exam.lang,
        "Les deux recherches se trompent de la même façon et appellent {name}. Si l'erreur est là, \
         elle est déjà comptée pour la paire.",
        "Both searches go wrong alike and call {name}. If the fault is there, it is already \
         counted for the pair."
    );
    triplet.findings.push(rules::UNDECIDED.doubt(reason).at(helper.line));
}
