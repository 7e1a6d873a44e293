//! The handout: one SVG, as wide as a page, whose panels lie one under another.

mod board;
mod canvas;
mod lengths;

use canvas::{BLUE, Canvas, FAINT, GREY, LEFT, Pen, RIGHT};
use game_core::Lang;

use super::histogram::Histogram;
use super::{numbers, rows};
use crate::{Odds, Quantity};

const BINS: u64 = 70;
const LINE: f64 = 20.0;
/// Lists have two columns, this far apart.
const GUTTER: f64 = 30.0;
const COLUMN: f64 = (RIGHT - LEFT - GUTTER) / 2.0;

pub(crate) fn handout(odds: &Odds, lang: Lang) -> String {
    let mut canvas = Canvas::new(odds.heading.title.get(lang), lang);
    canvas.write(odds.heading.title.get(lang), Pen::new(24.0).bold());
    canvas.write(odds.heading.rules.get(lang), Pen::new(13.0).colour(GREY));
    canvas.skip(10.0);
    summary(&mut canvas, &rows::summary(odds, &[Quantity::FirstPlayerWins], lang));
    for warning in &odds.warnings {
        canvas.skip(8.0);
        canvas.write(warning.get(lang), Pen::new(13.0));
    }

    let players = odds.players.iter().map(|player| {
        let chance = player.wins.value.unwrap_or_default();
        (player.name.as_str(), numbers::figure(&player.wins, true, lang), chance)
    });
    chances(&mut canvas, rows::players_title(lang), players.collect());
    if let Some(histogram) = Histogram::new(odds, BINS) {
        lengths::draw(&mut canvas, odds, &histogram, lang);
    }
    if !odds.board.is_empty() {
        board::draw(&mut canvas, &odds.board, lang);
    }
    let squares = rows::squares(odds).into_iter().map(|square| {
        (square.summary.get(lang), numbers::percent(square.chance, lang), square.chance)
    });
    chances(&mut canvas, &rows::squares_title(odds, lang), squares.collect());
    canvas.finish()
}

fn summary(canvas: &mut Canvas, rows: &[[String; 3]]) {
    in_two_columns(canvas, rows, LINE + 2.0, |canvas, [label, value, _], (x, y)| {
        canvas.text(label, (x, y + 15.0), Pen::new(13.0));
        canvas.text(value, (x + COLUMN, y + 15.0), Pen::new(13.0).bold().ending());
        canvas.rectangle((x, y + LINE + 1.0), (COLUMN, 0.6), FAINT);
    });
}

/// Each name with its chance in words, over a bar whose full length is a certainty.
fn chances(canvas: &mut Canvas, title: &str, rows: Vec<(&str, String, f64)>) {
    if rows.is_empty() {
        return;
    }
    canvas.heading(title);
    in_two_columns(canvas, &rows, LINE + 6.0, |canvas, (name, words, chance), (x, y)| {
        let name = rows::shortened(name, 44_usize.saturating_sub(words.chars().count()).max(12));
        canvas.text(&name, (x, y + 14.0), Pen::new(12.0));
        canvas.text(words, (x + COLUMN, y + 14.0), Pen::new(12.0).bold().ending());
        canvas.rectangle((x, y + 18.0), (COLUMN, 4.0), FAINT);
        canvas.rectangle((x, y + 18.0), (COLUMN * chance, 4.0), BLUE);
    });
}

/// Fills the left column, then the right. `draw` is given the top left corner of each item.
fn in_two_columns<T>(
    canvas: &mut Canvas,
    items: &[T],
    height: f64,
    draw: impl Fn(&mut Canvas, &T, (f64, f64)),
) {
    let lines = items.len().div_ceil(2);
    let top = canvas.skip(lines as f64 * height);
    for (index, item) in items.iter().enumerate() {
        let (column, line) = ((index / lines) as f64, (index % lines) as f64);
        draw(canvas, item, (LEFT + column * (COLUMN + GUTTER), top + line * height));
    }
}
