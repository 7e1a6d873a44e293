//! What one printed line says, whether or not it is worded as asked.

use dice_duel::Rules;

use super::Label;
use crate::duel::phrases::Phrases;
use crate::duel::tokens::{Token, Tokenizer};

const POINTS: [&str; 4] = ["point", "pts", "scor", "total"];
const NOT_POINTS: [&str; 9] =
    ["six", "fois", "tour", "tours", "manche", "lancer", "des", "turn", "round"];
const VICTORY: [&str; 11] = [
    "gagn", "gang", "vainq", "victo", "remport", "emporte", "bravo", "felicit", "champion", "won",
    "win",
];
const DEFEAT: [&str; 8] = ["pas", "not", "perd", "perdu", "perdant", "perdante", "lost", "loses"];
const LONGEST_READ: usize = 1 << 16;

pub(super) enum Saying {
    Throw { player: Option<usize>, dice: Vec<i64>, plain: bool },
    Figure { value: i64, player: Option<usize>, label: Label, form: String },
    Claim { player: usize, bare: bool, sure: bool },
}

pub(super) struct Sayings<'a> {
    rules: &'a Rules,
    phrases: &'a Phrases,
    tokenizer: Tokenizer,
    /// The words of the score lines and of the announcements, run together and without names.
    score_words: Vec<String>,
    victory_words: Vec<String>,
}

