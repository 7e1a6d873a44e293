//! What can still be said of a program that no setup steers.

use game_core::Result;

use super::board::Board;
use super::calibration::Attempt;
use super::exhibit::Exhibit;
use super::player::{Game, Length, Player};
use super::problem::{Doubt, Fault};
use super::routes::{self, Aim, fair_rolls};
use super::table::{Ending, Setup};
use super::{lines, trail};

/// Far more than a game takes on a board that a class would be given.
const ENDLESS_ROLLS: usize = 1500;
const EARLY_END_ROUTES: u64 = 8;

/// What is wrong however the program draws, when we could not steer it.
pub(super) fn fault(
    player: &mut Player<'_>,
    board: &Board<'_>,
    attempts: &[Attempt],
    shows_its_die: bool,
) -> Result<Option<Fault>> {
    if let Some(game) = &player.breakdown {
        return Ok(Some(Fault::Breakdown(
            game.run.ending,
            None,
            Exhibit::at(game, game.run.rolls()),
        )));
    }
    let Some((setup, game)) = attempts.iter().max_by_key(|(setup, game)| {
        (
            setup.spare.is_empty() && setup.repeat == 1,
            setup.answers[1] == setup.answers[2],
            game.run.rolls(),
        )
    }) else {
        return Ok(None);
    };
    if game.run.rolls() == 0 {
        return Ok((!player.facts.has_chance).then_some(Fault::NoDie));
    }
    let last = board.rules.last;
    let knows_the_end = (last - 1..=last + 1).any(|number| player.facts.line_of(number).is_some());
    let unsteered = !player.facts.listens || !game.run.asks();
    // One draw may be the seed of a generator of its own, which then gives another game.
    if unsteered && game.run.rolls() == 1 && game.run.ending != Ending::Stopped {
        let face = setup.dice.values_for(&[game.rolls[0]; 2]);
        let [one, other] = [player.deal(setup, &face[..1], 1)?, player.deal(setup, &face[1..], 1)?];
        let alike = lines::visible(&one.last().text) == lines::visible(&other.last().text);
        return Ok(alike.then_some(Fault::RolledOnce));
    }
    for board in board.on_each_start() {
        if let Some(fault) = trail::first_fault(player, setup, &board)? {
            return Ok(Some(fault));
        }
    }
    if !knows_the_end && game.has_a_known_length() && !game.went_as_planned() {
        return Ok(Some(Fault::Course(Aim::Plain, Exhibit::of_length(game, board, 0))));
    }
    if unsteered
        && shows_its_die
        && let Some(early) = early_end(player, setup, game, board)?
    {
        return Ok(Some(Fault::Course(Aim::Plain, Exhibit::of_length(&early, board, 0))));
    }
    let rolls: Vec<u32> = fair_rolls(&setup.dice.available(), 0).take(ENDLESS_ROLLS).collect();
    let should_end_soon = board.length(&rolls[..ENDLESS_ROLLS / 10]).is_some();
    if unsteered && shows_its_die && should_end_soon && !player.is_spent() {
        let run = player.deal(setup, &setup.dice.values_for(&rolls), ENDLESS_ROLLS)?;
        return Ok((run.ending == Ending::WantsMore).then_some(Fault::NeverEnds(ENDLESS_ROLLS)));
    }
    Ok(None)
}

/// A draw that is not a roll can make a game seem longer, but never shorter.
fn early_end(
    player: &mut Player<'_>,
    setup: &Setup,
    first: &Game,
    board: &Board<'_>,
) -> Result<Option<Game>> {
    let faces = setup.dice.available();
    // Two draws with no word between them are one roll, even if they are two dice added up.
    let is_silent = |roll: usize| first.run.segments.get(roll).is_some_and(|it| it.text.is_empty());
    let repeat = if is_silent(1) && !is_silent(2) && is_silent(3) { 2 } else { 1 };
    for route in
        (0..EARLY_END_ROUTES).filter_map(|variation| routes::plain(board, &faces, variation))
    {
        if !player.is_spent() {
            let game = player.play(&Setup { repeat, ..setup.clone() }, None, &route)?;
            if matches!(game.length, Length::Exactly(rolls) if rolls + 2 < route.rolls.len()) {
                return Ok(Some(game));
            }
        }
    }
    Ok(None)
}

pub(super) fn doubt(player: &Player<'_>, attempts: &[Attempt]) -> Doubt {
    let all = |holds: fn(&Game) -> bool| attempts.iter().all(|(_, game)| holds(game));
    if attempts.iter().any(|(_, game)| game.run.timed_out) {
        Doubt::Unfinished
    } else if all(|game| game.run.rolls() == 0 && game.run.ending == Ending::Exited)
        && player.facts.has_chance
        && !player.facts.listens
    {
        Doubt::OwnChance
    } else if all(|game| game.run.rolls() < 3 && game.run.asks()) {
        Doubt::Question
    } else {
        Doubt::NotSteered
    }
}
