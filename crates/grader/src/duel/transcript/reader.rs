//! From a run's output to its transcript, leaving out what is not the game.

use dice_duel::Rules;

use super::sayings::{Saying, Sayings};
use super::{Claim, Figure, Label, Line, Transcript, Turn};
use crate::duel::phrases::Phrases;
use crate::duel::run::Run;

pub(in crate::duel) struct Reader<'a> {
    rules: &'a Rules,
    sayings: Sayings<'a>,
    /// The lines of the asserts that run once, apart from the game.
    test_lines: Vec<usize>,
}

impl<'a> Reader<'a> {
    pub(in crate::duel) fn new(
        rules: &'a Rules,
        phrases: &'a Phrases,
        test_lines: Vec<usize>,
    ) -> Reader<'a> {
        Reader { rules, sayings: Sayings::new(rules, phrases), test_lines }
    }

    pub(in crate::duel) fn read(&self, run: Run) -> Transcript {
        let mut game = self.without_tests(self.parse(lines_of(&run)), &run);
        if let Some(prompt) = prompt_after_the_end(&game, &run) {
            game.lines.truncate(prompt + 1);
            game = Transcript { asked_after_the_end: true, ..self.parse(game.lines) };
        }
        Transcript { run, ..game }
    }

    /// A test may play a turn or a whole game aloud: in its assert, or just before it.
    fn without_tests(&self, mut game: Transcript, run: &Run) -> Transcript {
        let in_an_assert = |line: &Line| run.asserts.iter().any(|it| it.1.contains(&line.offset));
        if game.lines.iter().any(in_an_assert) {
            let rest =
                self.parse(game.lines.iter().filter(|it| !in_an_assert(it)).cloned().collect());
            if !rest.turns.is_empty() {
                game = rest;
            }
        }
        let tests = run.asserts.iter().filter(|(line, _)| self.test_lines.contains(line));
        let start = tests.map(|(_, printed)| printed.end).rev().find(|&end| {
            let next = game.turns.iter().position(|turn| game.lines[turn.line].offset >= end);
            next.is_some_and(|next| {
                next > 0 && (game.turns[next].player == 0 || !game.turns[next].named)
            })
        });
        match start {
            Some(start) => {
                self.parse(game.lines.into_iter().filter(|it| it.offset >= start).collect())
            }
            None => game,
        }
    }

    fn parse(&self, mut lines: Vec<Line>) -> Transcript {
        let mut game = Transcript::default();
        for (index, line) in lines.iter_mut().enumerate() {
            let exact = self.sayings.exact(&line.text);
            line.exact = exact.is_some();
            for saying in exact.map_or_else(|| self.sayings.loose(&line.text), |it| vec![it]) {
                self.add(&mut game, saying, index);
            }
        }
        game.lines = lines;
        game.apply(self.rules);
        game
    }

    fn add(&self, game: &mut Transcript, saying: Saying, line: usize) {
        let after = game.turns.len();
        match saying {
            Saying::Figure { value, player, label, form } => {
                game.figures.push(Figure { value, player, line, after, label, form });
            }
            Saying::Claim { player, bare, sure } => {
                game.claims.push(Claim { player, line, after, bare, sure });
            }
            Saying::Throw { player: named, dice, plain } => {
                let next =
                    game.turns.last().map_or(0, |it| (it.player + 1) % self.rules.players.len());
                let (player, named) = (named.unwrap_or(next), named.is_some());
                let turn = Turn { player, dice, line, plain, named, expected: 0, shown: None };
                self.add_throw(game, turn);
            }
        }
    }

    /// The same dice may be shown again: while the list grows, once sorted, or in a summary.
    fn add_throw(&self, game: &mut Transcript, turn: Turn) {
        let count = game.turns.len();
        let is_announced =
            game.claims.last().is_some_and(|claim| claim.bare && claim.after == count);
        if is_announced && !turn.plain {
            return;
        }
        let scored = game.figures.iter().rev().take_while(|figure| figure.after == count);
        let is_scored = scored.into_iter().any(|figure| figure.label > Label::Other);
        if let Some(last) = game.turns.last_mut()
            && (last.player == turn.player || !turn.named)
            && !is_scored
        {
            let is_growing = last.dice.len() < turn.dice.len() && turn.dice.starts_with(&last.dice);
            if is_growing && last.dice.len() < self.rules.dice as usize {
                *last = Turn { player: last.player, ..turn };
                return;
            }
            let times = |dice: &[i64], face| dice.iter().filter(|&it| it == face).count();
            let is_part = turn.dice.iter().all(|it| times(&turn.dice, it) <= times(&last.dice, it));
            if is_part && !turn.plain {
                return;
            }
        }
        game.turns.push(turn);
    }
}

fn lines_of(run: &Run) -> Vec<Line> {
    let (mut lines, mut offset) = (Vec::new(), 0);
    for bytes in run.output.split(|&byte| byte == b'\n') {
        let text = without_colours(&String::from_utf8_lossy(bytes)).trim_end().to_owned();
        let prompt = run.prompts.binary_search(&(offset + bytes.len())).is_ok();
        if prompt || !text.is_empty() {
            lines.push(Line { text, offset, exact: false, prompt });
        }
        offset += bytes.len() + 1;
    }
    lines
}

/// Drops terminal escapes, and what a carriage return would write over.
fn without_colours(text: &str) -> String {
    let visible = text.trim_end_matches('\r').rsplit('\r').next().unwrap_or_default();
    let mut pieces = visible.split("\u{1b}[");
    let first = pieces.next().unwrap_or_default();
    let rest = pieces.filter_map(|piece| piece.split_once(|it: char| it.is_ascii_alphabetic()));
    std::iter::once(first).chain(rest.map(|(_code, text)| text)).collect()
}

/// A question such as « Rejouer ? ». One that was already asked between throws is not that.
fn prompt_after_the_end(game: &Transcript, run: &Run) -> Option<usize> {
    let finish = game.finish?;
    let next = game.turns.get(finish + 1);
    if next.is_some_and(|turn| turn.named && turn.player != 0) {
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
