//! Groups the lengths of a game into bins of a round width.

use game_core::{Lang, tr};

use super::numbers;
use crate::report::Unit;
use crate::{Lengths, Odds};

pub(super) struct Histogram {
    /// The first length of the first bin.
    pub(super) first: u64,
    pub(super) width: u64,
    pub(super) shares: Vec<f64>,
    /// The share of the games that go on past the last bin.
    pub(super) longer: f64,
    /// When most games never finish, the shares are of those that do.
    pub(super) of_finished_games: bool,
    unit: Unit,
}

impl Histogram {
    /// `None` if too few of the games have a known length for a picture to be fair.
    pub(super) fn new(odds: &Odds, most_bins: u64) -> Option<Histogram> {
        let lengths: &Lengths = &odds.length;
        let (known, unfinished) = (lengths.known(), lengths.unfinished());
        let of_finished_games = unfinished > 0.5;
        let whole = if of_finished_games { (1.0 - unfinished).max(known) } else { 1.0 };
        if known < 1e-280 || known < (1.0 - unfinished) / 2.0 {
            return None;
        }

        let at = |share: f64| lengths.quantile(share * known).unwrap_or(lengths.horizon());
        // A very long tail would squeeze everything else into the first bin.
        let (low, high) = (at(1e-4), at(0.995).min(5 * at(0.75)));
        let width = round_step((high - low + 1) as f64 / (most_bins - 1) as f64).max(1.0) as u64;
        let first = low.saturating_sub(1) / width * width + 1;
        let bin = |start: u64| (start..start + width).map(|it| lengths.chance(it)).sum::<f64>();
        let starts = (first..=high).step_by(width as usize);
        let shares: Vec<f64> = starts.map(|start| bin(start) / whole).collect();

        let last = first + width * shares.len() as u64 - 1;
        let over: f64 = (0..=last).map(|length| lengths.chance(length)).sum();
        let longer = Some(1.0 - over / whole).filter(|&share| share > 1e-9).unwrap_or_default();
        Some(Histogram { first, width, shares, longer, of_finished_games, unit: odds.heading.unit })
    }

    /// The last length of the last bin.
    pub(super) fn last(&self) -> u64 {
        self.first + self.width * self.shares.len() as u64 - 1
    }

    pub(super) fn tallest(&self) -> f64 {
        self.shares.iter().copied().fold(0.0, f64::max)
    }

    pub(super) fn title(&self, lang: Lang) -> String {
        match (self.unit, self.of_finished_games) {
            (Unit::Cards, _) => tr!(lang, "Cartes tirées dans une partie", "Cards drawn in a game"),
            (_, false) => tr!(lang, "Durée d'une partie, en tours", "Length of a game, in turns"),
            (_, true) => tr!(
                lang,
                "Durée des seules parties qui finissent, en tours",
                "Length of only the games that end, in turns"
            ),
        }
    }

    /// `11` or `11 à 20`.
    pub(super) fn label(&self, bin: usize, lang: Lang) -> String {
        let start = self.first + self.width * bin as u64;
        let [from, to] = [start, start + self.width - 1].map(|it| numbers::whole(it, lang));
        if self.width == 1 { from } else { tr!(lang, "{from} à {to}", "{from} to {to}") }
    }
}

/// The least of 1, 2, 5, 10, 20… and their tenths that is not below `rough`.
pub(super) fn round_step(rough: f64) -> f64 {
    let power = 10_f64.powi(rough.log10().floor() as i32);
    [1.0, 2.0, 5.0].map(|it| it * power).into_iter().find(|&it| it >= rough).unwrap_or(10.0 * power)
}
