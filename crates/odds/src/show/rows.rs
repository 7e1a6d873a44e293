//! The rows of the tables, in words.

use game_core::{Lang, tr};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::numbers;
use crate::report::Unit;
use crate::{Figure, Odds, Quantity, SquareOdds};

/// A fraction with more characters than this does not go beside its value.
const SHORT_FRACTION: usize = 20;
/// A longer list of special squares is cut down to those that are met most.
const MOST_SQUARES: usize = 24;

/// The chances and means, but for those in `shown_elsewhere`, then the lengths. Each row is a label,
/// a value, and its fraction if that is short.
pub(super) fn summary(odds: &Odds, shown_elsewhere: &[Quantity], lang: Lang) -> Vec<[String; 3]> {
    let is_news = |(quantity, figure): &(&Quantity, &Figure)| {
        let always_ends = **quantity == Quantity::NeverEnds && figure.exact == Some("0/1".into());
        !always_ends && !shown_elsewhere.contains(quantity)
    };
    let row = |(quantity, figure): (&Quantity, &Figure)| {
        let value = numbers::figure(figure, quantity.is_chance(), lang);
        let fraction = figure.exact.as_ref().filter(|it| is_short(it) && !it.ends_with("/1"));
        [quantity.label(lang).to_owned(), value, fraction.cloned().unwrap_or_default()]
    };
    let mut rows: Vec<_> = odds.figures.iter().filter(is_news).map(row).collect();
    let mut add = |label: &str, value: String| rows.push([label.to_owned(), value, String::new()]);
    if let Some(shortest) = odds.length.shortest() {
        add(lang.pick("Partie la plus courte", "Shortest game"), length(odds, shortest, lang));
    }
    add(lang.pick("Durée médiane", "Median length"), quantile(odds, 0.5, lang));
    add(lang.pick("99e centile", "99th percentile"), quantile(odds, 0.99, lang));
    rows
}

pub(super) fn is_short(fraction: &str) -> bool {
    fraction.len() <= SHORT_FRACTION
}

pub(super) fn players_title(lang: Lang) -> &'static str {
    lang.pick("Chances de gagner", "Chances of winning")
}

pub(super) fn squares_title(odds: &Odds, lang: Lang) -> String {
    match odds.squares.len() {
        ..=MOST_SQUARES => tr!(
            lang,
            "Chances de tomber au moins une fois sur chaque case spéciale",
            "Chances of landing at least once on each special square"
        ),
        all => tr!(
            lang,
            "Chances de tomber sur les {MOST_SQUARES} cases spéciales les plus probables (sur {all})",
            "Chances of landing on the {MOST_SQUARES} likeliest special squares (out of {all})"
        ),
    }
}

/// The special squares to list, in the order of the board.
pub(super) fn squares(odds: &Odds) -> Vec<&SquareOdds> {
    let mut squares: Vec<&SquareOdds> = odds.squares.iter().collect();
    squares.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    squares.truncate(MOST_SQUARES);
    squares.sort_by_key(|square| square.at);
    squares
}

/// `26 tours` or `9 cartes`.
pub(super) fn length(odds: &Odds, length: u64, lang: Lang) -> String {
    let [one, many] = match odds.heading.unit {
        Unit::Turns => lang.pick(["tour", "tours"], ["turn", "turns"]),
        Unit::Cards => lang.pick(["carte", "cartes"], ["card", "cards"]),
    };
    format!("{} {}", numbers::whole(length, lang), if length == 1 { one } else { many })
}

/// `text` within so many columns. The middle is what goes, since both ends tell things apart.
pub(super) fn shortened(text: &str, columns: usize) -> String {
    if text.width() <= columns {
        return text.to_owned();
    }
    let fitting = |letters: &mut dyn Iterator<Item = char>| -> Vec<char> {
        let mut used = 0;
        let fits = |letter: &char| {
            used += letter.width().unwrap_or_default();
            used <= (columns - 1) / 2
        };
        letters.take_while(fits).collect()
    };
    let (start, end) = (fitting(&mut text.chars()), fitting(&mut text.chars().rev()));
    start.into_iter().chain(['…']).chain(end.into_iter().rev()).collect()
}

fn quantile(odds: &Odds, share: f64, lang: Lang) -> String {
    let endless = odds.figures.get(&Quantity::NeverEnds).and_then(|figure| figure.value);
    match odds.length.quantile(share) {
        Some(quantile) => length(odds, quantile, lang),
        None if endless.is_some_and(|endless| endless >= 1.0 - share) => {
            tr!(lang, "sans fin", "endless")
        }
        None => {
            let horizon = length(odds, odds.length.horizon(), lang);
            tr!(lang, "plus de {horizon}", "more than {horizon}")
        }
    }
}
