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
    let mut source =
        std::fs::read_to_string(test_support::samples::find("onze", &format!("{name}.c"))).unwrap();
    for (old, new) in edits {
        assert_eq!(source.matches(old).count(), 1, "{old:?} must occur once in {name}");
        source = source.replace(old, new);
    }
    source
}

fn grade(source: impl Into<Vec<u8>>) -> Grade {
    GRADER.grade(&Submission::new("eleve.c", source)).unwrap()
}
