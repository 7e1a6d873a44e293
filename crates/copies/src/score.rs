//! Decides how alike two programs are, and whether that is too alike for chance.

use crate::index::{Amount, FULL_WEIGHT, Overlap};

/// How much the score leans towards the program that is better covered. Padding a copy lowers
/// only its own coverage, but a short program must not pass for a copy of every long one.
const LEAN: f64 = 0.7;

/// About five statements that few others wrote: less is no evidence.
const MIN_RARE_EVIDENCE: f64 = 120.0;

/// About twenty statements: that much counts even when the whole class has it.
const MIN_PLAIN_EVIDENCE: u64 = 500;

pub(crate) struct Verdict {
    pub(crate) score: f64,
    pub(crate) flagged: bool,
}

/// Judges the programs whole, and again without the functions that nothing calls.
pub(crate) fn judge(totals: [Overlap; 2], shared: Overlap, class_size: usize) -> Verdict {
    let whole = judge_part(totals.map(|total| total.whole), shared.whole, class_size);
    // In a library with a token `main`, the uncalled functions are the work, not padding.
    if totals.iter().all(|total| total.reached.weight * 4 < total.whole.weight * 3) {
        return whole;
    }
    let reached = judge_part(totals.map(|total| total.reached), shared.reached, class_size);
    Verdict { score: whole.score.max(reached.score), flagged: whole.flagged || reached.flagged }
}

fn judge_part([one, other]: [Amount; 2], shared: Amount, class_size: usize) -> Verdict {
    let (shorter, longer) = (one.weight.min(other.weight), one.weight.max(other.weight));
    let length = LEAN * shorter as f64 + (1.0 - LEAN) * longer as f64;
    let score = (1000.0 * shared.weight as f64 / length.max(1.0)).round() / 1000.0;
    let evidence = shared.weight as f64 / f64::from(FULL_WEIGHT);
    let is_enough = evidence >= MIN_RARE_EVIDENCE || shared.plain >= MIN_PLAIN_EVIDENCE;
    Verdict { score, flagged: is_enough && score >= threshold(evidence, class_size) }
}

/// Chance makes short programs more alike than long ones, and a small class shows less of what is
/// merely usual. Each asks for a higher score.
fn threshold(evidence: f64, class_size: usize) -> f64 {
    0.5 + 0.3 * 1000.0 / (1000.0 + evidence) + 0.15 * 10.0 / (10.0 + class_size as f64)
}
