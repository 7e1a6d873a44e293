use assert_cmd::cargo::cargo_bin_cmd;
use game_core::{Chance, Game, Lang, Record};
use goose::{Effect, Finish, Goose, Rules, Square, TURN_LIMIT};

const EVERY_SPECIAL_SQUARE: &str = "6 6 1 6 6 2 6 6 5 6 5 6 5 3 6 6 6 6 5 6 6 6 5 6 6 6 6";

fn play(arguments: &[&str]) -> String {
    let output = cargo_bin_cmd!("goose").args(arguments).assert().success();
    String::from_utf8(output.get_output().stdout.clone()).unwrap()
}

#[test]
fn a_game_that_meets_all_six_special_squares() {
    for lang in ["fr", "en"] {
        insta::assert_snapshot!(
            format!("six_squares_{lang}"),
            play(&["--dice", EVERY_SPECIAL_SQUARE, "--lang", lang])
        );
    }
    insta::assert_snapshot!("json", play(&["--dice", EVERY_SPECIAL_SQUARE, "--json"]));
}

#[test]
fn the_other_two_finishes() {
    for (finish, rolls) in [(Finish::Exact, [5, 5, 3]), (Finish::Bounce, [5, 5, 2])] {
        let mut rules = Rules::default();
        (rules.last, rules.finish, rules.squares) = (8, finish, Vec::new());
        let transcripts =
            Lang::ALL.map(|lang| Goose::transcript(&rules, Chance::dice(&rolls), lang).unwrap());
        insta::assert_snapshot!(format!("{finish:?}").to_lowercase(), transcripts.join("\n"));
    }
}

#[test]
fn a_seed_plays_the_same_game_for_ever() {
    // Worked out apart from the project, from the published generator.
    let rolls = "2,3,3,1,3,1,6,6,2,1,2,1";
    let start = cargo_bin_cmd!("goose").args(["--dice", rolls]).output().unwrap().stdout;
    assert!(start.len() > 500 && play(&["--seed", "0"]).as_bytes().starts_with(&start));
    assert!(
        play(&["--seed", "42", "--json"])
            .ends_with("{\"event\":\"end\",\"turns\":16,\"rolls\":16}\n")
    );
}

#[test]
fn a_board_that_takes_centuries_stops_and_says_why() {
    let mut rules = Rules::default();
    rules.squares =
        (1..63).filter(|at| at % 6 != 0).map(|at| Square::new(at, None, Effect::Goto(0))).collect();
    let mut record = Record::new(Chance::seeded(1));
    let outcome = Goose::play(&rules, &mut record).unwrap();
    assert_eq!((outcome.cut_short, outcome.turns), (true, TURN_LIMIT));
    let last_words = Goose::words(&rules, record.events().last().unwrap(), Lang::En).unwrap();
    assert!(last_words.contains("stopped at the limit of 100000 turns"));
}