impl<'a> Sayings<'a> {
    pub(super) fn new(rules: &'a Rules, phrases: &'a Phrases) -> Sayings<'a> {
        let tokenizer = Tokenizer::new(rules);
        let words = |line: &str| joined(&tokenizer.tokens(line));
        let mut score_words: Vec<_> = phrases.all().iter().map(|it| words(&it.score)).collect();
        score_words.sort();
        score_words.dedup();
        let victory_words = phrases.all().iter().map(|it| words(&it.victory)).collect();
        Sayings { rules, phrases, tokenizer, score_words, victory_words }
    }

    /// Reads a line that is worded to the letter.
    pub(super) fn exact(&self, line: &str) -> Option<Saying> {
        self.phrases.all().iter().find_map(|phrase| {
            let player = Some(phrase.player);
            if let Some(value) = line.strip_prefix(&phrase.score).and_then(whole_number) {
                return Some(Saying::Figure {
                    value,
                    player,
                    label: Label::Official,
                    form: String::new(),
                });
            }
            if line == phrase.victory {
                return Some(Saying::Claim { player: phrase.player, bare: true, sure: true });
            }
            let list = line.strip_prefix(&phrase.throw)?.strip_prefix('[')?.strip_suffix(']')?;
            let faces = list.split(", ").filter(|_| !list.is_empty());
            let dice = faces.map(whole_number).collect::<Option<_>>()?;
            Some(Saying::Throw { player, dice, plain: true })
        })
    }

    /// A lone name, number or list completes the `heading`, a line above that ends with a colon.
    pub(super) fn loose(&self, heading: &str, line: &str) -> Vec<Saying> {
        let mut tokens = self.tokenizer.tokens(&line[..line.floor_char_boundary(LONGEST_READ)]);
        if matches!(tokens[..], [Token::Player(_) | Token::Number(_) | Token::List(_)]) {
            let above = self.tokenizer.tokens(heading);
            let words = above.rsplit(|it| matches!(it, Token::Number(_) | Token::List(_))).next();
            tokens.splice(..0, words.unwrap_or_default().iter().cloned());
        }
        let (mut sayings, mut start) = (Vec::new(), 0);
        let mut subject = tokens.iter().find_map(Token::player);
        for (index, token) in tokens.iter().enumerate() {
            let (before, after) = (&tokens[start..index], &tokens[index + 1..]);
            subject = token.player().or(subject);
            match token {
                Token::List(dice) => sayings.extend(self.throw(dice, subject, before)),
                Token::Number(value) => {
                    let owner = owner_named_after(before, after).or(subject);
                    sayings.push(self.figure(*value, owner, before, after));
                }
                _ => continue,
            }
            start = index + 1;
        }
        sayings.extend(self.claim(&tokens));
        sayings
    }

    /// Other lists, such as the scores or a tally of the faces, are shorter than a throw.
    fn throw(&self, dice: &[i64], player: Option<usize>, before: &[Token]) -> Option<Saying> {
        let plain = matches!(before, [Token::Player(_)]);
        let wanted = self.rules.dice as usize;
        let is_long_enough = dice.len() == wanted || dice.len() + 1 >= wanted.max(8);
        let is_scores =
            before.iter().filter_map(Token::word).any(means_points) && dice.len() != wanted;
        let is_throw = plain || is_long_enough && !is_scores;
        is_throw.then(|| Saying::Throw { player, dice: dice.to_vec(), plain })
    }

    fn figure(
        &self,
        value: i64,
        player: Option<usize>,
        before: &[Token],
        after: &[Token],
    ) -> Saying {
        let previous = before.iter().rev().find_map(Token::word).unwrap_or_default();
        let next = after.first().and_then(Token::word).unwrap_or_default();
        let is_points = before.iter().filter_map(Token::word).chain([next]).any(means_points);
        let words = joined(before);
        let is_like = |official: &String| {
            official.len().abs_diff(words.len()) <= 4
                && strsim::normalized_levenshtein(official, &words) >= 0.8
        };
        let label = if !is_points || NOT_POINTS.contains(&previous) || NOT_POINTS.contains(&next) {
            Label::Other
        } else if player.is_some() && self.score_words.iter().any(is_like) {
            Label::Official
        } else {
            Label::Points
        };
        let form = format!("{} {}", previous.trim_end_matches('s'), next.trim_end_matches('s'));
        Saying::Figure { value, player, label, form }
    }

    /// The player who is named nearest to a word of victory.
    fn claim(&self, tokens: &[Token]) -> Option<Saying> {
        let means_victory = |word: &str| {
            word != "gagner"
                && VICTORY.iter().any(|stem| word.trim_start_matches('a').starts_with(stem))
                || word == "gagner" && tokens.len() <= 3
        };
        let victory = tokens.iter().position(|token| token.word().is_some_and(means_victory))?;
        let named = tokens.iter().enumerate().filter_map(|(at, token)| Some((at, token.player()?)));
        let named: Vec<_> = named.collect();
        let before = named.iter().rfind(|(at, _)| (1..=3).contains(&victory.wrapping_sub(*at)));
        let &(_, player) =
            before.or_else(|| named.iter().min_by_key(|(at, _)| at.abs_diff(victory)))?;
        let alone = named.iter().all(|&(_, other)| other == player);
        if alone && tokens.iter().filter_map(Token::word).any(|word| DEFEAT.contains(&word)) {
            return None;
        }
        let has_number = tokens.iter().any(|token| token.number().is_some());
        let bare = alone && !has_number && self.victory_words.contains(&joined(tokens));
        Some(Saying::Claim { player, bare, sure: alone })
    }
}

/// As in « Alice 3 - 2 Bob ».
fn owner_named_after(before: &[Token], after: &[Token]) -> Option<usize> {
    let next = after.iter().take(3).find(|token| token.word().is_none())?;
    next.player().filter(|_| before.iter().all(|token| token.player().is_none()))
}

fn means_points(word: &str) -> bool {
    POINTS.iter().any(|stem| word.contains(stem))
}

fn joined(tokens: &[Token]) -> String {
    tokens.iter().filter_map(Token::word).collect()
}

/// Only as Python prints it: not `+1` or `01`.
fn whole_number(text: &str) -> Option<i64> {
    let is_padded = text.starts_with('+') || text.len() > 1 && text.starts_with('0');
    text.parse::<i32>().ok().filter(|_| !is_padded).map(i64::from)
}
