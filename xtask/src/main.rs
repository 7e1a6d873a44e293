//! The project's chores, run as `cargo xtask`. They speak English, to developers.

mod bench;
mod dist;
mod flowcharts;
mod grade;
mod project;

use std::process::ExitCode;

use clap::Parser;
use game_core::Lang;

/// The project's chores.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Measure speed and memory against peers.
    Bench(bench::Arguments),
    /// Build an archive of the binary, its man pages and its completions.
    Dist,
    /// Write each game's flowcharts and pseudo-code under its crate's `flowcharts/`.
    Flowcharts(flowcharts::Arguments),
    /// Print each game's scorecard: its requirements, their tests, and its model answer's points.
    Grade(grade::Arguments),
}

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Bench(arguments) => bench::run(&arguments),
        Task::Flowcharts(arguments) => flowcharts::run(&arguments),
        Task::Grade(arguments) => grade::run(&arguments),
        Task::Dist => dist::run(),
    };
    outcome.map_or_else(|error| error.report(Lang::En), |()| ExitCode::SUCCESS)
}
