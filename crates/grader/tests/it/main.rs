//! The grader, through its public interface.

mod duel;
mod goose;
mod onze;
mod rubric;
mod sources;
mod support;
