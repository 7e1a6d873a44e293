//! The grader, through its public interface.

mod duel;
mod onze;
mod rubric;
mod sources;
mod support;
