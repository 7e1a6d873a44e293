//! Programs in many styles. They are model-written and model-labelled.

use std::fs;

use grader::{Behaviour, Severity, Submission};

use super::grader;
use crate::support::{faults, summary};

fn sample(name: &str) -> Submission {
    Submission::new(name, fs::read(test_support::samples::find("dice-duel", name)).unwrap())
}

fn assert_labelled(behaviour: Behaviour, label: &str) {
    let Some(grader) = grader() else { return };
    let labels =
        fs::read_to_string(test_support::samples::find("dice-duel", "labels.tsv")).unwrap();
    let rows = labels.lines().map(|line| line.split('\t').collect::<Vec<_>>());
    let rows: Vec<_> = rows.filter(|row| row[1] == label).collect();
    assert!(!rows.is_empty());
    let mut misses = Vec::new();
    for row in rows {
        let grade = grader.grade(&sample(row[0])).unwrap();
        let mut broken = faults(&grade);
        let of_form = [
            "wording",
            "comments",
            "no-assert",
            "no-while",
            "break",
            "calls",
            "functions",
            "lists",
        ];
        broken.retain(|rule| !of_form.contains(&rule.trim_start_matches("duel.")));
        let has_a_reason = grade
            .criterion("works")
            .unwrap()
            .findings
            .iter()
            .any(|it| it.severity == Severity::Doubt);
        let is_explained = match behaviour {
            Behaviour::Wrong => broken == [row[2]],
            Behaviour::Unknown => broken.is_empty() && has_a_reason,
            Behaviour::Correct => broken.is_empty() && !has_a_reason,
        };
        if grade.behaviour != behaviour || !is_explained {
            misses.push(format!("{row:?}\n{}", summary(&grade)));
        }
    }
    assert!(misses.is_empty(), "{}", misses.join("\n\n"));
}

#[test]
fn correct_programs_are_called_correct() {
    assert_labelled(Behaviour::Correct, "correct");
}

#[test]
fn wrong_programs_break_one_rule_the_labelled_one() {
    assert_labelled(Behaviour::Wrong, "wrong");
}

#[test]
fn what_cannot_be_established_is_unknown_with_a_reason() {
    assert_labelled(Behaviour::Unknown, "unknown");
}

#[test]
fn a_file_gets_the_same_grade_every_time() {
    let Some(grader) = grader() else { return };
    for name in ["petit.py", "die_rounded.py", "drawn_for_first.py"] {
        assert_eq!(grader.grade(&sample(name)).unwrap(), grader.grade(&sample(name)).unwrap());
    }
}

#[test]
fn a_fault_is_shown_by_the_shortest_game() {
    let Some(grader) = grader() else { return };
    for (name, throws, expected, actual) in [
        ("petit.py", 1, "Le nombre de points d'Alice est: 1", "Le nombre de points d'Alice est: 0"),
        (
            "ten_sixes_forgotten.py",
            1,
            "Le nombre de points d'Alice est: 1",
            "Le nombre de points d'Alice est: 0",
        ),
        ("dasilva.py", 2, "Le nombre de points de Bob est: 1", "Le nombre de points de Bob est: 2"),
        ("faure.py", 9, "Alice a gagné", "Bob: ["),
    ] {
        let grade = grader.grade(&sample(name)).unwrap();
        let finding = &grade.criterion("works").unwrap().findings[0];
        let proof = finding.proof.as_ref().unwrap();
        assert_eq!((proof.game.lines().count(), &*proof.expected), (throws, expected), "{name}");
        assert!(proof.actual.starts_with(actual) && finding.line.is_some(), "{finding:?}");
    }
}
