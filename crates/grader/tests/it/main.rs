//! The grader, through its public interface.

mod rubric;
#[allow(dead_code)]
mod support;
