//! One model a game.

mod duel;
mod goose;
mod onze;
