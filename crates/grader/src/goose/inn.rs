//! Judges a square that skips a turn. It moves no pawn and may use no roll, so only the output
//! shows it: its lines are those that follow it, and that ordinary squares do not print.

use std::collections::{BTreeMap, BTreeSet};

use ::goose::Effect;
use game_core::fold;

use super::board::Board;
use super::facts::Facts;
use super::lines;
use super::player::Game;

/// A line is ordinary if it follows this many ordinary squares.
const ORDINARY_SQUARES: usize = 3;
const SKIPPING: [&str; 8] = ["saut", "pass", "perd", "repos", "attend", "skip", "miss", "lose"];

/// What the output shows of one such square.
pub(super) enum Inn<'a> {
    Works,
    /// Nothing marks it.
    Silent(Stay<'a>),
    /// Nothing marks it the second time.
    OnlyOnce(Stay<'a>),
    /// Its words follow this other landing.
    AlsoAfter(Stay<'a>),
    /// More turns go by than it should skip.
    TooLong(Stay<'a>),
    /// Its words do not tell how many turns it skips, or when.
    Unclear(Stay<'a>),
}

/// A landing in a game, with the lines that followed.
#[derive(Clone)]
pub(super) struct Stay<'a> {
    pub(super) game: &'a Game,
    /// The number of the roll, from 1.
    pub(super) roll: usize,
    pub(super) square: u32,
    /// The squares that skip a turn, met earlier in the game, each with its roll.
    inns_before: Vec<(usize, u32)>,
    /// How often each line came, by its words, with the line itself.
    lines: Lines,
}

type Lines = BTreeMap<String, (usize, String)>;

pub(super) struct Output<'a> {
    board: &'a Board<'a>,
    facts: &'a Facts,
    stays: Vec<Stay<'a>>,
    /// The most times that each ordinary line comes after one roll.
    ordinary: BTreeMap<String, usize>,
}

impl<'a> Output<'a> {
    pub(super) fn of(board: &'a Board<'a>, facts: &'a Facts, games: &'a [Game]) -> Output<'a> {
        let fitting = games.iter().filter(|game| game.fits(board) && game.has_ended());
        let mut stays: Vec<Stay<'a>> = fitting.flat_map(|game| stays_in(board, game)).collect();
        stays.sort_by_key(|stay| stay.roll);
        let plain =
            || stays.iter().filter(|it| it.inns_before.is_empty() && !board.is_special(it.square));
        let mut seen: BTreeMap<&String, (BTreeSet<u32>, usize)> = BTreeMap::new();
        for stay in plain() {
            for (words, (count, _)) in &stay.lines {
                let (squares, most) = seen.entry(words).or_default();
                squares.insert(stay.square);
                *most = (*most).max(*count);
            }
        }
        let enough =
            plain().map(|it| it.square).collect::<BTreeSet<_>>().len().min(ORDINARY_SQUARES);
        let ordinary = seen.into_iter().filter(|(_, (squares, _))| squares.len() >= enough);
        let ordinary = ordinary.map(|(words, (_, most))| (words.clone(), most)).collect();
        Output { board, facts, stays, ordinary }
    }

    /// `None` if no game that went as planned lands there.
    pub(super) fn judge(&self, at: u32, turns: usize) -> Option<Inn<'a>> {
        let visits: Vec<(&Stay<'a>, Lines)> =
            self.on(at).map(|it| (it, self.marks_of(it))).collect();
        let (first, marks) = visits.first()?;
        if let Some((silent, _)) = visits.iter().find(|(_, marks)| marks.is_empty()) {
            let is_back = |stay: &Stay<'_>| stay.inns_before.iter().any(|&(_, inn)| inn == at);
            let only_once = visits.iter().all(|(stay, marks)| marks.is_empty() == is_back(stay));
            let mostly_silent =
                2 * visits.iter().filter(|(_, it)| it.is_empty()).count() > visits.len();
            return Some(match self.misplaced(at) {
                Some(stay) => Inn::AlsoAfter(stay.clone()),
                None if only_once => Inn::OnlyOnce((*silent).clone()),
                None if mostly_silent => Inn::Silent((*silent).clone()),
                None => Inn::Unclear((*silent).clone()),
            });
        }
        let mut own = marks.clone();
        own.retain(|words, _| {
            !self.ordinary.contains_key(words)
                && visits.iter().all(|(_, it)| it.contains_key(words))
        });
        self.leak(at, &own).or_else(|| Some(self.duration(first, marks, &own, turns)))
    }

    fn on(&self, square: u32) -> impl Iterator<Item = &Stay<'a>> {
        self.stays.iter().filter(move |stay| stay.square == square)
    }

    /// What sets this stay apart from an ordinary one. A program that rolls before it looks at the
    /// pawn says it after the next roll.
    fn marks_of(&self, stay: &Stay<'_>) -> Lines {
        let others: Vec<u32> = self
            .board
            .special_squares()
            .into_iter()
            .filter(|&it| !is_an_inn(self.board, it))
            .collect();
        let follows_them_all = |words: &String| {
            others.len() > 1
                && others.iter().all(|&other| {
                    self.on(other)
                        .any(|it| it.inns_before.is_empty() && it.lines.contains_key(words))
                })
        };
        let unusual = |mut lines: Lines| {
            lines.retain(|words, (count, _)| match self.ordinary.get(words) {
                Some(usual) => *count > *usual,
                None => !follows_them_all(words),
            });
            lines
        };
        let next = self
            .stays
            .iter()
            .find(|it| std::ptr::eq(it.game, stay.game) && it.roll == stay.roll + 1);
        let later = next.filter(|it| !self.board.is_special(it.square)).map(|it| it.lines.clone());
        Some(unusual(stay.lines.clone()))
            .filter(|it| !it.is_empty())
            .or(later.map(unusual))
            .unwrap_or_default()
    }

    /// The landings where no turn should be skipped. A held pawn does lose turns.
    fn elsewhere(&self) -> impl Iterator<Item = &Stay<'a>> {
        self.stays.iter().filter(|stay| {
            matches!(self.board.rules.effect(stay.square), None | Some(Effect::Goto(_)))
                && stay.inns_before.last().is_none_or(|&(roll, _)| roll + 1 < stay.roll)
        })
    }

    fn leak(&self, at: u32, own: &Lines) -> Option<Inn<'a>> {
        let mut doubt = None;
        for stay in self.elsewhere() {
            let shared = || own.iter().filter(|(words, _)| stay.lines.contains_key(*words));
            let all_of_them = !own.is_empty() && shared().count() == own.len();
            let telling = shared().find(|(words, _)| self.speaks_of_skipping(at, words));
            // Later in a game, a line with a number may be a count of the turns skipped.
            let may_be_a_count =
                |line: &str| !stay.inns_before.is_empty() && !lines::numbers(line).is_empty();
            match telling {
                Some((_, (_, line))) if may_be_a_count(line) && !all_of_them => {
                    doubt = doubt.or(Some(stay))
                }
                Some(_) => return Some(Inn::AlsoAfter(stay.clone())),
                None if all_of_them && !self.board.is_special(stay.square) => {
                    return Some(Inn::AlsoAfter(stay.clone()));
                }
                None if all_of_them => doubt = doubt.or(Some(stay)),
                None => {}
            }
        }
        doubt.map(|stay| Inn::Unclear(stay.clone()))
    }

    /// An ordinary square that speaks of skipping, when this one says nothing of its own.
    fn misplaced(&self, at: u32) -> Option<&Stay<'a>> {
        let plain = || {
            self.elsewhere()
                .filter(|it| it.inns_before.is_empty() && !self.board.is_special(it.square))
        };
        // Words that come at every turn are a legend, and those that come at random are for fun.
        let is_tied_to_squares = |words: &String| {
            let saying: BTreeSet<u32> =
                plain().filter(|it| it.lines.contains_key(words)).map(|it| it.square).collect();
            let mut silent = plain().filter(|it| !it.lines.contains_key(words)).peekable();
            silent.peek().is_some() && silent.all(|it| !saying.contains(&it.square))
        };
        let spoken: BTreeSet<&String> = plain().flat_map(|stay| stay.lines.keys()).collect();
        let telling = spoken
            .into_iter()
            .find(|words| self.speaks_of_skipping(at, words) && is_tied_to_squares(words))?;
        plain().find(|stay| stay.lines.contains_key(telling))
    }

    fn duration(&self, stay: &Stay<'a>, marks: &Lines, own: &Lines, turns: usize) -> Inn<'a> {
        // The same sentence may be written for the arrival and again for the turn itself, and
        // snores are not turns.
        let times = |(words, (count, _)): (&String, &(usize, String))| match words
            .to_lowercase()
            .contains("zz")
        {
            true => (*count).min(turns),
            false => count - usize::from(*count > 1 && self.facts.is_written_twice(words)),
        };
        let said = own.iter().map(times).max().unwrap_or(1);
        let extra = |(words, (count, _)): (&String, &(usize, String))| {
            Some(count - self.ordinary.get(words)?)
        };
        let turns_begun = marks.iter().filter_map(extra).max().unwrap_or(0);
        let announced = own.values().find_map(|(_, line)| announced_turns(line));

        if said > turns && turns_begun > turns {
            Inn::TooLong(stay.clone())
        } else if said > turns || announced.map_or(said.max(turns_begun) < turns, |it| it != turns)
        {
            Inn::Unclear(stay.clone())
        } else {
            Inn::Works
        }
    }

    /// Wording only ever breaks a tie.
    fn speaks_of_skipping(&self, at: u32, words: &str) -> bool {
        let words = fold(words);
        let name = self.board.rules.square(at).and_then(|square| square.name.as_deref()).map(fold);
        name.is_some_and(|name| words.contains(&name))
            || words.split(' ').any(|word| word == "tour" || word == "turn")
                && SKIPPING.iter().any(|it| words.contains(it))
    }
}

