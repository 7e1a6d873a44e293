//! The judge of `onze`.

mod feedback;
mod mutants;
mod styles;

use std::path::Path;
use std::sync::LazyLock;

use grader::{Grade, Grader, Submission};
use onze::{Onze, Rules};

use crate::support::{self, Edits};

static GRADER: LazyLock<Grader> = LazyLock::new(|| support::grader::<Onze>(&Rules::default()));

/// A file of `samples/onze`, after `edits`.
fn sample(name: &str, edits: Edits<'_>) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/onze");
    let mut source = std::fs::read_to_string(folder.join(format!("{name}.c"))).unwrap();
    for (old, new) in edits {
        assert_eq!(source.matches(old).count(), 1, "{old:?} must occur once in {name}");
        source = source.replace(old, new);
    }
    source
}

fn grade(source: impl Into<Vec<u8>>) -> Grade {
    GRADER.grade(&Submission::new("eleve.c", source)).unwrap()
}
