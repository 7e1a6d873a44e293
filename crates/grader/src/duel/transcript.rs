//! One run, read as a game: who threw what, which numbers followed, who was said to have won.

mod framing;
mod reader;
mod sayings;

use dice_duel::{Rules, gain};
use game_core::{Lang, Untraced};

use super::run::Run;
pub(super) use reader::Reader;

const LONGEST_QUOTE: usize = 400;
const MOST_THROWS_SHOWN: usize = 14;

#[derive(Clone, Debug, Default)]
pub(super) struct Transcript {
    pub(super) run: Run,
    /// What was printed, without what tests printed and without a second game that we asked for.
    pub(super) lines: Vec<Line>,
    pub(super) turns: Vec<Turn>,
    pub(super) figures: Vec<Figure>,
    pub(super) claims: Vec<Claim>,
    /// The turn after which the rules end the game.
    pub(super) finish: Option<usize>,
    /// The first turn that does not follow the previous one in the order of play.
    pub(super) disorder: Option<usize>,
    /// The program went on to ask something after the end, and the rest depends on our answer.
    pub(super) asked_after_the_end: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Line {
    pub(super) text: String,
    /// Where it starts in the output.
    pub(super) offset: usize,
    /// Worded to the letter as the assignment asks.
    pub(super) exact: bool,
    pub(super) prompt: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Turn {
    pub(super) player: usize,
    pub(super) dice: Vec<i64>,
    /// Its index in `lines`, as for figures and claims.
    pub(super) line: usize,
    /// Nothing but the player's name comes with the dice.
    pub(super) plain: bool,
    pub(super) named: bool,
    /// The player's score after this throw, by the rules.
    pub(super) expected: i64,
    /// The figure that gives the player's score, once [`scores`](super::scores) has found it.
    pub(super) shown: Option<Figure>,
}

/// A number that may be a score.
#[derive(Clone, Debug)]
pub(super) struct Figure {
    pub(super) value: i64,
    pub(super) player: Option<usize>,
    pub(super) line: usize,
    /// How many throws come before it.
    pub(super) after: usize,
    pub(super) label: Label,
    /// The words on either side, which tell one kind of figure from another.
    pub(super) form: String,
}

/// What the words around a figure make of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Label {
    Other,
    Points,
    /// The assignment's sentence, give or take a slip.
    Official,
}

/// A line that speaks of a player and of winning.
#[derive(Clone, Debug)]
pub(super) struct Claim {
    pub(super) player: usize,
    pub(super) line: usize,
    /// How many throws come before it.
    pub(super) after: usize,
    /// It says that the player has won, and nothing else.
    pub(super) bare: bool,
    /// It names nobody else.
    pub(super) sure: bool,
}

impl Transcript {
    /// The turns that the rules allow and that come in order: those whose scores can be judged.
    pub(super) fn regular_turns(&self) -> &[Turn] {
        let end = self.disorder.or(self.finish.map(|last| last + 1));
        &self.turns[..end.unwrap_or(self.turns.len())]
    }

    /// Whether every score shown is the right one.
    pub(super) fn scores_are_right(&self) -> bool {
        self.regular_turns().iter().all(|turn| turn.score().is_none_or(|it| it == turn.expected))
    }

    /// The language that the program speaks, in which to show what it should have printed.
    pub(super) fn lang(&self) -> Lang {
        let is_english = |line: &Line| line.text.contains("score is") || line.text.contains(" won");
        if self.lines.iter().any(is_english) { Lang::En } else { Lang::Fr }
    }

    /// The line of the source that printed `lines[index]`.
    pub(super) fn source(&self, index: usize) -> Option<usize> {
        self.run.source_at(self.lines[index].offset)
    }

    pub(super) fn quote(&self, index: usize) -> String {
        quotable(&self.lines[index].text)
    }

    /// The first `turns` throws, one a line, for a proof.
    pub(super) fn throws(&self, turns: usize) -> String {
        let skipped = turns.saturating_sub(MOST_THROWS_SHOWN);
        let lines = self.turns[skipped..turns].iter().map(|turn| self.quote(turn.line));
        let ellipsis = (skipped > 0).then(|| "…".to_owned());
        ellipsis.into_iter().chain(lines).collect::<Vec<_>>().join("\n")
    }

    /// Works out the scores, the end and the order from the throws.
    fn apply(&mut self, rules: &Rules) {
        let players = rules.players.len();
        let mut scores = vec![0; players];
        let mut previous = None;
        for (index, turn) in self.turns.iter_mut().enumerate() {
            scores[turn.player] += worth(rules, &turn.dice);
            turn.expected = scores[turn.player];
            if self.finish.is_none() && self.disorder.is_none() {
                if previous.is_some_and(|previous| turn.player != (previous + 1) % players) {
                    self.disorder = Some(index);
                } else if turn.expected >= rules.target.into() {
                    self.finish = Some(index);
                }
            }
            previous = Some(turn.player);
        }
    }
}

impl Turn {
    pub(super) fn score(&self) -> Option<i64> {
        self.shown.as_ref().map(|figure| figure.value)
    }

    pub(super) fn sorted_dice(&self) -> Vec<i64> {
        let mut dice = self.dice.clone();
        dice.sort_unstable();
        dice
    }
}

/// How many of `dice` show the highest face.
pub(super) fn highest(rules: &Rules, dice: &[i64]) -> u32 {
    dice.iter().filter(|&&face| face == i64::from(rules.faces)).count() as u32
}

/// What the game gives for a throw.
pub(super) fn worth(rules: &Rules, dice: &[i64]) -> i64 {
    gain(rules, highest(rules, dice), &mut Untraced).into()
}

/// A student's text as one short line, with nothing that a terminal would obey.
pub(super) fn quotable(text: &str) -> String {
    let visible = text.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    let ellipsis = text.chars().nth(LONGEST_QUOTE).map(|_| '…');
    visible.take(LONGEST_QUOTE).chain(ellipsis).collect()
}
