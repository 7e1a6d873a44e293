//! Builds a student's file with code that calls its functions, and runs it in the sandbox.

mod generate;
mod protocol;

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use game_core::Result;
use sandbox::{End, Limits, Outcome, Program, Sandbox, Scratch};
use syntax::Language;

use super::bench::Bench;
use super::outline::Outline;
use crate::Companion;
use crate::native::{Additions, Build, Job, Toolchain};
pub(super) use protocol::{Answer, Call, Draws, Load};

pub(super) const ADDITIONS: Additions = Additions {
    headers: &[("recre_driver.h", include_str!("harness/driver.h"))],
    sources: &[include_str!("harness/driver.c")],
};

/// What stands in a place that nobody has filled: neither a card, a position, 0 nor −1.
pub(super) const GARBAGE: i32 = 77;
/// What uninitialised variables hold, in turn. Each is the harmful value for some flag or position.
pub(super) const PAINTS: [i32; 4] = [0x4d4d_4d4d, 0, 1, -1];

/// The address sanitizer does not see an index that leaves an array but stays in its struct.
const FLAGS: &[&str] = &["-g1", "-fsanitize=address,bounds", "-fsanitize-undefined-trap-on-error"];
const SANITIZER_OPTIONS: &str = "handle_sigill=1:handle_sigtrap=1:handle_abort=1:print_legend=0:\
    detect_stack_use_after_return=0:malloc_context_size=0";
/// As in `driver.c`, which stops one endless call long before the sandbox would.
const ENDLESS_STATUS: i32 = 97;
const TIME_FOR_A_RUN: Duration = Duration::from_secs(10);

/// What to build.
pub(super) struct Blueprint<'a> {
    pub(super) source: &'a str,
    pub(super) companions: &'a [Companion],
    pub(super) outline: &'a Outline<'a>,
    pub(super) benches: &'a [Bench<'a>],
    /// Where to stop `main`, and what to report there.
    pub(super) probe: Option<(usize, &'a Bench<'a>)>,
}

/// A built program.
pub(super) struct Harness<'a> {
    pub(super) sandbox: &'a Sandbox,
    pub(super) scratch: &'a Scratch,
    pub(super) executable: PathBuf,
    /// `rand` stays below it.
    pub(super) largest_draw: i32,
}

/// What the calls are for, which decides what is reported.
#[derive(Clone, Copy)]
pub(super) enum Purpose {
    /// A deck is built once a game, so globals are restored before each call.
    Deck {
        cards: usize,
    },
    /// A search is made turn after turn, so globals keep their values.
    Search {
        hand: usize,
    },
    Display,
}

/// The answers to the first calls, and why the next one has none.
#[derive(Debug, Default)]
pub(super) struct Run {
    pub(super) answers: Vec<Answer>,
    pub(super) halt: Option<Halt>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Halt {
    /// It went outside an array, at this line.
    OutOfBounds(Option<usize>),
    Crash(Option<usize>),
    Endless,
    /// It stopped for a reason that may not be a fault: `exit`, a slow function, our own code.
    Unexplained,
}

impl Blueprint<'_> {
    /// Builds the student's file with the benches.
    pub(super) fn build(&self, toolchain: &Toolchain, scratch: &Scratch) -> Result<Build> {
        let mut source = self.source.to_owned();
        let mut benches: Vec<&Bench<'_>> = self.benches.iter().collect();
        if let Some((offset, bench)) = self.probe {
            source.insert_str(offset, &generate::probe(bench));
            benches.push(bench);
        }
        self.compile(&source, &benches, toolchain, scratch)
    }

    /// Builds it without them, so that an error can only be the student's.
    pub(super) fn build_alone(&self, toolchain: &Toolchain, scratch: &Scratch) -> Result<Build> {
        self.compile(self.source, &[], toolchain, scratch)
    }

    pub(super) fn largest_draw(&self) -> i32 {
        if self.has_small_draws() { i16::MAX.into() } else { i32::MAX }
    }

    /// Scaling by `RAND_MAX` can overflow here and work on Windows, where it is 32767.
    fn has_small_draws(&self) -> bool {
        ["RAND_MAX", "32767", "32768"].iter().any(|sign| self.source.contains(sign))
    }

    fn compile(
        &self,
        source: &str,
        benches: &[&Bench<'_>],
        toolchain: &Toolchain,
        scratch: &Scratch,
    ) -> Result<Build> {
        let harness = generate::harness(self.outline, benches, self.has_small_draws());
        let (language, companions) = (Language::C, self.companions);
        let job = Job { language, source, companions, harness: Some(&harness), flags: FLAGS };
        toolchain.compile(job, scratch)
    }
}

impl Harness<'_> {
    /// Makes `calls` in one process. A function that draws millions of numbers gets fewer.
    pub(super) fn run(&self, bench: &Bench<'_>, calls: &[Call], purpose: Purpose) -> Result<Run> {
        let (restores_globals, most_cells, most_printed) = match purpose {
            Purpose::Deck { cards } => (1, cards + 2, 0),
            Purpose::Search { hand } => (0, (hand + 1).max(4), 256),
            Purpose::Display => (1, 0, 4096),
        };
        let header = [bench.number, calls.len(), restores_globals, most_cells, most_printed];
        let mut header = header.map(|it| it as i32).to_vec();
        header.push(self.largest_draw);
        self.scratch.write("recre.calls", protocol::encode(&header, bench, calls))?;
        let answers = self.scratch.write("recre.answers", [])?;

        let mut limits = Limits::default();
        limits.cpu_time = TIME_FOR_A_RUN;
        let program = Program::new(&self.executable, self.scratch).address_sanitizer();
        let program = program.env("ASAN_OPTIONS", SANITIZER_OPTIONS).limits(limits);
        // An answer for each pause or prompt, since some wait for ever at the end of their input.
        let outcome = self.sandbox.run(&program.input("1\n".repeat(2 * calls.len())))?;

        let bytes = fs::read(answers).unwrap_or_default();
        let (mut answers, inside_a_call) = protocol::decode(&bytes, bench.slots.len());
        answers.truncate(calls.len());
        let halt = match inside_a_call {
            _ if answers.len() == calls.len() => None,
            true => Some(Halt::of(&outcome)),
            false if outcome.end == End::Exited(0) && !answers.is_empty() => None,
            false => Some(Halt::Unexplained),
        };
        Ok(Run { answers, halt })
    }
}

impl Halt {
    fn of(outcome: &Outcome) -> Halt {
        let errors = String::from_utf8_lossy(&outcome.stderr);
        let Some((_, report)) = errors.split_once("ERROR: AddressSanitizer: ") else {
            let is_endless = outcome.end == End::Exited(ENDLESS_STATUS);
            return if is_endless { Halt::Endless } else { Halt::Unexplained };
        };
        let line = report.split("student.c:").nth(1).and_then(|place| {
            place.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
        });
        // An index that the compiler's own check refuses ends in a trap.
        let kind = report.split_whitespace().next().unwrap_or_default();
        match kind.contains("buffer-") || ["ILL", "TRAP"].contains(&kind) {
            true => Halt::OutOfBounds(line),
            false => Halt::Crash(line),
        }
    }
}
