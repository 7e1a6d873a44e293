//! `recre odds` against icepool and, for onze, against a million games played in C.

use std::path::Path;
use std::process::Command;

use game_core::Result;

use super::{measure, peers, table};
use crate::project::failure;

pub(super) fn run(recre: &Path) -> Result<String> {
    let python = peers::python_package("icepool", "2.1.3")?.join("python");
    let icepool = |script: &str| {
        let mut command = Command::new(&python);
        command.arg(peers::source(script));
        command
    };
    let mut million_games = Command::new(peers::c_program("onze")?);
    million_games.arg("1000000");

    let duel = ["first_player_wins", "mean_turns"];
    let rows = [
        row(recre, "goose", &["mean_turns"], ("icepool", icepool("icepool_goose.py")), 1e-12)?,
        row(recre, "dice-duel", &duel, ("icepool", icepool("icepool_duel.py")), 1e-12)?,
        row(recre, "onze", &["win"], ("1,000,000 games in C", million_games), 2e-3)?,
    ];
    Ok(table::markdown(["game", "peer", "peer's time", "recre odds", "ratio", "memory"], &rows))
}

/// The value of one figure in what `--json` printed.
pub(super) fn figure(json: &str, name: &str) -> Result<f64> {
    let printed: serde_json::Value = serde_json::from_str(json).unwrap_or_default();
    printed["figures"][name]["value"]
        .as_f64()
        .ok_or_else(|| failure(format!("no {name} in {json}")))
}

/// The numbers that a peer printed.
pub(super) fn numbers(output: &str) -> Vec<f64> {
    output.split_whitespace().filter_map(|word| word.parse().ok()).collect()
}

/// Races one peer, which must print the figures called `names` to within `tolerance`.
fn row(
    recre: &Path,
    game: &str,
    names: &[&str],
    (peer_name, mut peer): (&str, Command),
    tolerance: f64,
) -> Result<[String; 6]> {
    let mut odds = Command::new(recre);
    odds.args(["odds", game, "--json"]);
    let [theirs, ours] = measure::race(5, [&mut peer, &mut odds])?;
    for (place, name) in names.iter().enumerate() {
        let value = figure(&ours.output, name)?;
        if !numbers(&theirs.output).get(place).is_some_and(|it| (it - value).abs() < tolerance) {
            return Err(failure(format!("{name} is {value}, but the peer says {}", theirs.output)));
        }
    }
    Ok([
        game.to_owned(),
        peer_name.to_owned(),
        table::duration(theirs.seconds),
        table::duration(ours.seconds),
        table::ratio(theirs.seconds / ours.seconds),
        format!("{:.0} MB", measure::peak_megabytes(&odds)?),
    ])
}
