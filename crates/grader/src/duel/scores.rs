//! Finds, among the numbers that a program prints, the score that goes with each throw.
//!
//! The assignment's own sentence is believed. Any other kind of figure is taken for the score if
//! it is always right, or if it is called points, comes with nearly every throw and adds up.

use std::collections::BTreeMap;

use super::transcript::{Figure, Label, Transcript, Turn};

/// Sets [`Turn::shown`] in all the games of one program.
pub(super) fn attach(games: &mut [Transcript], players: usize) {
    for player in 0..players {
        let forms = Forms::of(games, player);
        for game in games.iter_mut() {
            for index in (0..game.turns.len())
                .filter(|&it| game.turns[it].player == player)
                .collect::<Vec<_>>()
            {
                let shown = candidates(game, index).into_iter().find(|it| forms.is_score(it));
                game.turns[index].shown = shown.cloned();
            }
        }
    }
    games.iter_mut().for_each(attach_misnamed);
}

/// The kinds of figure that give one player's score.
enum Forms {
    Official,
    Other(Vec<String>),
}

#[derive(Default)]
struct Tally {
    seen: usize,
    right: usize,
    called_points: usize,
    least: i64,
    most: i64,
}

impl Forms {
    fn of(games: &[Transcript], player: usize) -> Forms {
        let mut tallies: BTreeMap<&str, Tally> = BTreeMap::new();
        let (mut turns, mut official) = (0, 0);
        for game in games {
            let own = game.regular_turns().iter().enumerate().filter(|it| it.1.player == player);
            for (index, turn) in own {
                let figures = candidates(game, index);
                turns += 1;
                official += usize::from(figures.iter().any(|it| it.label == Label::Official));
                let mut counted = Vec::new();
                for figure in figures {
                    if !counted.contains(&&figure.form) {
                        counted.push(&figure.form);
                        tallies.entry(&figure.form).or_default().count(figure, turn);
                    }
                }
            }
        }
        if 2 * official >= turns {
            return Forms::Official;
        }
        let always_right = tallies.iter().filter(|(_, it)| it.right == it.seen && it.seen > 1);
        let mut forms: Vec<_> = always_right.collect();
        if forms.iter().map(|(_, tally)| tally.seen).sum::<usize>() < turns {
            let totals = tallies.iter().filter(|(_, tally)| tally.is_a_total(turns));
            forms = totals.max_by_key(|(_, tally)| tally.right).map_or(forms, |best| vec![best]);
        }
        Forms::Other(forms.into_iter().map(|(form, _)| form.to_string()).collect())
    }

    fn is_score(&self, figure: &Figure) -> bool {
        match self {
            Forms::Official => figure.label == Label::Official,
            Forms::Other(forms) => forms.contains(&figure.form),
        }
    }
}

impl Tally {
    fn count(&mut self, figure: &Figure, turn: &Turn) {
        self.seen += 1;
        self.right += usize::from(figure.value == turn.expected);
        self.called_points += usize::from(figure.label > Label::Other);
        (self.least, self.most) = (self.least.min(figure.value), self.most.max(figure.value));
    }

    /// Being right now and then tells a faulty score from, say, the points still to be scored.
    fn is_a_total(&self, turns: usize) -> bool {
        let adds_up = self.most >= 2 || self.least <= -2;
        let is_regular = 10 * self.seen >= 9 * turns && 2 * self.called_points > self.seen;
        adds_up && is_regular && 10 * self.right >= self.seen
    }
}

/// The figures that may give the score after turn `index`, the nearest first. A figure with no name
/// belongs to the last throw.
fn candidates(game: &Transcript, index: usize) -> Vec<&Figure> {
    let player = game.turns[index].player;
    let later = game.turns[index + 1..].iter().position(|turn| turn.player == player);
    let last = later.map_or(game.turns.len(), |distance| index + 1 + distance);
    let range = if scores_come_first(game) { index..=index } else { index + 1..=last };
    let start = game.figures.partition_point(|figure| figure.after < *range.start());
    let near = game.figures[start..].iter().take_while(|figure| figure.after <= *range.end());
    near.filter(|it| it.player.map_or(it.after == *range.start(), |named| named == player))
        .collect()
}

/// Whether each score is printed just above its dice.
fn scores_come_first(game: &Transcript) -> bool {
    let mut official = game.figures.iter().filter(|figure| figure.label == Label::Official);
    let (first, last) = (official.next(), official.next_back());
    first.is_some_and(|it| it.after == 0)
        && last.is_none_or(|it| it.after < game.turns.len())
        && game.finish.is_some()
}

/// A throw that is followed only by another player's score, which has already been given.
fn attach_misnamed(game: &mut Transcript) {
    for index in 0..game.turns.len() {
        let is_taken = |figure: &Figure| {
            game.turns
                .iter()
                .any(|turn| turn.shown.as_ref().is_some_and(|it| it.line == figure.line))
        };
        if game.turns[index].shown.is_none() {
            let mut next = game.figures.iter().filter(|figure| figure.after == index + 1);
            let stray = next.find(|it| it.label == Label::Official && !is_taken(it));
            game.turns[index].shown = stray.cloned();
        }
    }
}
