//! Follows the pawn in the output, when no board explains where the games end.
//!
//! A program that prints the sum of our rolls, one after the other, is following them. If it then
//! prints other numbers in the same sentences, its pawn has left the route.

use std::collections::BTreeSet;

use game_core::Result;

use super::board::Board;
use super::exhibit::Exhibit;
use super::lines;
use super::player::{Game, Player};
use super::problem::Fault;
use super::routes;
use super::table::Setup;

const ROUTES: u64 = 6;
/// Routes on which the pawn must be followed for a while, so that it is no coincidence.
const LEAST_FOLLOWED: usize = 2;

pub(super) fn first_fault(
    player: &mut Player<'_>,
    setup: &Setup,
    board: &Board<'_>,
) -> Result<Option<Fault>> {
    let (faces, mut trails) = (setup.dice.available(), Vec::new());
    for route in (0..ROUTES).filter_map(|variation| routes::plain(board, &faces, variation)) {
        let is_plain =
            board.course(&route.rolls).all(|it| it.landed.is_some_and(|at| !board.is_special(at)));
        if is_plain && !player.is_spent() {
            let game = player.play(setup, None, &route)?;
            let followed = followed(&game, board);
            trails
                .extend((followed > 1 && game.run.spared().is_empty()).then_some((followed, game)));
        }
    }
    trails.sort_by_key(|(followed, _)| *followed);
    let is_sure = trails.len() >= LEAST_FOLLOWED;
    Ok(trails
        .iter()
        .filter(|_| is_sure)
        .find_map(|(followed, game)| departure(game, board, *followed)))
}

/// For how many rolls the pawn's square is printed, and is news.
fn followed(game: &Game, board: &Board<'_>) -> usize {
    let is_followed = |(roll, square): &(usize, u32)| {
        shows(game, *roll, *square) && (*roll == 1 || !shows(game, roll - 1, *square))
    };
    (1..)
        .zip(board.course(&game.route.rolls).map(|state| state.square))
        .take_while(is_followed)
        .count()
}

fn departure(game: &Game, board: &Board<'_>, followed: usize) -> Option<Fault> {
    let shapes = |roll: usize| game.run.segments.get(roll).map(|it| lines::shapes(&it.text));
    let every_turn: BTreeSet<String> =
        (1..=followed).filter_map(shapes).reduce(|all, one| &all & &one)?;
    let is_a_turn =
        |roll| !every_turn.is_empty() && shapes(roll).is_some_and(|it| it.is_superset(&every_turn));
    let squares: Vec<u32> = board.course(&game.route.rolls).map(|state| state.square).collect();
    if followed == squares.len() {
        let earlier: BTreeSet<String> = (1..followed).filter_map(shapes).flatten().collect();
        let goes_on = shapes(followed)?.is_subset(&earlier) && is_a_turn(followed + 1);
        return goes_on.then(|| Fault::PlaysOn(Exhibit::at(game, followed)));
    }
    let is_elsewhere = |roll: usize| {
        is_a_turn(roll) && squares.get(roll - 1).is_some_and(|&it| !shows(game, roll, it))
    };
    let has_left = is_elsewhere(followed + 1) && is_elsewhere(followed + 2);
    has_left.then(|| Fault::Strays(squares[followed], Exhibit::at(game, followed + 1)))
}

fn shows(game: &Game, roll: usize, square: u32) -> bool {
    let lines = game.run.segments.get(roll).map(|it| lines::visible(&it.text)).unwrap_or_default();
    lines
        .iter()
        .flat_map(|line| lines::numbers(line))
        .any(|(_, number)| number == i64::from(square))
}
