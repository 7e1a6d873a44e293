//! What playing against a program can find, before it is put into words.

use std::collections::BTreeSet;

use super::board::{Action, Goal};
use super::exhibit::Exhibit;
use super::routes::Aim;
use super::table::Ending;

/// All that playing showed.
#[derive(Debug, Default)]
pub(super) struct Verdict {
    pub(super) faults: Vec<Fault>,
    pub(super) doubts: Vec<Doubt>,
    /// Whether the board was gone through. If not, what has no fault is not known to be right.
    pub(super) board_was_tested: bool,
    /// The special squares that no game could go through.
    pub(super) untested: Vec<u32>,
}

/// A broken rule.
#[derive(Debug)]
pub(super) enum Fault {
    /// The die shows these faces.
    Faces(BTreeSet<i64>),
    /// The generator is seeded alike before each roll.
    FrozenDie,
    NoDie,
    RolledOnce,
    Start(u32, Exhibit),
    Goal(Goal, Exhibit),
    Square(Action, Exhibit),
    /// A game does not end when it should, and no single square explains it.
    Course(Aim, Exhibit),
    /// The output does not put the pawn on this square, where it should be.
    Strays(u32, Exhibit),
    /// The output puts the pawn on the last square, and another turn follows.
    PlaysOn(Exhibit),
    /// The game is still on after this many rolls.
    NeverEnds(usize),
    /// It crashed or looped, on landing on this square if one is known.
    Breakdown(Ending, Option<u32>, Exhibit),
    Inn(u32, InnFault, Exhibit),
    NoWelcome,
    NoClosing {
        overshoots: bool,
        exhibit: Exhibit,
    },
}

#[derive(Clone, Copy, Debug)]
pub(super) enum InnFault {
    Missing,
    OnlyOnce,
    AlsoAfter(u32),
    TooLong,
}

/// Why there is no verdict, on the whole or on a part.
#[derive(Debug)]
pub(super) enum Doubt {
    /// No setup made the program follow our dice.
    NotSteered,
    /// It draws nothing that we can script.
    OwnChance,
    /// We could not get past one of its questions.
    Question,
    /// It is too slow, or took too many games to understand.
    Unfinished,
    /// Draws other than the die change the game.
    OtherChance,
    /// The game depends on a variable that is never given a value.
    Uninitialised,
    /// It rolls once more after the last square.
    ExtraRoll,
    /// It frees the pawn by a draw that it does not show.
    HiddenRelease(u32),
    SilentInn(u32),
    UnclearInn(u32, Exhibit),
}
