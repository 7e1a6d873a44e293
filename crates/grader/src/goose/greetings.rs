//! The welcome and the closing words: lines that come first or last, and not at every turn.

use std::collections::BTreeSet;

use game_core::fold;

use super::board::Board;
use super::lines;
use super::player::{Game, Length};

/// A title that is drawn again at each turn is a welcome too.
const TITLES: [&str; 7] = ["bienvenu", "bonjour", "salut", "oie", "welcome", "hello", "goose"];

pub(super) fn has_a_welcome(game: &Game) -> bool {
    // What follows the last roll is left out: a menu may come back there.
    let turns = &game.run.segments[..game.run.rolls().min(game.route.rolls.len()).max(1)];
    let (opening, later) = turns.split_at(turns.len().min(2));
    let later: BTreeSet<String> = later.iter().flat_map(|it| lines::shapes(&it.text)).collect();
    let before_the_first_roll = fold(&opening[0].text);
    TITLES.iter().any(|title| before_the_first_roll.contains(title))
        || !lines::shapes(&opening[0].text).is_subset(&later)
        || opening.iter().any(|it| {
            lines::shapes(&it.text)
                .difference(&later)
                .any(|line| TITLES.iter().any(|title| fold(line).contains(title)))
        })
}

/// The shortest game that ends with nothing but the lines of an ordinary turn with the same roll.
pub(super) fn silent_ending<'a>(board: &Board<'_>, games: &'a [Game]) -> Option<&'a Game> {
    let finished = || {
        games.iter().filter(|game| game.fits(board)).filter_map(|game| match game.length {
            Length::Exactly(length) => Some((game, length)),
            _ => None,
        })
    };
    let mut ordinary = BTreeSet::new();
    for (game, length) in finished() {
        let turns =
            board.course(&game.rolls[..length - 1]).zip(&game.rolls).zip(&game.run.segments[1..]);
        for ((state, &roll), segment) in turns {
            if state.landed.is_some_and(|square| !board.is_special(square)) {
                ordinary.extend(lines::shapes(&segment.text).into_iter().map(|line| (roll, line)));
            }
        }
    }
    let is_silent = |&(game, length): &(&Game, usize)| {
        let roll = game.rolls[length - 1];
        lines::shapes(&game.text_from(length))
            .into_iter()
            .all(|line| ordinary.contains(&(roll, line)))
    };
    finished().filter(is_silent).min_by_key(|&(_, length)| length).map(|(game, _)| game)
}

/// Whether a roll drawn ahead is played out like any other, although the game is over.
pub(super) fn plays_on_after_the_end(game: &Game) -> bool {
    let turns = &game.run.segments[1..game.run.rolls().saturating_sub(1).max(1)];
    let every_turn = turns.iter().map(|it| lines::shapes(&it.text)).reduce(|all, one| &all & &one);
    every_turn.is_some_and(|lines| !lines.is_disjoint(&lines::shapes(&game.run.last().text)))
}