fn is_an_inn(board: &Board<'_>, square: u32) -> bool {
    matches!(board.rules.effect(square), Some(Effect::Skip(_)))
}

fn stays_in<'a>(board: &Board<'_>, game: &'a Game) -> Vec<Stay<'a>> {
    let (mut stays, mut inns) = (Vec::new(), Vec::new());
    for ((roll, state), segment) in
        (1..).zip(board.course(&game.rolls)).zip(&game.run.segments[1..])
    {
        let Some(square) = state.landed.filter(|_| !board.is_over(state)) else { continue };
        let mut lines = Lines::new();
        for line in lines::visible(&segment.text) {
            lines.entry(lines::words(&line)).or_insert((0, line)).0 += 1;
        }
        lines.remove("");
        stays.push(Stay { game, roll, square, inns_before: inns.clone(), lines });
        inns.extend(is_an_inn(board, square).then_some((roll, square)));
    }
    stays
}

/// 2, for "vous passez deux tours".
fn announced_turns(line: &str) -> Option<usize> {
    const SPELT: [[&str; 2]; 4] =
        [["deux", "two"], ["trois", "three"], ["quatre", "four"], ["cinq", "five"]];
    let line = fold(line);
    let words: Vec<&str> = line.split(|it: char| !it.is_alphanumeric()).collect();
    let count = words.windows(2).find(|pair| ["tours", "turns"].contains(&pair[1]))?[0];
    count.parse().ok().or_else(|| Some(SPELT.iter().position(|names| names.contains(&count))? + 2))
}
