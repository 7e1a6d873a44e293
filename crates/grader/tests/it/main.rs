//! The grader, through its public interface.

mod onze;
mod rubric;
#[allow(dead_code)]
mod support;
