//! What a verdict is worth, and what the student is told.

use ::goose::Goose;
use grader::{Behaviour, Grade, Judge, Status, Submission};

use super::learners::sample;
use super::{default_grader, edited};
use crate::support::{Edits, mutant};

const CHART: &[u8] = include_bytes!("../../../../goose/flowcharts/goose.drawio");

fn mark(grade: &Grade, id: &str) -> (Status, Option<f64>) {
    let criterion = grade.criterion(id).unwrap();
    (criterion.status, criterion.points.map(|points| points.value()))
}

#[test]
fn the_model_answer_earns_or_is_proposed_every_point() {
    let Some(grader) = default_grader() else { return };
    let grade =
        grader.grade(&Goose::ASSIGNMENT.model_submission().with("oie.drawio", CHART)).unwrap();
    assert_eq!(grade.behaviour, Behaviour::Correct);
    assert_eq!(mark(&grade, "works"), (Status::Passed, Some(5.0)));
    for (id, points) in [("comments", 8.0), ("flowchart", 5.0), ("originality", 2.0)] {
        assert_eq!(mark(&grade, id), (Status::Review, Some(points)), "{id}");
    }
}

#[test]
fn a_fault_costs_once() {
    let Some(grader) = default_grader() else { return };
    let cases: [(Edits<'_>, _, _); 4] = [
        (&[("pion.position = 30;", "")], Behaviour::Wrong, 4.5),
        (&[("lancerLeDe() == 6", "lancerLeDe() == 5")], Behaviour::Wrong, 4.5),
        (&[("rand() % FACES + 1", "rand() % 7 + 1")], Behaviour::Wrong, 4.25),
        (&[("cout << \"Bienvenue au jeu de l'oie !\" << endl;", "")], Behaviour::Correct, 4.75),
    ];
    for (edits, behaviour, points) in cases {
        let grade = grader.grade(&mutant::<Goose>(edits)).unwrap();
        assert_eq!(
            (grade.behaviour, mark(&grade, "works")),
            (behaviour, (Status::Partial, Some(points))),
            "{edits:?}"
        );
    }
}

#[test]
fn a_menu_that_comes_back_after_the_game_still_counts_as_a_welcome() {
    let Some(grader) = default_grader() else { return };
    let source = edited(&sample("menu.cpp"), &[("cout << \"JEU DE L'OIE\\n\";", "")]);
    let grade = grader.grade(&Submission::new("menu.cpp", source)).unwrap();
    assert_eq!(mark(&grade, "works"), (Status::Passed, Some(5.0)));
}

#[test]
fn a_finding_gives_the_shortest_game_and_where_the_pawn_went() {
    let Some(grader) = default_grader() else { return };
    let grade = grader.grade(&mutant::<Goose>(&[("pion.position = 30;", "")])).unwrap();
    let finding = &grade.criterion("works").unwrap().findings[0];
    assert_eq!(
        finding.message,
        "Avec les dés 5, 6, 6, 6, 6, 6, 6, 1, le pion devrait aller de la case 42 (Labyrinthe) à la \
         case 30 ; il reste en 42."
    );
    assert!(finding.proof.as_ref().unwrap().actual.contains("Case 42."));
}

#[test]
fn a_file_that_does_not_compile_keeps_its_comments() {
    let Some(grader) = default_grader() else { return };
    let grade = grader.grade(&mutant::<Goose>(&[("Pion pion; ", "Pion pion")])).unwrap();
    assert_eq!(
        (grade.behaviour, mark(&grade, "works")),
        (Behaviour::Wrong, (Status::Review, None))
    );
    assert!(mark(&grade, "comments").1.unwrap() > 7.5);
}

#[test]
fn comments_are_counted_by_line_and_must_say_something() {
    let Some(grader) = default_grader() else { return };
    for (source, expected) in [
        ("int a;\nint b = 1; // b = 2;\nchar *c = \"// non\";", (Status::Failed, Some(0.0))),
        ("int a; // la case\nint b;", (Status::Review, Some(4.0))),
        ("/* la case */\nint a;\n#define FIN 63 // le but\n", (Status::Review, Some(8.0))),
        ("int position; // position\nint tour; // int tour", (Status::Review, Some(4.0))),
    ] {
        let grade = grader.grade(&Submission::new("oie.c", source)).unwrap();
        assert_eq!(mark(&grade, "comments"), expected, "{source}");
    }
}

#[test]
fn a_flowchart_is_for_the_teacher_and_none_is_zero() {
    let Some(grader) = default_grader() else { return };
    for (name, expected) in [
        ("notes.txt", (Status::Failed, Some(0.0))),
        ("Algo.PNG", (Status::Review, None)),
        ("algo.pdf", (Status::Review, None)),
        ("damaged.drawio", (Status::Review, None)),
    ] {
        let grade = grader.grade(&Submission::new("oie.cpp", "").with(name, "?")).unwrap();
        assert_eq!(mark(&grade, "flowchart"), expected, "{name}");
    }
}
