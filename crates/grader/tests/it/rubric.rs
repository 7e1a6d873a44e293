use dice_duel::{DiceDuel, Rules};
use game_core::Lang;
use grader::{Grader, Options, Points, Rubric, Status, handout};

use crate::support::mutant;

/// A teacher's file in format 1, which every later release must read.
const STORED: &str = r#"
version = 1
game = "Duel"

[penalties]
late = "0,5"

[[criteria]]
id = "Works"
points = 8
parts = [{ id = "gain", points = 1 }, { id = "loss", points = "3", title = "la perte" }]

[[criteria]]
id = "loops"
Title = { fr = "Sans break" }
points = "1,5"
manual = true

[[criteria]]
id = "oral"
title = "Présentation"
points = 0.5
manual = true
"#;

fn load(toml: &str) -> Result<Rubric, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("rubric.toml");
    std::fs::write(&path, toml).unwrap();
    Rubric::load_for::<DiceDuel>(&path).map_err(|error| error.message(Lang::En).to_owned())
}

#[test]
fn the_duel_is_out_of_twenty_with_both_penalties() {
    let rubric = Rubric::of::<DiceDuel>().unwrap();
    assert_eq!((rubric.criteria.len(), rubric.out_of()), (10, Points::new(20.0)));
    assert_eq!(rubric.penalties.late, Points::new(1.0));
    assert_eq!(rubric.penalties.copy, Points::new(10.0));
    for lang in Lang::ALL {
        assert_eq!(load(&handout::rubric_file::<DiceDuel>(lang)).as_ref(), Ok(&rubric));
    }
}

#[test]
fn a_stored_rubric_opens_whole_and_sets_the_marks() {
    let rubric = load(STORED).unwrap();
    assert_eq!((rubric.penalties.late, rubric.penalties.copy), (Points::new(0.5), Points::ZERO));
    if !test_support::needs("python3") {
        return;
    }
    let mut options = Options::default();
    options.no_sandbox = true;
    let grader = Grader::new::<DiceDuel>(&Rules::default(), rubric, options).unwrap();
    let grade = grader.grade(&mutant::<DiceDuel>(&[("return -1", "return 0")])).unwrap();
    let marks =
        grade.criteria.iter().map(|it| (&*it.title, it.status, it.points.map(Points::value)));
    assert_eq!(
        marks.collect::<Vec<_>>(),
        [
            ("Fonctionnement", Status::Partial, Some(2.0)),
            ("Sans break", Status::Review, Some(1.5)),
            ("Présentation", Status::Review, None),
        ]
    );
    assert_eq!(
        [grade.mark(), grade.pending(), grade.out_of()].map(Points::value),
        [2.0, 2.0, 10.0]
    );
}

#[test]
fn a_senseless_rubric_is_refused_by_line() {
    for (old, new, expected) in [
        ("version = 1", "version = 2", "line 2: this rubric is in format 2"),
        ("\"Duel\"", "\"goose\"", "line 3: this is the rubric of the game \"goose\""),
        ("\"0,5\"", "-1", "line 6: `late` must be between 0 and 1000"),
        ("\"Works\"", "\"work\"", "line 9: unknown criterion `work`"),
        ("\"gain\"", "\"gains\"", "line 11: the criterion `Works` has no part `gains`"),
        ("\"loops\"", "\"works\"", "line 14: `works` is listed twice"),
        ("points = 8", "points = \"huit\"", "line 10: `points` is \"huit\", but must be a number"),
        ("points = 8", "points = nan", "line 10: `points` is nan"),
        ("points = 8", "point = 8", "line 10: unknown key `point`; did you mean `points`?"),
        (STORED, "", "this rubric has no points"),
    ] {
        let error = load(&STORED.replace(old, new)).unwrap_err();
        assert!(error.contains(expected), "{error}");
    }
}
