//! `recre simulate` against a plain C program of each game, and on two threads against one.

use std::path::Path;
use std::process::Command;

use game_core::Result;

use super::odds::{figure, numbers};
use super::{measure, peers, table};
use crate::project::failure;

/// Each game, the figure that its peer prints, and how many games the peer and Récré play: enough
/// for about half a second.
const GAMES: [(&str, &str, u64, u64); 3] = [
    ("onze", "win", 500_000, 3_000_000),
    ("goose", "mean_turns", 1_500_000, 25_000_000),
    ("dice-duel", "mean_turns", 300_000, 40_000_000),
];

pub(super) fn run(recre: &Path) -> Result<String> {
    let rows: Result<Vec<_>> = GAMES.into_iter().map(|game| row(recre, game)).collect();
    let header = ["game", "C", "one thread", "against C", "two threads", "against one"];
    Ok("Millions of games a second:\n\n".to_owned() + &table::markdown(header, &rows?))
}

fn row(recre: &Path, (game, name, theirs, ours): (&str, &str, u64, u64)) -> Result<[String; 6]> {
    let simulate = |threads: &str| {
        let mut command = Command::new(recre);
        command.args(["simulate", game, "--json", "--seed", "1", "--threads", threads]);
        command.args(["--games", &ours.to_string()]);
        command
    };
    let mut peer = Command::new(peers::c_program(game)?);
    peer.arg(theirs.to_string());
    let [c, one, two] = measure::race(5, [&mut peer, &mut simulate("1"), &mut simulate("2")])?;

    let estimate = figure(&one.output, name)?;
    let agrees = |peer: &f64| (peer / estimate - 1.0).abs() < 0.02;
    if !numbers(&c.output).first().is_some_and(agrees) || one.output != two.output {
        return Err(failure(format!("{game}: the three runs do not agree on {name}")));
    }
    let [c, one, two] = [(theirs, c), (ours, one), (ours, two)]
        .map(|(games, run)| games as f64 / run.seconds / 1e6);
    Ok([
        game.to_owned(),
        format!("{c:.2}"),
        format!("{one:.1}"),
        table::ratio(one / c),
        format!("{two:.1}"),
        table::ratio(two / one),
    ])
}
