use std::path::Path;

use dice_duel::{DiceDuel, Rules};
use game_core::{Game, Lang};

fn parse(toml: &str) -> Result<Rules, String> {
    DiceDuel::parse_rules(toml, Path::new("r.toml"))
        .map_err(|error| error.message(Lang::En).to_owned())
}

#[test]
fn a_stored_file_opens_and_is_written_back_whole() {
    let rules = parse(
        r#"game = "dice-duel"
           players = ["Zoé", "L'\"as\" \\", "Bob"]
           dice = 4
           faces = 8
           gain_at = 3
           target = 2"#,
    )
    .unwrap();
    assert_eq!(rules.players, ["Zoé", "L'\"as\" \\", "Bob"]);
    assert_eq!((rules.dice, rules.faces, rules.gain_at, rules.target), (4, 8, 3, 2));
    for lang in Lang::ALL {
        assert_eq!(parse(&DiceDuel::rules_file(&rules, lang)).as_ref(), Ok(&rules));
    }
    assert_eq!(parse("game = 'duel'"), Ok(Rules::default()));
}

#[test]
fn senseless_rules_are_refused_by_line() {
    for (toml, expected) in [
        ("\ndice = 1", "line 2: nobody can score: `gain_at` (2) is more than `dice` (1)"),
        ("gain_at = 0", "line 1: `gain_at` is 0, but must be between 1 and 100"),
        ("players = []", "line 1: `players` must give 1 to 40 names, not 0"),
        ("players = [\n'Al',\n'Al']", "line 3: two players are called \"Al\""),
        ("players = ['Al', ' ']", "line 1: this name is empty"),
        (
            "players = [\"\\u001b[2J\"]",
            "line 1: this name holds a line break or a control character",
        ),
    ] {
        assert_eq!(parse(toml).unwrap_err(), format!("r.toml, {expected}"));
    }
}
