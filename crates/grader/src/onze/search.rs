//! Questions 1.5 and 1.7: `existe_paire` and `existe_triplet`.

mod attempt;
mod conclusion;
mod doubts;
mod positions;
mod signal;
mod words;

use game_core::Result;

use super::bench::Bench;
use super::exam::{self, Exam, Naming};
use super::hands::{Case, Group, spread};
use super::harness::Halt;
use super::seating::{Convention, seatings};
use super::verdict::{Standing, Verdict};
use crate::Behaviour;
use attempt::Attempt;

/// One function under test.
#[derive(Clone, Copy)]
struct Search<'a> {
    exam: &'a Exam<'a>,
    bench: &'a Bench<'a>,
    group: Group,
}

/// The verdict on a search, and how it counts its positions if they are right.
pub(super) struct Judged {
    pub(super) verdict: Verdict,
    pub(super) counts_from: Option<i32>,
}

/// The hands on which a less likely way to call a function is tried first.
const QUICK_CASES: usize = 100;
/// The share of right answers above which a less likely way replaces the likeliest.
const CONVINCING: f64 = 0.75;
const MOST_CANDIDATES: usize = 4;

pub(super) fn judge<'a>(
    exam: &'a Exam<'a>,
    group: Group,
    cases: &'a [Case],
    convention: Convention,
) -> Result<Judged> {
    let (naming, functions) = exam::searchers(exam.outline, group);
    let benches = functions.iter().take(MOST_CANDIDATES).filter_map(|function| {
        exam.benches.iter().find(|bench| bench.function.name == function.name)
    });
    let mut failure = None;
    for bench in benches {
        let search = Search { exam, bench, group };
        let mut judged = match search.best_attempt(cases, convention)? {
            Some(attempt) => conclusion::of(&attempt, naming)?,
            None => Verdict::not_understood(bench.function, exam.lang).into(),
        };
        if judged.verdict.behaviour() == Behaviour::Correct {
            judged.verdict.findings.extend(doubts::renamed(search));
            return Ok(judged);
        }
        if naming != Naming::Silent || judged.verdict.behaviour() == Behaviour::Wrong {
            failure.get_or_insert(judged);
        }
    }
    let absent =
        || Verdict::new(Standing::Unknown(None), [doubts::absent(group, exam.lang)]).into();
    Ok(failure.unwrap_or_else(absent))
}

impl<'a> Search<'a> {
    /// The first way to call the function that shows no mistake, or else the most telling one.
    fn best_attempt(
        self,
        cases: &'a [Case],
        convention: Convention,
    ) -> Result<Option<Attempt<'a>>> {
        let Search { exam, bench, .. } = self;
        let filler = exam.filler(bench, exam.rules.hand);
        let mut seatings = seatings(&filler, exam.rules, convention).into_iter();
        let Some(likeliest) = seatings.next() else { return Ok(None) };
        let mut best = Attempt::make(self, likeliest, cases.iter().collect())?;
        for seating in seatings {
            let hangs_by_itself = best.halt == Some(Halt::Endless) && !seating.is_assumed;
            if best.is_flawless() || hangs_by_itself && best.seating.is_understood {
                break;
            }
            let quick = Attempt::make(self, seating, spread(cases, QUICK_CASES).collect())?;
            if quick.share_right() > best.share_right().max(CONVINCING) || quick.is_flawless() {
                let whole = Attempt::make(self, quick.seating, cases.iter().collect())?;
                if whole.is_flawless()
                    || !whole.seating.is_assumed && whole.share_right() > best.share_right()
                {
                    best = whole;
                }
            } else if quick.halt == Some(Halt::Endless) {
                break;
            }
        }
        Ok(Some(best))
    }
}

impl From<Verdict> for Judged {
    fn from(verdict: Verdict) -> Judged {
        Judged { verdict, counts_from: None }
    }
}
