//! Finds Python, and has the driver play scripts against a program in the sandbox.

use std::fmt::{Display, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

use dice_duel::Rules;
use game_core::{Error, Result, files, text};
use sandbox::{End, Limits, Program, Sandbox, Scratch};
use syntax::Tree;

use super::chance::binomial;
use super::reading;
use super::run::{Ending, Run};
use crate::Submission;

const OLDEST_MINOR_VERSION: u32 = 9;
/// In turns.
const LONG_FREE_GAME: f64 = 60.0;
const DRIVER: [(&str, &str); 8] = [
    ("start.py", "import recre_main\nrecre_main.start()\n"),
    ("recre_answers.py", include_str!("driver/recre_answers.py")),
    ("recre_asserts.py", include_str!("driver/recre_asserts.py")),
    ("recre_console.py", include_str!("driver/recre_console.py")),
    ("recre_dice.py", include_str!("driver/recre_dice.py")),
    ("recre_habits.py", include_str!("driver/recre_habits.py")),
    ("recre_main.py", include_str!("driver/recre_main.py")),
    ("recre_records.py", include_str!("driver/recre_records.py")),
];

pub(super) struct Python {
    sandbox: Sandbox,
    /// Holds the driver, compiled once for the class. Programs can only read it.
    driver: Scratch,
    minor_version: u32,
    executable: PathBuf,
    libraries: Vec<PathBuf>,
}

/// The chance of one game.
#[derive(Clone, Debug, Default)]
pub(super) struct Script {
    pub(super) seed: u64,
    /// Leaves Python's own generator in place, for a program that seeds it.
    pub(super) hands_off: bool,
    /// How many rolls come before `faces`.
    pub(super) first: usize,
    /// A 0 leaves that roll to the seed.
    pub(super) faces: Vec<u32>,
}

/// All that the driver is told, but for the scripts.
pub(super) struct Request {
    records: String,
    longest_output: usize,
}

impl Python {
    pub(super) fn find(sandbox: Sandbox) -> Result<Python> {
        let driver = sandbox.scratch()?;
        for (name, source) in DRIVER {
            driver.write(name, source)?;
        }
        let described =
            ["python3", "python", "py"].into_iter().find_map(|name| describe(name, &driver));
        let (minor_version, mut paths) = described.ok_or_else(|| {
            Error::failure(text!(
                "il faut Python 3.{OLDEST_MINOR_VERSION} ou plus pour corriger ce jeu : \
                 installez `python3`",
                "grading this game needs Python 3.{OLDEST_MINOR_VERSION} or later: install \
                 `python3`"
            ))
        })?;
        Ok(Python { sandbox, driver, minor_version, executable: paths.remove(0), libraries: paths })
    }

    pub(super) fn minor_version(&self) -> u32 {
        self.minor_version
    }

    /// One run for each script, or fewer if one of them [halts](Ending::halts) the inquiry.
    pub(super) fn play(&self, request: &Request, scripts: &[Script]) -> Result<Vec<Run>> {
        let mut runs: Vec<Run> = Vec::new();
        while runs.len() < scripts.len() && !runs.last().is_some_and(|run| run.ending.halts()) {
            let rest = &scripts[runs.len()..];
            runs.extend(self.launch(request, rest)?.into_iter().take(rest.len()));
        }
        Ok(runs)
    }

    /// At least one run. A limit is held against a game only when that game was the first.
    fn launch(&self, request: &Request, scripts: &[Script]) -> Result<Vec<Run>> {
        let mut input = request.records.clone();
        for Script { seed, hands_off, first, faces } in scripts {
            let faces: String = faces.iter().map(|face| format!(" {face}")).collect();
            record(&mut input, "script", format!("{seed} {} {first}{faces}", u8::from(!hands_off)));
        }
        let mut limits = Limits::default();
        limits.cpu_time = Duration::from_secs(3);
        limits.output = limits.output.max(32 * request.longest_output);

        let scratch = self.sandbox.scratch()?;
        let program = Program::new(&self.executable, &scratch)
            .args(["-S", "-B"])
            .arg(self.driver.path().join("start.py"))
            .env("PYTHONHASHSEED", "0")
            .readable(self.driver.path())
            .limits(limits)
            .input(input);
        let outcome = self.sandbox.run(&self.libraries.iter().fold(program, Program::readable))?;

        let runs = Run::parse_all(&outcome.stdout);
        let ending = match outcome.end {
            _ if !runs.is_empty() => return Ok(runs),
            End::OutOfTime | End::OutOfMemory => Ending::Timeout { line: None },
            End::Exited(status) if status != 0 => return Err(cannot_start(&outcome.stderr)),
            _ => Ending::Lost,
        };
        Ok(vec![Run { ending, ..Run::default() }])
    }
}

impl Request {
    pub(super) fn new(rules: &Rules, submission: &Submission, program: &Tree) -> Request {
        // Room for our longest game, even when it is printed all at once and wordily.
        let turns = (rules.players.len() * (4 * rules.target as usize + 10)).max(250);
        let longest_output = turns * (200 + 6 * rules.dice as usize);

        let mut records = String::new();
        record(&mut records, "source", program.source());
        record(&mut records, "rules", format!("{} {} {}", rules.dice, rules.faces, rules.target));
        record(&mut records, "longest_output", longest_output);
        rules.players.iter().for_each(|player| record(&mut records, "player", player));
        reading::compared_words(program).for_each(|word| record(&mut records, "word", word));
        if may_never_end(rules) {
            record(&mut records, "may_never_end", "");
        }
        if reading::catches_assertions(program) {
            record(&mut records, "catches_errors", "");
        }
        for companion in &submission.companions {
            if let Some(name) = companion.name.strip_suffix(".py")
                && companion.bytes.len() <= Submission::MAX_BYTES
            {
                record(&mut records, "module_name", name);
                record(&mut records, "module", files::decode(&companion.bytes));
            }
        }
        Request { records, longest_output }
    }
}

/// Whether scores rise so slowly, if at all, that a game left to chance must be cut short.
fn may_never_end(rules: &Rules) -> bool {
    let gain: f64 = (rules.gain_at..=rules.dice).map(|count| binomial(rules, count)).sum();
    let turns = f64::from(rules.target) * rules.players.len() as f64;
    (gain - binomial(rules, 0)) * LONG_FREE_GAME < turns
}

fn record(records: &mut String, name: &str, contents: impl Display) {
    let contents = contents.to_string();
    let _ = write!(records, "{name} {}\n{contents}", contents.len());
}

/// Runs only our own driver, so it needs no sandbox. It sees through launchers such as pyenv's.
fn describe(command: &str, driver: &Scratch) -> Option<(u32, Vec<PathBuf>)> {
    let output = Command::new(command)
        .args(["-S", "-E"])
        .arg(driver.path().join("start.py"))
        .arg("describe")
        .stdin(Stdio::null())
        .output()
        .ok()?;
    let text = String::from_utf8(output.stdout).ok()?;
    let mut lines = text.lines();
    let minor_version = lines.next()?.parse().ok().filter(|&it| it >= OLDEST_MINOR_VERSION)?;
    let paths: Vec<PathBuf> = lines.map(PathBuf::from).collect();
    (!paths.is_empty()).then_some((minor_version, paths))
}

fn cannot_start(stderr: &[u8]) -> Error {
    let stderr = String::from_utf8_lossy(stderr);
    let cause = super::transcript::quotable(stderr.lines().last().unwrap_or_default());
    Error::failure(text!("Python ne démarre pas : {cause}", "Python does not start: {cause}"))
}
