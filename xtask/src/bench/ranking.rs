//! Precision and recall of a list of pairs, wherever it is cut.

use std::fmt;

pub(super) struct Pair {
    pub(super) score: f64,
    pub(super) is_copy: bool,
}

/// What flagging some of the pairs achieves.
#[derive(Clone, Copy, Default)]
pub(super) struct Cut {
    precision: f64,
    recall: f64,
}

impl Cut {
    /// `copies` is how many pairs should be flagged.
    pub(super) fn of(flagged: &[Pair], copies: usize) -> Cut {
        let found = flagged.iter().filter(|pair| pair.is_copy).count() as f64;
        Cut { precision: found / flagged.len().max(1) as f64, recall: found / copies as f64 }
    }

    /// One cut below each score of a list that is sorted from the highest. Ties stay together.
    pub(super) fn all(ranked: &[Pair], copies: usize) -> Vec<Cut> {
        let mut length = 0;
        let cut_below = |ties: &[Pair]| {
            length += ties.len();
            Cut::of(&ranked[..length], copies)
        };
        ranked.chunk_by(|one, other| one.score == other.score).map(cut_below).collect()
    }

    /// The one with the highest F1, which only someone who knows the answers could pick.
    pub(super) fn best(cuts: &[Cut]) -> Cut {
        let f1 = |cut: &Cut| cut.precision * cut.recall / (cut.precision + cut.recall).max(1e-9);
        cuts.iter().copied().max_by(|one, other| f1(one).total_cmp(&f1(other))).unwrap_or_default()
    }

    /// The mean, over the copies, of the precision at the cut that first takes each in.
    pub(super) fn average_precision(cuts: &[Cut]) -> f64 {
        let before = [0.0].into_iter().chain(cuts.iter().map(|cut| cut.recall));
        cuts.iter().zip(before).map(|(cut, before)| cut.precision * (cut.recall - before)).sum()
    }
}

impl fmt::Display for Cut {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:.1} / {:.1}", 100.0 * self.precision, 100.0 * self.recall)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tie_is_not_split_and_an_unlisted_copy_is_missed() {
        let ranked = [(0.9, true), (0.5, true), (0.5, false), (0.1, false)];
        let cuts = Cut::all(&ranked.map(|(score, is_copy)| Pair { score, is_copy }), 3);
        assert_eq!(Cut::best(&cuts).to_string(), "66.7 / 66.7");
        assert!((Cut::average_precision(&cuts) - 5.0 / 9.0).abs() < 1e-12);
    }
}
