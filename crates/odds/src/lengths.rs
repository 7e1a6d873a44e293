//! The distribution of a game's length.

use serde::{Serialize, Serializer};

/// Sums of rounded chances may fall this far short of a level that they reach exactly.
const ROUNDING: f64 = 1e-12;
/// JSON lists the chances of this many lengths at most.
const MOST_LISTED: usize = 10_000;

/// How long a game lasts: in turns or, for onze, in cards drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct Lengths {
    shortest: Option<u64>,
    /// By length, from 0, as far as the computation went.
    chances: Vec<f64>,
    /// The chance of the games that have no length: endless, or cut short in a simulation.
    unfinished: f64,
}

impl Lengths {
    /// The shortest game that is possible or, in a simulation, that was played to its end.
    pub fn shortest(&self) -> Option<u64> {
        self.shortest
    }

    /// The chance that a game has exactly this length; 0 past the [`horizon`](Lengths::horizon).
    pub fn chance(&self, length: u64) -> f64 {
        self.chances.get(length as usize).copied().unwrap_or_default()
    }

    /// The greatest length whose chance was worked out.
    pub fn horizon(&self) -> u64 {
        self.chances.len().saturating_sub(1) as u64
    }

    /// The chance that a game is not over after `length`, or after the horizon if that comes first.
    pub fn longer_than(&self, length: u64) -> f64 {
        let over: f64 = self.chances.iter().take((length as usize).saturating_add(1)).sum();
        (1.0 - over).max(0.0)
    }

    /// The least length by which this `share` of the games is over: 0.5 gives the median.
    /// `None` if it is past the horizon, or if too many games never end.
    pub fn quantile(&self, share: f64) -> Option<u64> {
        let mut over = 0.0;
        let reached = self.chances.iter().position(|chance| {
            over += chance;
            over > 0.0 && over >= share * (1.0 - ROUNDING)
        });
        reached.map(|length| length as u64)
    }

    pub(crate) fn new(shortest: Option<u64>, chances: Vec<f64>, unfinished: f64) -> Lengths {
        Lengths { shortest, chances, unfinished }
    }

    pub(crate) fn unfinished(&self) -> f64 {
        self.unfinished
    }

    /// The chance of all the lengths up to the horizon.
    pub(crate) fn known(&self) -> f64 {
        self.chances.iter().sum()
    }
}

impl Serialize for Lengths {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json<'a> {
            shortest: Option<u64>,
            median: Option<u64>,
            percentile_99: Option<u64>,
            chances: &'a [f64],
            longer: f64,
        }
        let listed = self.shortest.and_then(|shortest| self.chances.get(shortest as usize..));
        let listed = listed.unwrap_or_default();
        let last = listed.iter().take(MOST_LISTED).rposition(|&chance| chance > 0.0);
        let chances = &listed[..last.map_or(0, |last| last + 1)];
        Json {
            shortest: self.shortest,
            median: self.quantile(0.5),
            percentile_99: self.quantile(0.99),
            chances,
            longer: (1.0 - chances.iter().sum::<f64>()).max(0.0),
        }
        .serialize(serializer)
    }
}
