//! Counts games in whole numbers, whose sums are the same in any order, and estimates from them.

use crate::{Figure, Lengths};

/// A normal variable stays within this many standard deviations 95 times in 100.
const Z: f64 = 1.959_963_984_540_054;

/// What is kept of the games played. Its size is bounded by the limit of turns.
pub(crate) struct Tally {
    limit: u32,
    /// How many games ended at each length.
    lengths: Vec<u64>,
    cut_short: u64,
    /// How many games each player won.
    wins: Vec<u64>,
    rolls: Sums,
}

/// The sum of some values, and of their squares.
#[derive(Clone, Copy, Default)]
struct Sums(u128, u128);

impl Tally {
    pub(super) fn new(limit: u32) -> Tally {
        Tally { limit, lengths: Vec::new(), cut_short: 0, wins: Vec::new(), rolls: Sums::default() }
    }

    #[inline]
    pub(crate) fn note_end(&mut self, length: u32) {
        count(&mut self.lengths, length as usize, 1);
    }

    pub(crate) fn note_cut_short(&mut self) {
        self.cut_short += 1;
    }

    #[inline]
    pub(crate) fn note_win(&mut self, player: usize) {
        count(&mut self.wins, player, 1);
    }

    #[inline]
    pub(crate) fn note_rolls(&mut self, rolls: u32) {
        self.rolls = self.rolls.with(rolls.into(), 1);
    }

    pub(super) fn merged(mut self, other: Tally) -> Tally {
        for (ours, theirs) in [(&mut self.lengths, other.lengths), (&mut self.wins, other.wins)] {
            theirs.into_iter().enumerate().for_each(|(index, games)| count(ours, index, games));
        }
        self.cut_short += other.cut_short;
        self.rolls = Sums(self.rolls.0 + other.rolls.0, self.rolls.1 + other.rolls.1);
        self
    }

    pub(super) fn cut_short(&self) -> u64 {
        self.cut_short
    }

    pub(crate) fn won_by(&self, player: usize) -> u64 {
        self.wins.get(player).copied().unwrap_or_default()
    }

    pub(crate) fn ended_at(&self, length: u32) -> u64 {
        self.lengths.get(length as usize).copied().unwrap_or_default()
    }

    /// The share of all games that `some` are. Its error reaches the further end of Wilson's
    /// interval, which does not shrink to nothing when none or all of the games are counted.
    pub(crate) fn share(&self, some: u64) -> Figure {
        let games = self.games() as f64;
        let (share, weight) = (some as f64 / games, Z * Z / games);
        let spread = (weight * share * (1.0 - share) + weight * weight / 4.0).sqrt();
        Figure::within(share, (spread + weight * (0.5 - share).abs()) / (1.0 + weight))
    }

    pub(crate) fn mean_length(&self) -> Figure {
        let lengths = (0..).zip(&self.lengths).chain([(self.limit.into(), &self.cut_short)]);
        self.mean(lengths.fold(Sums::default(), |sums, (length, &games)| sums.with(length, games)))
    }

    pub(crate) fn mean_rolls(&self) -> Figure {
        self.mean(self.rolls)
    }

    pub(crate) fn lengths(&self) -> Lengths {
        let games = self.games() as f64;
        let shortest = self.lengths.iter().position(|&count| count > 0).map(|it| it as u64);
        let mut shares: Vec<f64> = self.lengths.iter().map(|&count| count as f64 / games).collect();
        if self.cut_short > 0 {
            // Those games are known to go past the limit.
            shares.resize(self.limit as usize + 1, 0.0);
        }
        Lengths::new(shortest, shares, self.cut_short as f64 / games)
    }

    fn games(&self) -> u64 {
        self.lengths.iter().sum::<u64>() + self.cut_short
    }

    /// With Student's interval. One game says nothing of the spread, so its error is the limit.
    fn mean(&self, Sums(sum, squares): Sums) -> Figure {
        let games = self.games() as f64;
        let error = if self.games() == 1 {
            self.limit.into()
        } else {
            let scatter = (u128::from(self.games()) * squares - sum * sum) as f64;
            student(games - 1.0) * (scatter / (games - 1.0)).sqrt() / games
        };
        Figure { lower_bound: self.cut_short > 0, ..Figure::within(sum as f64 / games, error) }
    }
}

impl Sums {
    #[inline]
    fn with(self, value: u64, times: u64) -> Sums {
        let times = u128::from(times);
        Sums(self.0 + u128::from(value) * times, self.1 + u128::from(value * value) * times)
    }
}

#[inline]
fn count(counts: &mut Vec<u64>, index: usize, games: u64) {
    if index >= counts.len() {
        counts.resize(index + 1, 0);
    }
    counts[index] += games;
}

/// What stands for [`Z`] when the spread is itself estimated, to within 2 %: Fisher's expansion,
/// with a last term that makes it right for one degree of freedom.
fn student(freedom: f64) -> f64 {
    Z + [3.0, 2.556, 2.823, 2.372].iter().fold(0.0, |sum, term| (sum + term) / freedom)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(lengths: &[u32]) -> Tally {
        let mut tally = Tally::new(100);
        lengths.iter().for_each(|&length| tally.note_end(length));
        tally
    }

    #[test]
    fn a_few_games_get_students_interval() {
        // The standard error is √2, and the tables give 2.776 for four degrees of freedom.
        let mean = tally(&[2, 4]).merged(tally(&[6, 8, 10])).mean_length();
        assert_eq!(mean.value, Some(6.0));
        assert!((mean.error / 2_f64.sqrt() - 2.776).abs() < 0.01);
        assert!((tally(&[1, 3]).mean_length().error - 12.706).abs() < 0.01);
        assert_eq!(tally(&[7]).mean_length().error, 100.0);
    }

    #[test]
    fn a_share_of_none_is_not_certain() {
        let hundred = tally(&[1; 100]);
        assert!((hundred.share(0).error - 0.0370).abs() < 1e-4);
        assert!((hundred.share(50).error - 0.0962).abs() < 1e-4);
    }
}
