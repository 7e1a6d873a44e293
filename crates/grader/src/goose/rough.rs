//! Calibrates a program whose fault lies on the plain routes: a wrong end, or one more special
//! square. That is a looser claim than a clean calibration, so it takes more games.

use game_core::Result;

use super::board::Board;
use super::calibration::{Attempt, Calibration, conclude};
use super::player::{Game, Player};
use super::routes::Route;
use super::setups::CLOSING_ANSWERS;
use super::table::{Ending, Setup};
use super::{fit, routes};

const ROUTES: u64 = 10;
const MOST_GUESSES: u64 = 3;
const MOST_SETUPS: usize = 6;
const MOST_SEEDED_SETUPS: usize = 2;

pub(super) fn calibrate<'a>(
    player: &mut Player<'_>,
    board: &Board<'a>,
    attempts: &[Attempt],
) -> Result<Option<Calibration<'a>>> {
    let plays = |(setup, game): &&Attempt| {
        game.got_going() && !setup.draws_ahead && setup.answers[1] == setup.answers[2]
    };
    // A seed is the commonest draw that is no roll, and the last to be suspected.
    let spares_a_seed = |(setup, game): &&Attempt| {
        setup.repeat == 1 && game.run.segments[1..].iter().all(|it| it.spare_draws.is_empty())
    };
    let mut playing: Vec<&Attempt> = attempts.iter().filter(plays).collect();
    // A game that stalls at a question does not show when it would have ended.
    playing.sort_by_key(|(_, game)| game.run.ending == Ending::Waiting);
    let playing = || playing.iter().copied();
    let seeded = playing().skip(MOST_SETUPS).filter(spares_a_seed).take(MOST_SEEDED_SETUPS);
    for (setup, game) in playing().take(MOST_SETUPS).chain(seeded) {
        let setup = never_playing_again(player, setup, game)?;
        // Routes are plain only for a program that starts where they do.
        for board in board.on_each_start() {
            if let Some(found) = guess_and_check(player, &board, &setup)? {
                return Ok(Some(found));
            }
        }
    }
    Ok(None)
}

/// New routes, planned on each guess, put it to the test and sharpen the next.
fn guess_and_check<'a>(
    player: &mut Player<'_>,
    board: &Board<'a>,
    setup: &Setup,
) -> Result<Option<Calibration<'a>>> {
    let mut evidence = plain_games(player, setup, board, 0)?;
    for round in 1..=MOST_GUESSES {
        let ahead: Vec<Game> = evidence.iter().map(Game::if_drawing_ahead).collect();
        let guesses = [(false, &evidence), (true, &ahead)].map(|(draws_ahead, games)| {
            best_guess(board, games).map(|(doubt, guess)| (doubt, guess, draws_ahead))
        });
        let best = guesses.into_iter().flatten().min_by_key(|(doubt, ..)| *doubt);
        let Some((_, guess, draws_ahead)) = best else { break };

        let mut games = plain_games(player, setup, &guess, round * ROUTES)?;
        // An end one square late also takes one more roll, but not when the pawn overshoots.
        let overshoots = if draws_ahead { overshoots(player, setup, &guess)? } else { Vec::new() };
        let expected = ROUTES as usize + overshoots.len();
        games.extend(overshoots);
        let read = |game: &Game| if draws_ahead { game.if_drawing_ahead() } else { game.clone() };
        let planned: Vec<Game> = games.iter().map(read).filter(Game::went_as_planned).collect();
        if planned.len() + 2 >= expected {
            return conclude(player, &Setup { draws_ahead, ..setup.clone() }, guess, planned);
        }
        evidence.extend(games);
    }
    Ok(None)
}

/// A board that explains nearly all of `games`, with its count of faults and of games left over.
fn best_guess<'a>(board: &Board<'a>, games: &[Game]) -> Option<(usize, Board<'a>)> {
    let guesses = board.on_each_start().into_iter().map(|board| fit::faults(&board, games));
    let misses = |guess: &Board<'_>| games.iter().filter(|game| !game.fits(guess)).count();
    let likely = guesses.filter(|guess| guess.fault_count() <= 2 && misses(guess) <= 2);
    likely
        .map(|guess| (guess.fault_count() + misses(&guess), guess))
        .min_by_key(|(doubt, _)| *doubt)
}

/// When the end is not where we expect it, the closing answer must be given all along.
fn never_playing_again(player: &mut Player<'_>, setup: &Setup, game: &Game) -> Result<Setup> {
    let may_replay =
        player.facts.listens && game.run.asks() && game.run.rolls() > game.route.rolls.len() + 1;
    for answer in CLOSING_ANSWERS.into_iter().filter(|_| may_replay) {
        let declining = setup.answering([&setup.answers[0], answer, answer]);
        if player.is_spent() {
            break;
        }
        let run = player.play(&declining, None, &game.route)?.run;
        if run.ending == Ending::Exited && (4..game.run.rolls()).contains(&run.rolls()) {
            return Ok(declining);
        }
    }
    Ok(setup.clone())
}

fn plain_games(
    player: &mut Player<'_>,
    setup: &Setup,
    board: &Board<'_>,
    first: u64,
) -> Result<Vec<Game>> {
    let faces = setup.dice.available();
    let routes = (first..first + ROUTES).filter_map(|it| routes::plain(board, &faces, it));
    play_all(player, setup, routes)
}

fn overshoots(player: &mut Player<'_>, setup: &Setup, board: &Board<'_>) -> Result<Vec<Game>> {
    let faces = setup.dice.available();
    play_all(player, setup, (2..=5).filter_map(|excess| routes::overshoot(board, &faces, excess)))
}

fn play_all(
    player: &mut Player<'_>,
    setup: &Setup,
    routes: impl Iterator<Item = Route>,
) -> Result<Vec<Game>> {
    let mut games = Vec::new();
    for route in routes {
        if !player.is_spent() {
            games.push(player.play(setup, None, &route)?);
        }
    }
    Ok(games)
}
