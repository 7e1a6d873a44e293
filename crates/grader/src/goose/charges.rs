//! Turns an inquiry into faults, each with the shortest game that shows it, or into doubts.

use ::goose::Effect;
use game_core::Result;

use super::board::Board;
use super::exhibit::Exhibit;
use super::inn::{Inn, Output, Stay};
use super::inquiry::Inquiry;
use super::player::{Game, Length, Player};
use super::problem::{Doubt, Fault, InnFault, Verdict};
use super::routes::{self, Aim};
use super::table::Ending;
use super::{departures, greetings};

/// Not zero, and far off the board once it fills a whole `int`.
const OTHER_STACK_BYTE: u8 = 1;

pub(super) fn bring(
    player: &mut Player<'_>,
    inquiry: &Inquiry<'_>,
    verdict: &mut Verdict,
) -> Result<()> {
    let Inquiry { board, games, .. } = inquiry;
    verdict.board_was_tested = inquiry.is_complete;
    let passed = |square| {
        games.iter().any(|it| it.route.aim == Aim::Square(square) && it.has_a_known_length())
    };
    let can_be_reached = |&square: &u32| routes::can_visit(&Board::new(board.rules), square);
    verdict.untested = board
        .rules
        .squares
        .iter()
        .map(|it| it.at)
        .filter(|it| !passed(*it) && can_be_reached(it))
        .collect();

    departures::charge(player, inquiry, verdict)?;
    charge_the_inns(player, inquiry, verdict);
    charge_the_greetings(inquiry, verdict);
    if let Some(game) = player.breakdown.clone() {
        let exhibit = Exhibit::at(&game, game.run.rolls());
        verdict.faults.push(Fault::Breakdown(game.run.ending, game.last_landing(board), exhibit));
    } else if let Some(game) = games.iter().find(|game| !game.has_a_known_length()) {
        let at_a_question = game.run.last().asks && game.run.ending != Ending::Stopped;
        verdict.doubts.push(if at_a_question { Doubt::Question } else { Doubt::Unfinished });
    } else if !inquiry.is_complete && verdict.faults.is_empty() {
        verdict.doubts.push(Doubt::Unfinished);
    }

    let first = &games[0];
    let states: Vec<u32> = first.run.segments[1..].iter().map(|it| it.unscripted).collect();
    if states.len() > 2 && states.iter().all(|state| *state == states[0]) {
        verdict.faults.push(Fault::FrozenDie);
    }
    if inquiry.setup.draws_ahead && greetings::plays_on_after_the_end(first) {
        verdict.doubts.push(Doubt::ExtraRoll);
    }
    if reads_before_writing(player, inquiry)? {
        verdict.doubts.push(Doubt::Uninitialised);
    }
    Ok(())
}

fn reads_before_writing(player: &mut Player<'_>, inquiry: &Inquiry<'_>) -> Result<bool> {
    let first = &inquiry.games[0];
    let mut length_with = |byte| {
        inquiry.replay(player, &first.route, |it| it.stack_byte = byte).map(|game| game.length)
    };
    let other = length_with(OTHER_STACK_BYTE)?;
    Ok(other != first.length && other != length_with(0)?)
}

fn charge_the_inns(player: &Player<'_>, inquiry: &Inquiry<'_>, verdict: &mut Verdict) {
    let board = &inquiry.board;
    let output = Output::of(board, player.facts, &inquiry.games);
    let uses = |number| player.facts.line_of(number).is_some();
    // A program may number its squares from 0, or compute them.
    let names_squares_plainly = board.rules.squares.iter().filter(|it| uses(it.at)).count() * 2
        >= board.rules.squares.len();
    for square in &board.rules.squares {
        let (at, Some(Effect::Skip(turns))) = (square.at, square.effect()) else { continue };
        // Rolls that are drawn and ignored have shown it already.
        if board.action(at) != board.ruled_action(at) || verdict.untested.contains(&at) {
            continue;
        }
        let exhibit = |stay: &Stay<'_>| Exhibit::at(stay.game, stay.roll);
        let mut charge =
            |fault, stay: &Stay<'_>| verdict.faults.push(Fault::Inn(at, fault, exhibit(stay)));
        match output.judge(at, turns as usize) {
            Some(Inn::Works) => {}
            Some(Inn::Silent(stay)) if names_squares_plainly && !uses(at) => {
                charge(InnFault::Missing, &stay)
            }
            Some(Inn::Silent(_)) => verdict.doubts.push(Doubt::SilentInn(at)),
            Some(Inn::OnlyOnce(stay)) => charge(InnFault::OnlyOnce, &stay),
            Some(Inn::AlsoAfter(stay)) => charge(InnFault::AlsoAfter(stay.square), &stay),
            Some(Inn::TooLong(stay)) => charge(InnFault::TooLong, &stay),
            Some(Inn::Unclear(stay)) => verdict.doubts.push(Doubt::UnclearInn(at, exhibit(&stay))),
            None => verdict.untested.extend(routes::can_visit(board, at).then_some(at)),
        }
    }
}

fn charge_the_greetings(inquiry: &Inquiry<'_>, verdict: &mut Verdict) {
    let Inquiry { board, games, .. } = inquiry;
    if !greetings::has_a_welcome(&games[0]) {
        verdict.faults.push(Fault::NoWelcome);
    }
    // A game that ends in the wrong place may well miss its closing words for that same reason.
    if board.wrong_goal().is_none()
        && let Some(game) = greetings::silent_ending(board, games)
        && let Length::Exactly(length) = game.length
    {
        let exact: Vec<Game> =
            games.iter().filter(|it| it.route.aim == Aim::Plain).cloned().collect();
        let overshoots = greetings::silent_ending(board, &exact).is_none();
        verdict.faults.push(Fault::NoClosing { overshoots, exhibit: Exhibit::at(game, length) });
    }
}
