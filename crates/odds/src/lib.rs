//! How often do I win, and how long does it last?
//!
//! Each game is a [`Model`]. Give it any rules, and it works the answer out:
//!
//! ```
//! use odds::{Model, Quantity};
//!
//! let mut rules = onze::Rules::default();
//! (rules.hand, rules.suits) = (5, 1);
//! let odds = onze::Onze::odds(&rules)?;
//! assert_eq!(odds.figures[&Quantity::Win].exact.as_deref(), Some("415/1287"));
//! # Ok::<(), game_core::Error>(())
//! ```
//!
//! Or it plays many games, and estimates the same figures:
//!
//! ```
//! use odds::{Model, Plan, Quantity};
//!
//! let simulation = goose::Goose::simulate(&goose::Rules::default(), Plan::new(100_000, 7))?;
//! let turns = &simulation.estimates.figures[&Quantity::MeanTurns];
//! assert!((turns.value.unwrap() - 31.83).abs() < 2.0 * turns.error);
//! # Ok::<(), game_core::Error>(())
//! ```
//!
//! # Finding your way
//!
//! `models` holds one module a game, which takes the rules from that game's own code. The general
//! methods know no game: `chain` solves absorbing Markov chains, `bounds` is arithmetic that keeps
//! track of its rounding, `lottery` draws with exact weights, and `simulation` spreads games over
//! threads. `show` turns the resulting [`Odds`] into text and SVG.

mod bounds;
mod chain;
mod figure;
mod lengths;
mod lottery;
mod models;
mod report;
mod show;
mod simulation;

use game_core::{Game, Result};

pub use figure::{Figure, Quantity};
pub use lengths::Lengths;
pub use report::{Odds, PlayerOdds, SquareOdds};
pub use simulation::{Plan, Simulation};

/// A game whose odds can be worked out and estimated. The rules must pass their own check.
pub trait Model: Game {
    /// The figures, each exact or within a proven bound. A variant that is too large is refused.
    fn odds(rules: &Self::Rules) -> Result<Odds>;

    /// Plays games in constant memory. The figures depend on the plan's seed, not on its threads.
    fn simulate(rules: &Self::Rules, plan: Plan<'_>) -> Result<Simulation>;
}
