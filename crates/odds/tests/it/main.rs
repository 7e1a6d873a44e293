//! The odds against published figures, against other methods, and at the limits of the rules.

mod agreement;
mod duel;
mod goose_game;
mod onze_game;
mod pictures;
mod simulation;
mod support;
