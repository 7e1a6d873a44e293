//! Tells the game from what is printed around it: tests, trial throws, a second game.
//!
//! `tests` holds how much had been printed after each assert that stands apart from the game.

use std::collections::HashSet;

use super::{Label, Line, Transcript, Turn};
use crate::duel::run::Run;

/// The lines that no assert printed, if any did.
pub(super) fn outside_asserts(game: &Transcript, run: &Run) -> Option<Vec<Line>> {
    let is_inside = |line: &Line| run.asserts.iter().any(|(_, span)| span.contains(&line.offset));
    let outside = game.lines.iter().filter(|line| !is_inside(line));
    game.lines.iter().any(is_inside).then(|| outside.cloned().collect())
}

/// A test may play aloud just before its assert. Gives the first line after such tests.
pub(super) fn end_of_earlier_tests(game: &Transcript, tests: &[usize]) -> Option<usize> {
    let line_at = |&offset: &usize| game.lines.partition_point(|line| line.offset < offset);
    tests.iter().rev().map(line_at).find(|&line| {
        let next = game.turns.partition_point(|turn| turn.line < line);
        next > 0 && game.turns.get(next).is_some_and(could_open_a_game)
    })
}

/// The same after the winner is announced. Gives the first line of such tests.
pub(super) fn start_of_later_tests(game: &Transcript, tests: &[usize]) -> Option<usize> {
    let turns = game.finish? + 1;
    let (next, last) = (game.turns.get(turns)?, game.turns.last()?);
    let announcement = game.claims.iter().rfind(|claim| claim.after == turns)?;
    let is_tested = tests.last().is_some_and(|&offset| offset > game.lines[last.line].offset);
    (is_tested && could_open_a_game(next)).then_some(announcement.line + 1)
}

/// The lines of throws that are nobody's: an example, or what `print(lancer())` leaves.
pub(super) fn trial_throws(game: &Transcript, players: usize) -> Option<HashSet<usize>> {
    let named: HashSet<usize> =
        game.turns.iter().filter(|it| it.named).map(|it| it.player).collect();
    let is_scored = |index: usize| {
        let start = game.figures.partition_point(|figure| figure.after <= index);
        let mut next = game.figures[start..].iter().take_while(|figure| figure.after == index + 1);
        next.any(|figure| figure.label > Label::Other)
    };
    let count = game.turns.len();
    let first = (0..count).find(|&index| is_scored(index));
    let unscored = first.filter(|&first| (first..count).all(is_scored));
    let plain = game.turns.iter().position(|turn| turn.plain).filter(|&first| {
        game.turns[first].player == 0 && game.turns[first..].iter().all(|turn| turn.plain)
    });
    let leading = unscored.max(plain).unwrap_or(0);
    let is_a_trial = |&(index, turn): &(usize, &Turn)| {
        !turn.named && named.len() == players || !turn.plain && index < leading
    };
    let trials = game.turns.iter().enumerate().filter(is_a_trial);
    let lines: HashSet<usize> = trials.map(|(_, turn)| turn.line).collect();
    (!lines.is_empty()).then_some(lines)
}

/// A question such as « Rejouer ? ». One that was already asked between throws is not that.
pub(super) fn prompt_after_the_end(game: &Transcript, run: &Run) -> Option<usize> {
    let finish = game.finish?;
    let next = game.turns.get(finish + 1);
    if next.is_some_and(|turn| !could_open_a_game(turn)) {
        return None;
    }
    let question = |line: &Line| {
        (run.source_at(line.offset), line.text.replace(|it: char| it.is_ascii_digit(), ""))
    };
    let last_throw = game.turns[finish].line;
    let in_play = game.lines[game.turns[0].line..last_throw].iter().filter(|line| line.prompt);
    let in_play: Vec<_> = in_play.map(question).collect();
    let end = next.map_or(game.lines.len(), |turn| turn.line);
    let is_new = |&index: &usize| {
        game.lines[index].prompt && !in_play.contains(&question(&game.lines[index]))
    };
    // A pause may come before the announcement, which must not be cut off.
    let announced = game.claims.iter().filter(|claim| (last_throw..end).contains(&claim.line));
    let start = announced.map(|claim| claim.line).next_back();
    match (start, next) {
        (Some(start), _) => (start..end).find(is_new),
        (None, Some(_)) => (last_throw..end).rfind(is_new),
        (None, None) => None,
    }
}

fn could_open_a_game(turn: &Turn) -> bool {
    turn.player == 0 || !turn.named
}
