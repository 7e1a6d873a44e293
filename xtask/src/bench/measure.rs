//! Times whole processes, and weighs them.

use std::process::{Command, Stdio};
use std::time::Instant;

use game_core::Result;

use crate::project::failure;

/// The best of several runs of one command.
pub(super) struct Timing {
    /// Wall-clock time, from start to exit.
    pub(super) seconds: f64,
    /// What it wrote on standard output, so that its answer can be checked.
    pub(super) output: String,
}

/// Runs the commands in turn, `rounds` times over, and keeps the fastest run of each.
///
/// Taking turns spreads any disturbance over all of them, and the fastest is the least disturbed.
pub(super) fn race<const N: usize>(
    rounds: u32,
    mut commands: [&mut Command; N],
) -> Result<[Timing; N]> {
    let mut best = [(); N].map(|()| Timing { seconds: f64::INFINITY, output: String::new() });
    for _ in 0..rounds {
        for (command, best) in commands.iter_mut().zip(&mut best) {
            let timing = time(command)?;
            if timing.seconds < best.seconds {
                *best = timing;
            }
        }
    }
    Ok(best)
}

/// Runs `command` once. It must succeed; its standard error is shown only if it does not.
pub(super) fn time(command: &mut Command) -> Result<Timing> {
    let start = Instant::now();
    let ended = command
        .stdin(Stdio::null())
        .output()
        .map_err(|error| failure(format!("cannot run {command:?}: {error}")))?;
    let seconds = start.elapsed().as_secs_f64();
    if !ended.status.success() {
        let complaint = String::from_utf8_lossy(&ended.stderr);
        return Err(failure(format!("{command:?} ended with {}\n{complaint}", ended.status)));
    }
    Ok(Timing { seconds, output: String::from_utf8_lossy(&ended.stdout).into_owned() })
}

/// The peak resident memory of the largest process that `command` runs, in MB. Needs GNU time.
pub(super) fn peak_megabytes(command: &Command) -> Result<f64> {
    let report = tempfile::NamedTempFile::new()?;
    let mut watched = Command::new("time");
    watched.args(["--format=%M", "--output"]).arg(report.path());
    watched.arg(command.get_program()).args(command.get_args());
    watched.envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
    if let Some(folder) = command.get_current_dir() {
        watched.current_dir(folder);
    }
    time(&mut watched)?;
    let kibibytes = std::fs::read_to_string(report.path())?.trim().parse::<f64>();
    Ok(kibibytes.map_err(|_| failure("`time` is not GNU time"))? * 1024.0 / 1e6)
}
