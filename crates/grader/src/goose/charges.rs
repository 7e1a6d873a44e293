//! Turns an inquiry into faults, each with the shortest game that shows it, or into doubts.

use ::goose::Effect;
use game_core::Result;

use super::board::{Action, Board, Hold};
use super::exhibit::Exhibit;
use super::inn::{Inn, Output, Stay};
use super::inquiry::Inquiry;
use super::player::{Game, Length, Player};
use super::problem::{Doubt, Fault, InnFault, Verdict};
use super::routes::{self, Aim};
use super::table::Ending;
use super::{fit, greetings, lines};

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
        games.iter().any(|it| it.route.aim == Aim::Square(square) && it.length != Length::Unknown)
    };
    let can_be_reached = |&square: &u32| routes::can_visit(&Board::new(board.rules), square);
    verdict.untested = board
        .rules
        .squares
        .iter()
        .map(|it| it.at)
        .filter(|it| !passed(*it) && can_be_reached(it))
        .collect();

    charge_the_board(player, inquiry, verdict)?;
    charge_the_inns(player, inquiry, verdict);
    charge_the_greetings(inquiry, verdict);
    if let Some(game) = player.breakdown.clone() {
        let exhibit = Exhibit::at(&game, game.run.rolls());
        verdict.faults.push(Fault::Breakdown(game.run.ending, game.last_landing(board), exhibit));
    } else if let Some(game) = games.iter().find(|game| game.length == Length::Unknown) {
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
    let breakdown = player.breakdown.take();
    if inquiry.replay(player, &first.route, |it| it.stack_byte = OTHER_STACK_BYTE)?.length
        != first.length
    {
        verdict.doubts.push(Doubt::Uninitialised);
    }
    player.breakdown = breakdown;
    Ok(())
}

fn charge_the_board(
    player: &mut Player<'_>,
    inquiry: &Inquiry<'_>,
    verdict: &mut Verdict,
) -> Result<()> {
    let charges = board_charges(inquiry);
    for (fault, game) in charges {
        let doubt = match &fault {
            _ if depends_on_other_draws(player, inquiry, game)? => Some(Doubt::OtherChance),
            // Several draws for a roll may be several players, who get in each other's way.
            Fault::Course(..) if inquiry.setup.repeat > 1 => Some(Doubt::NotSteered),
            Fault::Course(..) if inquiry.has_revoked => Some(Doubt::OtherChance),
            Fault::Square(action, _) if hides_its_release(inquiry, *action) => {
                Some(Doubt::HiddenRelease(action.at))
            }
            _ => None,
        };
        match doubt {
            Some(doubt) => verdict.doubts.push(doubt),
            None => verdict.faults.push(fault),
        }
    }
    Ok(())
}

fn board_charges<'a>(inquiry: &'a Inquiry<'_>) -> Vec<(Fault, &'a Game)> {
    let Inquiry { board, games, .. } = inquiry;
    let known = || games.iter().filter(|game| game.length != Length::Unknown);
    // The shortest game that the fault explains, and that would have gone otherwise without it.
    let exhibit = |mended: Board<'_>, square: Option<u32>| {
        let telling = known().filter(|game| game.fits(board) && !game.fits(&mended));
        let shown = telling.map(|game| {
            (Exhibit::of_length(game, &mended, roll_onto(&mended, game, square)), game)
        });
        shown.min_by_key(|(it, _)| {
            (it.lead_in.len(), it.whole.as_ref().map(|(rolls, _)| rolls.len()))
        })
    };
    let mut charges = Vec::new();
    if let Some(start) = board.wrong_start() {
        let shown = exhibit(board.starting_on(board.rules.start), None);
        charges.extend(shown.map(|(exhibit, game)| (Fault::Start(start, exhibit), game)));
    }
    if let Some(goal) = board.wrong_goal() {
        let shown = exhibit(board.ending_at(board.ruled_goal()), None);
        charges.extend(shown.map(|(exhibit, game)| (Fault::Goal(goal, exhibit), game)));
    }
    for action in board.wrong_actions() {
        let shown = exhibit(board.with(board.ruled_action(action.at)), Some(action.at));
        charges.extend(shown.map(|(exhibit, game)| (Fault::Square(action, exhibit), game)));
    }
    let Some(stray) =
        known().filter(|it| !it.fits(board)).min_by_key(|it| (it.route.aim, it.route.rolls.len()))
    else {
        return charges;
    };
    // No board explains it all, so the changes that explain a part are only kept if nothing
    // contradicts them.
    let contradicted =
        |at: u32| known().any(|game| !game.fits(board) && game.route.aim == Aim::Square(at));
    charges.retain(|(fault, _)| match fault {
        Fault::Square(action, _) => {
            !contradicted(action.at) && board.rules.square(action.at).is_some()
        }
        _ => true,
    });
    let kept = |at: u32| {
        charges.iter().any(|(fault, _)| matches!(fault, Fault::Square(it, _) if it.at == at))
    };
    let mended = board
        .wrong_actions()
        .filter(|it| !kept(it.at))
        .fold(board.clone(), |mended, it| mended.with(board.ruled_action(it.at)));
    let mended = fit::readings(&mended, games);
    let stray = known()
        .filter(|it| !it.fits(&mended))
        .min_by_key(|it| (it.route.aim, it.route.rolls.len()))
        .unwrap_or(stray);
    // An unexplained long game after a known fault is most likely that fault again.
    if charges.is_empty() || matches!(stray.route.aim, Aim::Square(at) if !kept(at)) {
        charges
            .push((Fault::Course(stray.route.aim, Exhibit::of_length(stray, &mended, 0)), stray));
    }
    charges
}

/// The number of the roll that first lands on `square`, or 0.
fn roll_onto(board: &Board<'_>, game: &Game, square: Option<u32>) -> usize {
    let index =
        board.course(&game.rolls).position(|state| square.is_some() && state.landed == square);
    index.map_or(0, |index| index + 1)
}

fn depends_on_other_draws(
    player: &mut Player<'_>,
    inquiry: &Inquiry<'_>,
    game: &Game,
) -> Result<bool> {
    for salt in (1..=4).filter(|_| !game.run.spared().is_empty()) {
        if inquiry.replay(player, &game.route, |it| it.salt = salt)?.length != game.length {
            return Ok(true);
        }
    }
    Ok(false)
}

/// `rand() % 6 == 0` frees one time in six too. Only a face that is shown can be the wrong one.
fn hides_its_release(inquiry: &Inquiry<'_>, action: Action) -> bool {
    let (Hold::Until { .. }, Hold::Until { .. }) =
        (action.hold, inquiry.board.ruled_action(action.at).hold)
    else {
        return false;
    };
    inquiry.games.iter().filter(|game| game.fits(&inquiry.board)).any(|game| {
        let next_rolls = game.rolls.iter().zip(&game.run.segments[1..]).skip(1);
        inquiry.board.course(&game.rolls).zip(next_rolls).any(|(state, (&face, segment))| {
            let is_shown =
                lines::numbers(&segment.text).iter().any(|&(_, it)| it == i64::from(face));
            state.landed == Some(action.at)
                && !inquiry.die_sites.contains(&segment.site)
                && !is_shown
        })
    })
}

fn charge_the_inns(player: &Player<'_>, inquiry: &Inquiry<'_>, verdict: &mut Verdict) {
    let board = &inquiry.board;
    let output = Output::of(board, &inquiry.games);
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
