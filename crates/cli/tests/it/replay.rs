use std::path::Path;

use serde_json::{Value, json};

use crate::charts::{AWKWARD_NAME, awkward_board, file};
use crate::run::{output, recre};

fn drive(game: &[&str]) -> Option<Value> {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("partie.html");
    output(&[&["replay"], game, &["-o", page.to_str().unwrap()]].concat());
    let seen = test_support::in_browser(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/it/browser/replay.mjs"),
        &[page],
    )?;

    let trace = output(&[&["play"], game, &["--trace"]].concat());
    for (step, state) in seen["forward"].as_array().unwrap().iter().zip(trace.lines()) {
        assert_eq!((&step["box"], &step["matched"]), (&json!(state), &json!(true)));
    }
    assert_eq!(seen["start"]["box"], "game:start");
    assert_eq!(seen["back"], seen["forward"][13]);
    assert_eq!(
        (&seen["end"]["box"], &seen["lastOutput"]["box"]),
        (&json!("game:end"), &json!("game.end"))
    );
    assert_eq!(seen["end"]["transcript"], output(&[&["play"], game].concat()));
    assert_eq!(seen["home"], seen["start"]);
    assert_eq!(seen["paused"], "false");
    Some(seen)
}

#[test]
fn the_page_follows_the_goose_and_keeps_a_name_as_text() {
    let rules = file(&awkward_board());
    let Some(seen) =
        drive(&["goose", "--dice", &"6 ".repeat(10), "--rules", rules.path().to_str().unwrap()])
    else {
        return;
    };
    assert_eq!(
        [&seen["start"], &seen["forward"][14], &seen["end"]].map(|it| &it["picked"][0]),
        ["0", "12", "63"]
    );
    assert!(seen["chartText"].as_str().unwrap().contains(AWKWARD_NAME));
    assert!(seen["end"]["transcript"].as_str().unwrap().contains(AWKWARD_NAME));
}

#[test]
fn the_page_follows_the_other_games() {
    drive(&["onze", "--seed", "12", "--lang", "en"]);
    let Some(duel) = drive(&["duel", "--seed", "2"]) else { return };
    assert_eq!(duel["end"]["picked"][0], "Bob");
}

#[test]
fn an_endless_game_gives_a_page_of_bounded_size_that_says_so() {
    let (rules, page) = (file("dice = 3"), file(""));
    let (status, _, hint) = recre(&[
        "replay",
        "duel",
        "--seed",
        "1",
        "--rules",
        rules.path().to_str().unwrap(),
        "-o",
        page.path().to_str().unwrap(),
    ]);
    let html = std::fs::read_to_string(page.path()).unwrap();
    assert!(
        status == 0
            && hint.contains("20000 étapes")
            && html.contains("20000 étapes")
            && html.len() < 2_000_000
    );
}
