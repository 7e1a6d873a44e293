use assert_cmd::cargo::cargo_bin_cmd;
use dice_duel::{DiceDuel, Rules, TURN_LIMIT};
use game_core::{Chance, Game, Lang, Record};

/// The output that the assignment requires.
const WORKED_EXAMPLE: &str = include_str!("worked_example.txt");

fn worked_example_rolls() -> String {
    WORKED_EXAMPLE
        .lines()
        .filter_map(|line| line.split_once(": ["))
        .map(|(_, dice)| dice.replace(']', " "))
        .collect()
}

fn play(arguments: &[&str]) -> String {
    let output = cargo_bin_cmd!("dice-duel").args(arguments).assert().success();
    String::from_utf8(output.get_output().stdout.clone()).unwrap()
}

#[test]
fn the_worked_example_is_replayed_byte_for_byte() {
    let rolls = worked_example_rolls();
    assert_eq!(play(&["--dice", &rolls]), WORKED_EXAMPLE);
    for lang in ["fr", "en"] {
        insta::assert_snapshot!(
            format!("worked_example_{lang}"),
            play(&["--dice", &rolls, "--lang", lang])
        );
    }
    insta::assert_snapshot!("json", play(&["--dice", &rolls, "--json"]));
}

#[test]
fn a_duel_that_bob_wins() {
    for lang in Lang::ALL {
        let transcript = DiceDuel::transcript(&Rules::default(), Chance::seeded(2), lang).unwrap();
        insta::assert_snapshot!(format!("bob_wins_{}", lang.code()), transcript);
    }
}

#[test]
fn a_seed_throws_the_same_dice_for_ever() {
    // Worked out apart from the project, from the published generator.
    assert!(play(&["--seed", "42"]).starts_with("Alice: [5, 2, 6, 5, 5, 4, 1, 4, 2, 6]\n"));
    assert!(
        play(&["--seed", &u64::MAX.to_string()])
            .starts_with("Alice: [3, 6, 6, 2, 4, 3, 6, 3, 4, 6]\n")
    );
}

#[test]
fn de_is_elided_before_a_vowel() {
    for expected in
        ["d'Émile", "d'Ulysse", "d'inès", "d'Œdipe", "d'Yves", "de Yasmine", "de Zoé", "de 李"]
    {
        let mut rules = Rules::default();
        rules.players = vec![expected.trim_start_matches("d'").trim_start_matches("de ").into()];
        let transcript = DiceDuel::transcript(&rules, Chance::seeded(0), Lang::Fr).unwrap();
        assert!(
            transcript.contains(&format!("\nLe nombre de points {expected} est: ")),
            "{transcript}"
        );
    }
}

#[test]
fn a_duel_that_never_ends_stops_and_says_why() {
    let mut rules = Rules::default();
    rules.dice = 3;
    let outcome = DiceDuel::play(&rules, &mut Record::new(Chance::seeded(1))).unwrap();
    assert_eq!((outcome.winner, outcome.turns), (None, TURN_LIMIT));
    let transcript = DiceDuel::transcript(&rules, Chance::seeded(1), Lang::Fr).unwrap();
    assert!(transcript.contains("limite de 10000 tours : personne n'a atteint 5 points"));
}
