//! Plays one scripted game against a student's program. The other side is `runtime/table.c`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::time::Duration;

use game_core::Result;
use sandbox::{End, Limits, Program, Sandbox};

use super::dice::Dice;
use crate::native::Additions;

/// `RAND_MAX` is Windows's, for which `rand() * 6` does not overflow.
pub(super) const RUNTIME: Additions = Additions {
    headers: &[
        ("random", include_str!("runtime/random")),
        ("stdlib.h", "#include_next <stdlib.h>\n#undef RAND_MAX\n#define RAND_MAX 32767\n"),
        ("cstdlib", "#include_next <cstdlib>\n#undef RAND_MAX\n#define RAND_MAX 32767\n"),
    ],
    sources: &[include_str!("runtime/table.c")],
};

/// The runtime fills the stack just before `main`, where it can.
pub(super) const LINK_FLAGS: &[&str] =
    if cfg!(all(target_os = "linux", target_env = "gnu")) { &["-Wl,--wrap=main"] } else { &[] };

const MARK: &str = "\x1e\x01";
const MOST_OUTPUT: usize = 4 << 20;

/// The chain of calls that leads to a draw.
pub(super) type Site = u32;

/// A compiled program, ready to play.
pub(super) struct Table<'a> {
    pub(super) sandbox: &'a Sandbox,
    pub(super) executable: PathBuf,
    /// Answers to try in turn on a question that keeps coming.
    pub(super) other_answers: &'a [String],
}

/// How to deal with a program: which draws are its die, and what to answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Setup {
    pub(super) dice: Dice,
    /// Draws that are not the die: a warm-up, a seed, a message picked at random.
    pub(super) spare: BTreeSet<Site>,
    /// How many draws make one roll, as when a die is shown tumbling.
    pub(super) repeat: usize,
    /// Whether the next roll is drawn before the end of the game is tested.
    pub(super) draws_ahead: bool,
    /// The answers before the first roll, between rolls, and after the last.
    pub(super) answers: [String; 3],
    /// Changes what spare draws give.
    pub(super) salt: u32,
    /// What fills the variables that were never given a value.
    pub(super) stack_byte: u8,
}

/// What a program did with a script.
#[derive(Clone, Debug)]
pub(super) struct Run {
    /// What came before the first roll, then after each roll.
    pub(super) segments: Vec<Segment>,

    pub(super) ending: Ending,
    /// Whether we had to wait for a limit on time.
    pub(super) timed_out: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Segment {
    /// Where the roll was drawn.
    pub(super) site: Site,
    /// What the program's own generator would have held then.
    pub(super) unscripted: u32,
    pub(super) text: String,
    /// Whether it read the keyboard.
    pub(super) asks: bool,
    /// The spare sites that drew, each with how many of its draws were followed by words.
    pub(super) spare_draws: BTreeMap<Site, usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Exited,
    /// It asked for a roll past the script.
    WantsMore,
    /// It kept reading the keyboard without rolling.
    Waiting,
    Crashed,
    /// It kept computing without rolling.
    Hung,
    /// It kept printing without rolling.
    Flooded,
    /// It was stopped for a reason that proves nothing.
    Stopped,
}

impl Table<'_> {
    /// Deals `values` as rolls. The closing answer is given from roll number `expected` on.
    pub(super) fn play(&self, setup: &Setup, values: &[u32], expected: usize) -> Result<Run> {
        let Setup { dice, spare, repeat, answers: [opening, playing, closing], stack_byte, .. } =
            setup;
        let salt = values.iter().fold(setup.salt, |salt, value| salt.wrapping_mul(31) ^ value);
        let (faces, wide) = (dice.faces(), u8::from(dice.wide));
        // A folder for each game, so that a saved game or a high score changes nothing.
        let scratch = self.sandbox.scratch()?;
        let mut limits = Limits::default();
        (limits.cpu_time, limits.output) = (Duration::from_secs(1), MOST_OUTPUT);
        let program = Program::new(&self.executable, &scratch)
            .env("RECRE_ROLLS", spaced(values))
            .env("RECRE_SPARE", spaced(spare))
            .env("RECRE_SETUP", format!("{faces} {repeat} {wide} {salt} {stack_byte} {expected}"))
            .env("RECRE_OPENING", opening)
            .env("RECRE_PLAYING", playing)
            .env("RECRE_CLOSING", closing)
            .env("RECRE_OTHERS", self.other_answers.join("\n"))
            // Only read where the C library does not let us answer on demand.
            .input(format!("{opening}\n") + &format!("{playing}\n").repeat(4 * values.len()))
            .limits(limits);
        let outcome = self.sandbox.run(&program)?;
        Ok(Run::read(&String::from_utf8_lossy(&outcome.stdout), outcome.end))
    }
}

impl Run {
    pub(super) fn rolls(&self) -> usize {
        self.segments.len() - 1
    }

    pub(super) fn last(&self) -> &Segment {
        &self.segments[self.rolls()]
    }

    pub(super) fn sites(&self) -> BTreeSet<Site> {
        self.segments[1..].iter().map(|segment| segment.site).collect()
    }

    pub(super) fn spared(&self) -> BTreeSet<Site> {
        self.segments.iter().flat_map(|segment| segment.spare_draws.keys().copied()).collect()
    }

    pub(super) fn asks(&self) -> bool {
        self.segments.iter().any(|segment| segment.asks)
    }

    fn read(output: &str, end: End) -> Run {
        let mut pieces = output.split(MARK);
        let mut current =
            Segment { text: pieces.next().unwrap_or_default().into(), ..Segment::default() };
        let (mut segments, mut stopped) = (Vec::new(), None);
        for piece in pieces {
            let (mark, text) = piece.split_once('\x1e').unwrap_or((piece, ""));
            let number = |index| mark.split(' ').nth(index)?.parse().ok();
            match (mark.chars().next(), number(1), number(2)) {
                (Some('R'), Some(site), Some(unscripted)) => {
                    let next = Segment { site, unscripted, ..Segment::default() };
                    segments.push(std::mem::replace(&mut current, next));
                }
                (Some('A'), ..) => {
                    current.asks = true;
                    // As the player's Enter would.
                    current.text.push('\n');
                }
                (Some('S'), Some(site), _) => {
                    *current.spare_draws.entry(site).or_default() += usize::from(!text.is_empty())
                }
                (Some('M'), ..) => stopped = Some(Ending::WantsMore),
                (Some('W'), ..) => stopped = Some(Ending::Waiting),
                (Some('L'), ..) => stopped = Some(Ending::Stopped),
                _ => {}
            }
            current.text.push_str(text);
        }
        let ending = stopped.unwrap_or(match end {
            End::Exited(_) => Ending::Exited,
            End::Signalled(_) | End::OutOfMemory => Ending::Crashed,
            End::OutOfTime => Ending::Hung,
            End::TooMuchOutput if current.text.len() > MOST_OUTPUT / 2 => Ending::Flooded,
            _ => Ending::Stopped,
        });
        current.text.truncate(current.text.floor_char_boundary(MOST_OUTPUT / 64));
        segments.push(current);
        let timed_out = matches!(end, End::OutOfTime | End::Asleep | End::Overdue);
        Run { segments, ending, timed_out }
    }
}

fn spaced<'a>(numbers: impl IntoIterator<Item = &'a u32>) -> String {
    numbers.into_iter().map(u32::to_string).collect::<Vec<_>>().join(" ")
}
