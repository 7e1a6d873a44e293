//! Learns how to play against a program, on routes with no special square.
//!
//! Nothing is held against a program's board until a setup has made several such games end on the
//! very roll that was planned.

use std::collections::{BTreeSet, VecDeque};

use game_core::Result;

use super::board::Board;
use super::dice::Dice;
use super::player::{Closing, Game, Length, Player, proven};
use super::routes::{self, Route};
use super::setups::{first_setups, menu_keys, other_closings, other_draws, own_keys};
use super::table::{Ending, Setup};
use super::{fit, lines, rough};

const MOST_SETUPS: usize = 48;
const PLAIN_ROUTES: u64 = 3;

/// A setup that suits the program.
#[derive(Clone)]
pub(super) struct Calibration<'a> {
    pub(super) setup: Setup,
    pub(super) closing: Closing,
    pub(super) board: Board<'a>,
    /// The games that showed it.
    pub(super) games: Vec<Game>,
}

/// A setup that does not, with its first game.
pub(super) type Attempt = (Setup, Game);

/// Tries setups from the simplest up, each failure suggesting the next. Those that fail are added
/// to `attempts`.
pub(super) fn search<'a>(
    player: &mut Player<'_>,
    board: &Board<'a>,
    dice: &Dice,
    attempts: &mut Vec<Attempt>,
) -> Result<Option<Calibration<'a>>> {
    let first_attempt = attempts.len();
    let mut fresh = first_setups(player, dice).into_iter();
    let mut queue = VecDeque::new();
    while attempts.len() - first_attempt < MOST_SETUPS && !player.is_spent() {
        let Some(setup) = queue.pop_front().or_else(|| fresh.next()) else { break };
        if attempts.iter().any(|(tried, _)| *tried == setup) {
            continue;
        }
        let mut games = Vec::new();
        if let Some(found) = with(player, board, &setup, &mut games)? {
            return Ok(Some(found));
        }
        if let Some(game) = games.first().filter(|_| attempts.len() == first_attempt) {
            queue.extend(menu_keys(player, &setup, game));
            queue.extend(own_keys(player, &setup, game));
        }
        queue.extend(games.iter().flat_map(|game| other_closings(player, &setup, game)));
        queue.extend(games.iter().flat_map(|game| other_draws(&setup, game)));
        let Some(game) = games.into_iter().next() else { break };
        // Other answers can only help a program that stopped or stalled at a question.
        if !game.run.asks() || game.got_going() && !stops_at_a_question(&game) {
            fresh = Vec::new().into_iter();
        }
        attempts.push((setup, game));
    }
    rough::calibrate(player, board, &attempts[first_attempt..])
}

fn stops_at_a_question(game: &Game) -> bool {
    game.run.last().asks && game.run.rolls() < game.route.rolls.len()
}

/// Tries one setup from each start. The games that go wrong are added to `failed`.
pub(super) fn with<'a>(
    player: &mut Player<'_>,
    board: &Board<'a>,
    setup: &Setup,
    failed: &mut Vec<Game>,
) -> Result<Option<Calibration<'a>>> {
    for board in board.on_each_start() {
        if let Some(found) = try_out(player, setup, &board, failed)? {
            return Ok(Some(found));
        }
    }
    Ok(None)
}

/// The first game that goes wrong is added to `failed`.
fn try_out<'a>(
    player: &mut Player<'_>,
    setup: &Setup,
    board: &Board<'a>,
    failed: &mut Vec<Game>,
) -> Result<Option<Calibration<'a>>> {
    let faces = setup.dice.available();
    let plain = (0..PLAIN_ROUTES).filter_map(|it| routes::plain(board, &faces, it));
    // A game that ends one square late also takes one more roll, but not when it overshoots.
    let overshoot = routes::overshoot(board, &faces, 2).filter(|_| setup.draws_ahead);
    let mut games: Vec<Game> = Vec::new();
    for route in plain.chain(overshoot) {
        if player.is_spent() {
            return Ok(None);
        }
        games.push(player.play(setup, None, &route)?);
        // On a crowded board even the plainest route meets a square that may be read two ways.
        let read = fit::readings(board, &games);
        if !games.iter().all(|game| game.fits(&read) && game.has_ended()) {
            failed.extend(games.pop());
            return Ok(None);
        }
    }
    let first = games.first().cloned();
    let found = conclude(player, setup, fit::readings(board, &games), games)?;
    failed.extend(first.filter(|_| found.is_none()));
    Ok(found)
}

/// Makes sure that a finished game can be told from one that our closing answer gave up.
pub(super) fn conclude<'a>(
    player: &mut Player<'_>,
    setup: &Setup,
    board: Board<'a>,
    games: Vec<Game>,
) -> Result<Option<Calibration<'a>>> {
    let Some(first) = games.first() else { return Ok(None) };
    let (mut last_lines, mut other_lines) = (BTreeSet::new(), BTreeSet::new());
    for game in &games {
        let Length::Exactly(length) = game.length else { continue };
        last_lines.extend(lines::shapes(&game.text_from(length)));
        other_lines.extend(
            game.run.segments[..length].iter().skip(1).flat_map(|it| lines::shapes(&it.text)),
        );
    }
    let mut can_quit = false;
    if first.run.asks() && (player.facts.listens || first.run.ending != Ending::Exited) {
        let rolls = one_roll_short(&board, &first.route.rolls);
        let cut_short = player.play(setup, None, &Route { rolls, ..first.route.clone() })?;
        if cut_short.run.rolls() < cut_short.route.rolls.len() {
            // It was over sooner still, so the other games only ended as planned by giving up.
            return Ok(None);
        }
        can_quit = cut_short.went_as_planned();
        if can_quit {
            other_lines.extend(lines::shapes(&cut_short.run.last().text));
        }
    }
    let closing = Closing { lines: &last_lines - &other_lines, can_quit };
    let ends_each_game = |line| {
        games.iter().all(|game| {
            lines::shapes(&game.text_from(game.run.rolls().saturating_sub(1))).contains(line)
        })
    };
    let is_telling = !can_quit || closing.lines.iter().any(ends_each_game);
    Ok(is_telling.then(|| Calibration {
        setup: proven(setup, &BTreeSet::new(), &games),
        closing,
        board,
        games,
    }))
}

/// Keeps the last roll if it can, so that what its face prints is not taken for closing words.
fn one_roll_short(board: &Board<'_>, rolls: &[u32]) -> Vec<u32> {
    let without = |index: usize| [&rolls[..index], &rolls[index + 1..]].concat();
    let same_end = rolls.len().checked_sub(2).map(without);
    same_end.filter(|it| board.length(it).is_none()).unwrap_or_else(|| without(rolls.len() - 1))
}
