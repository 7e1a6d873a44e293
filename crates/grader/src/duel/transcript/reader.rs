//! From a run's output to its transcript.

use dice_duel::Rules;

use super::sayings::{Saying, Sayings};
use super::{Claim, Figure, Label, Line, Transcript, Turn, framing};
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
        let mut game = self.parse(lines_of(&run));
        if let Some(lines) = framing::outside_asserts(&game, &run) {
            let rest = self.parse(lines);
            // The game itself may be played in an assert.
            game = if rest.turns.is_empty() { game } else { rest };
        }
        let tests = run.asserts.iter().filter(|(line, _)| self.test_lines.contains(line));
        let tests: Vec<usize> = tests.map(|(_, printed)| printed.end).collect();
        if let Some(end) = framing::start_of_later_tests(&game, &tests) {
            game = self.parse(game.lines[..end].to_vec());
        }
        if let Some(start) = framing::end_of_earlier_tests(&game, &tests) {
            game = self.parse(game.lines[start..].to_vec());
        }
        if let Some(trials) = framing::trial_throws(&game, self.rules.players.len()) {
            let lines = game.lines.into_iter().enumerate().filter(|it| !trials.contains(&it.0));
            game = self.parse(lines.map(|(_, line)| line).collect());
        }
        if let Some(prompt) = framing::prompt_after_the_end(&game, &run) {
            game = self.parse(game.lines[..=prompt].to_vec());
            game.asked_after_the_end = true;
        }
        Transcript { run, ..game }
    }

    fn parse(&self, mut lines: Vec<Line>) -> Transcript {
        let (mut game, mut heading) = (Transcript::default(), "");
        for (index, line) in lines.iter_mut().enumerate() {
            let exact = self.sayings.exact(&line.text);
            line.exact = exact.is_some();
            for saying in
                exact.map_or_else(|| self.sayings.loose(heading, &line.text), |it| vec![it])
            {
                self.add(&mut game, saying, index);
            }
            heading = if line.text.ends_with(':') && !line.prompt { &line.text } else { "" };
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
        let looks_like_one = turn.plain && turn.dice.iter().all(|&face| face > 0);
        if is_announced && !looks_like_one {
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
