//! The project's chores, run as `cargo xtask`. They speak English, to developers.

mod dist;
mod project;

use std::process::ExitCode;

use clap::Parser;
use game_core::Lang;

/// The project's chores.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build an archive of the binary, its man pages and its completions.
    Dist,
}

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Dist => dist::run(),
    };
    outcome.map_or_else(|error| error.report(Lang::En), |()| ExitCode::SUCCESS)
}
