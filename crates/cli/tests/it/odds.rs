//! `recre odds` and `recre simulate`.

use serde_json::{Value, json};

use crate::run::{output, recre};

fn figures(arguments: &[&str]) -> Value {
    serde_json::from_str::<Value>(&output(arguments)).unwrap()["figures"].take()
}

#[test]
fn both_commands_give_each_games_figures_and_agree() {
    for (game, names) in [
        ("onze", ["win", "mean_drawn"]),
        ("duel", ["first_player_wins", "mean_turns"]),
        ("oie", ["mean_turns", "mean_rolls"]),
    ] {
        let exact = figures(&["odds", game, "--json"]);
        let estimated = figures(&["simulate", game, "--games", "1e5", "--seed", "3", "--json"]);
        for name in names {
            let number = |figures: &Value, field: &str| figures[name][field].as_f64().unwrap();
            let distance = (number(&exact, "value") - number(&estimated, "value")).abs();
            assert!(distance < 2.0 * number(&estimated, "error"), "{game} {name}");
            assert!(number(&exact, "error") < 1e-12 && estimated[name]["exact"].is_null());
        }
    }
}

#[test]
fn a_variant_is_drawn_and_its_infinite_mean_is_null() {
    let folder = tempfile::tempdir().unwrap();
    let [rules, plot] = ["rules.toml", "plot.svg"].map(|name| folder.path().join(name));
    std::fs::write(&rules, "dice = 3").unwrap();
    let [rules, path] = [&rules, &plot].map(|path| path.to_str().unwrap());
    let figures = figures(&["odds", "duel", "--rules", rules, "--plot", path, "--json"]);
    assert_eq!(figures["mean_turns"], json!({"value": null, "exact": null, "error": 0.0}));
    assert!(std::fs::read_to_string(plot).unwrap().contains("ne jamais finir"));
}

#[test]
fn a_fresh_seed_is_shown_and_plays_the_same_again() {
    let (_, first, hint) = recre(&["simulate", "goose", "--games", "20_000"]);
    let seed = hint.split_whitespace().last().unwrap();
    let again = ["simulate", "goose", "--games", "20 000", "--threads", "3", "--seed", seed];
    assert_eq!(output(&again), first);
    assert!(first.contains("31,8302") && !first.contains('\u{1b}'), "{first}");
}

#[test]
fn impossible_counts_are_refused() {
    for games in ["0", "-5", "1.5", "1e13", "1e99", "beaucoup"] {
        let (status, _, error) = recre(&["simulate", "onze", "--games", games]);
        assert!(status == 2 && error.contains("de 1 à 1e12"), "{games}: {error}");
    }
    assert_eq!(recre(&["simulate", "onze", "--games", "1", "--threads", "0"]).0, 2);
}
