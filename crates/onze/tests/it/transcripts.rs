use assert_cmd::cargo::cargo_bin_cmd;
use game_core::{Chance, Game, Lang, Record};
use onze::{Onze, Rules};

/// Worked out apart from the project, from the published generator.
const DECK_OF_SEED_42: &str = "4 4 11 9 13 2 6 8 10 2 11 10 6 3 3 8 8 2 7 12 7 1 8 7 10 4 \
                               12 3 13 11 13 1 2 6 5 12 12 7 10 11 3 9 5 6 1 9 5 4 9 1 13 5";

fn play(arguments: &[&str]) -> String {
    let output = cargo_bin_cmd!("onze").args(arguments).assert().success();
    String::from_utf8(output.get_output().stdout.clone()).unwrap()
}

fn refusal(deck: &str) -> String {
    let output = cargo_bin_cmd!("onze").args(["--deck", deck]).assert().code(2).stdout("");
    String::from_utf8(output.get_output().stderr.clone()).unwrap()
}

#[test]
fn a_won_game() {
    for lang in Lang::ALL {
        let transcript = Onze::transcript(&Rules::default(), Chance::seeded(12), lang).unwrap();
        insta::assert_snapshot!(format!("won_{}", lang.code()), transcript);
    }
}

#[test]
fn a_lost_game() {
    for lang in Lang::ALL {
        let transcript = Onze::transcript(&Rules::default(), Chance::seeded(3), lang).unwrap();
        insta::assert_snapshot!(format!("lost_{}", lang.code()), transcript);
    }
}

#[test]
fn a_seed_deals_the_same_deck_for_ever() {
    let deck = onze::build_deck(&Rules::default(), &mut Record::new(Chance::seeded(42))).unwrap();
    let from_top: Vec<String> =
        deck.cards().iter().rev().map(|card| card.value().to_string()).collect();
    assert_eq!(from_top.join(" "), DECK_OF_SEED_42);
}

#[test]
fn a_given_deck_plays_like_the_seed_that_deals_it() {
    assert_eq!(play(&["--deck", DECK_OF_SEED_42]), play(&["--seed", "42"]));
    insta::assert_snapshot!("json", play(&["--deck", DECK_OF_SEED_42, "--json"]));
}

#[test]
fn a_bad_deck_is_named_precisely() {
    assert_eq!(
        refusal(&DECK_OF_SEED_42.replacen('4', "1", 1)),
        "erreur : --deck : chaque valeur doit figurer 4 fois, or il y en a 5 de valeur 1 (As), 3 de valeur 4\n"
    );
    assert!(refusal(&DECK_OF_SEED_42[2..]).contains("il faut 52 cartes, pas 51"));
    assert!(refusal("1,2,14").contains("la carte n° 3 vaut « 14 »"));
}
