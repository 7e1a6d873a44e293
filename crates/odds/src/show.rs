//! Odds for people: the terminal and the handout share their numbers, rows and bins.

mod histogram;
pub(crate) mod numbers;
pub(crate) mod plot;
mod rows;
pub(crate) mod terminal;
