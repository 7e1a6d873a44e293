//! The goose judge.

mod learners;
mod marks;
mod mutants;
mod variants;

use ::goose::{Goose, Rules};
use grader::{Behaviour, Grade, Grader, Submission};

use crate::support::{self, Edits};

fn has_compilers() -> bool {
    test_support::needs("gcc") && test_support::needs("g++")
}

fn default_grader() -> Option<Grader> {
    has_compilers().then(|| support::grader::<Goose>(&Rules::default()))
}

/// `source` after `edits`, each of which must apply.
fn edited(source: &str, edits: Edits<'_>) -> String {
    edits.iter().fold(source.to_owned(), |source, (old, new)| {
        assert!(source.contains(old), "{old:?} is not in the source");
        source.replace(old, new)
    })
}

/// The verdict in a word: `correct`, `unknown`, or the rules broken, the flowchart and the comments
/// aside.
fn verdict(grade: &Grade) -> String {
    let mut works = grade.clone();
    works.criteria.retain(|criterion| criterion.id == "works");
    match grade.behaviour {
        Behaviour::Correct => "correct".into(),
        Behaviour::Unknown => "unknown".into(),
        Behaviour::Wrong => support::faults(&works).join(" ").replace("goose.", ""),
    }
}

/// Grades them all, and shows every miss at once.
fn assert_verdicts(grader: &Grader, cases: impl IntoIterator<Item = (String, Submission, String)>) {
    let mut misses = Vec::new();
    for (label, submission, expected) in cases {
        let grade = grader.grade(&submission).unwrap();
        if verdict(&grade) != expected {
            misses.push(format!("{label}: expected {expected}\n{}", support::summary(&grade)));
        }
    }
    assert!(misses.is_empty(), "{} misses:\n\n{}", misses.len(), misses.join("\n\n"));
}
