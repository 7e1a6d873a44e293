//! Plays routes against a program, and tells when each game ended.

use std::collections::BTreeSet;

use game_core::Result;

use super::board::Board;
use super::facts::Facts;
use super::lines;
use super::routes::{Route, fair_rolls};
use super::table::{Ending, Run, Setup, Site, Table};

/// Rolls after a route, so that a game that runs late still shows when it ends.
const TAIL: usize = 40;
/// An endless loop is waited for once, or twice if there was reason to think it would not recur.
const MOST_TIME_OUTS: usize = 2;

pub(super) struct Player<'a> {
    pub(super) facts: &'a Facts,
    table: Table<'a>,
    runs_left: usize,
    time_outs: usize,
    /// The first game in which the program crashed or looped, through no answer of ours.
    pub(super) breakdown: Option<Game>,
}

/// How the end of a game shows, for programs that may also stop at a prompt.
#[derive(Clone, Debug, Default)]
pub(super) struct Closing {
    /// The lines that follow the last roll and no other.
    pub(super) lines: BTreeSet<String>,
    /// Whether the closing answer also stops a game that is not over.
    pub(super) can_quit: bool,
}

/// A route, and what the program made of it.
#[derive(Clone, Debug)]
pub(super) struct Game {
    pub(super) route: Route,
    /// The route's rolls, then the tail.
    pub(super) rolls: Vec<u32>,
    pub(super) run: Run,
    pub(super) length: Length,
}

/// How many rolls a game took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Length {
    Exactly(usize),
    MoreThan(usize),
    /// The program broke down or got stuck.
    Unknown,
}

impl<'a> Player<'a> {
    pub(super) fn new(table: Table<'a>, facts: &'a Facts, most_runs: usize) -> Player<'a> {
        Player { facts, table, runs_left: most_runs, time_outs: 0, breakdown: None }
    }

    /// Whether it is time to stop searching. It counts runs, so the machine's load changes nothing.
    pub(super) fn is_spent(&self) -> bool {
        self.runs_left == 0 || self.time_outs >= MOST_TIME_OUTS
    }

    pub(super) fn deal(&mut self, setup: &Setup, values: &[u32], expected: usize) -> Result<Run> {
        let mut run = self.table.play(setup, values, expected)?;
        self.runs_left = self.runs_left.saturating_sub(1);
        self.time_outs += usize::from(run.timed_out);
        if run.ending == Ending::Hung && self.facts.counts_to_wait {
            run.ending = Ending::Stopped;
        }
        Ok(run)
    }

    /// `closing` is known once the setup has been shown to suit the program.
    pub(super) fn play(
        &mut self,
        setup: &Setup,
        closing: Option<&Closing>,
        route: &Route,
    ) -> Result<Game> {
        let faces = setup.dice.available();
        let tail = fair_rolls(&faces, route.rolls.iter().sum::<u32>().into()).take(TAIL);
        let rolls: Vec<u32> = route.rolls.iter().copied().chain(tail).collect();
        let run = self.deal(setup, &setup.dice.values_for(&rolls), route.rolls.len())?;
        let length = length_of(&run, setup, closing, route.rolls.len());
        let game = Game { route: route.clone(), rolls, run, length };
        if self.breakdown.is_none() && self.broke_down(&game, closing.is_some()) {
            self.breakdown = Some(game.clone());
        }
        Ok(game)
    }

    pub(super) fn broke_down(&self, game: &Game, answers_suit: bool) -> bool {
        let run = &game.run;
        let unsteered = !self.facts.listens || !run.asks();
        match run.ending {
            Ending::Crashed => unsteered || answers_suit,
            Ending::Hung | Ending::Flooded => unsteered || answers_suit && !run.last().asks,
            Ending::Waiting => unsteered && answers_suit && !game.has_a_known_length(),
            _ => false,
        }
    }
}

impl Game {
    /// Whether this is what a program would do on `board`.
    pub(super) fn fits(&self, board: &Board<'_>) -> bool {
        match self.length {
            Length::Exactly(rolls) => board.length(&self.rolls) == Some(rolls),
            Length::MoreThan(rolls) => {
                board.length(&self.rolls[..rolls.min(self.rolls.len())]).is_none()
            }
            Length::Unknown => false,
        }
    }

    /// The same game, had its last draw not been a roll.
    pub(super) fn if_drawing_ahead(&self) -> Game {
        let length = match self.length {
            Length::Exactly(rolls) => Length::Exactly(rolls.saturating_sub(1)),
            other => other,
        };
        Game { length, ..self.clone() }
    }

    /// Whether it got past the questions and the draws that may come before a game.
    pub(super) fn got_going(&self) -> bool {
        self.run.rolls() > 3
    }

    pub(super) fn has_a_known_length(&self) -> bool {
        self.length != Length::Unknown
    }

    pub(super) fn has_ended(&self) -> bool {
        matches!(self.length, Length::Exactly(_))
    }

    pub(super) fn went_as_planned(&self) -> bool {
        self.length == Length::Exactly(self.route.rolls.len())
    }

    /// The square that the last roll drawn led to, if it moved the pawn.
    pub(super) fn last_landing(&self, board: &Board<'_>) -> Option<u32> {
        board.course(&self.rolls).nth(self.run.rolls().checked_sub(1)?)?.landed
    }

    /// All that was printed from roll number `roll` on.
    pub(super) fn text_from(&self, roll: usize) -> String {
        let segments = self.run.segments.iter().skip(roll);
        segments.map(|segment| segment.text.as_str()).collect::<Vec<_>>().join("\n")
    }
}

/// Forgets the spare sites that `games` did not meet: nothing shows that they are not the die.
pub(super) fn proven(setup: &Setup, already: &BTreeSet<Site>, games: &[Game]) -> Setup {
    let met = games.iter().flat_map(|game| game.run.spared());
    Setup { spare: met.chain(already.iter().copied()).collect(), ..setup.clone() }
}

fn length_of(run: &Run, setup: &Setup, closing: Option<&Closing>, planned: usize) -> Length {
    let rolls = run.rolls().saturating_sub(setup.draws_ahead.into());
    let closes = |from: usize| {
        let mut shapes = run.segments[from..].iter().flat_map(|it| lines::shapes(&it.text));
        closing.is_none_or(|closing| shapes.any(|line| closing.lines.contains(&line)))
    };
    let may_have_quit =
        closing.is_some_and(|it| it.can_quit) && rolls >= planned && run.last().asks;
    match run.ending {
        Ending::Exited | Ending::Waiting if may_have_quit && !closes(rolls) => {
            Length::MoreThan(rolls)
        }
        Ending::Exited => Length::Exactly(rolls),
        Ending::Waiting if closes(rolls) => Length::Exactly(rolls),
        Ending::WantsMore => Length::MoreThan(rolls),
        _ => Length::Unknown,
    }
}
