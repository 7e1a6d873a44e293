//! The judge of `onze`.

mod feedback;
mod mutants;
mod styles;

use std::sync::LazyLock;

use grader::{Grade, Grader, Submission};
use onze::{Onze, Rules};

use crate::support::{self, Edits};

static GRADER: LazyLock<Grader> = LazyLock::new(|| support::grader::<Onze>(&Rules::default()));

/// A sample, after `edits`.
fn sample(name: &str, edits: Edits<'_>) -> String {
    let path = test_support::samples::find("onze", &format!("{name}.c"));
    support::edited_once(name, &std::fs::read_to_string(path).unwrap(), edits)
}

fn grade(source: impl Into<Vec<u8>>) -> Grade {
    GRADER.grade(&Submission::new("eleve.c", source)).unwrap()
}
