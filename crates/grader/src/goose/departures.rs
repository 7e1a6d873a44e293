//! Where the board that was found departs from the rules, each with the shortest game to show it.

use game_core::Result;

use super::board::{Action, Board, Hold};
use super::exhibit::Exhibit;
use super::inquiry::Inquiry;
use super::player::{Game, Player};
use super::problem::{Doubt, Fault, Verdict};
use super::routes::Aim;
use super::{fit, lines};

pub(super) fn charge(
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
    let known = || games.iter().filter(|game| game.has_a_known_length());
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
    if known().any(|game| !game.fits(board)) {
        charges.retain(|(fault, _)| is_borne_out(inquiry, fault));
        charges.extend(what_is_left(inquiry, &charges));
    }
    charges
}

/// When no board explains it all, a change that explains a part is kept only if no game made for
/// that same rule contradicts it.
fn is_borne_out(inquiry: &Inquiry<'_>, fault: &Fault) -> bool {
    let aims: &[Aim] = match fault {
        Fault::Square(action, _) if inquiry.board.rules.square(action.at).is_none() => {
            return false;
        }
        Fault::Square(action, _) => &[Aim::Square(action.at)],
        _ => &[Aim::Plain, Aim::Overshoot],
    };
    let mut own =
        inquiry.games.iter().filter(|it| aims.contains(&it.route.aim) && it.has_a_known_length());
    own.all(|game| game.fits(&inquiry.board))
}

/// The simplest game that `charges` do not account for.
fn what_is_left<'a>(
    inquiry: &'a Inquiry<'_>,
    charges: &[(Fault, &Game)],
) -> Option<(Fault, &'a Game)> {
    let rules = inquiry.board.rules;
    let start = inquiry.board.start().square;
    let mut board =
        Board::new(rules).starting_on(inquiry.board.wrong_start().map_or(start, |_| rules.start));
    for (fault, _) in charges {
        board = match fault {
            Fault::Square(action, _) => board.with(*action),
            Fault::Goal(goal, _) => board.ending_at(*goal),
            _ => board.starting_on(start),
        };
    }
    let board = fit::readings(&board, &inquiry.games);
    let aim_of = |game: &Game| match game.route.aim {
        Aim::Square(at) | Aim::Again(at) if rules.square(at).is_none() => Aim::Mixed,
        aim => aim,
    };
    let strays = inquiry.games.iter().filter(|it| it.has_a_known_length() && !it.fits(&board));
    let stray = strays.min_by_key(|game| (aim_of(game), game.route.rolls.len()))?;
    // A long game that goes wrong after a known fault is most likely that fault again.
    let is_news = charges.is_empty()
        || matches!(aim_of(stray), Aim::Square(at) if board.wrong_actions().all(|it| it.at != at));
    is_news.then(|| (Fault::Course(aim_of(stray), Exhibit::of_length(stray, &board, 0)), stray))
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
