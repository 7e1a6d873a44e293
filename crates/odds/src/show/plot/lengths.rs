//! The histogram of a game's length, with its median and its mean.

use game_core::{Lang, tr};

use super::canvas::{BLUE, Canvas, FAINT, GREY, INK, LEFT, ORANGE, Pen, RIGHT};
use crate::show::histogram::{Histogram, round_step};
use crate::show::{numbers, rows};
use crate::{Odds, Quantity};

const HEIGHT: f64 = 160.0;
/// Room for the labels of the vertical axis, and for half of the last label of the other.
const PLOT_LEFT: f64 = LEFT + 44.0;
const PLOT_RIGHT: f64 = RIGHT - 12.0;

struct Plot<'a> {
    histogram: &'a Histogram,
    top: f64,
    /// The share between two lines of the grid, and how many such steps there are.
    step: f64,
    steps: u32,
    lang: Lang,
}

pub(super) fn draw(canvas: &mut Canvas, odds: &Odds, histogram: &Histogram, lang: Lang) {
    canvas.heading(&histogram.title(lang));
    canvas.skip(18.0);
    let step = round_step(histogram.tallest() / 5.0);
    let steps = (histogram.tallest() / step).ceil() as u32;
    let plot = Plot { histogram, top: canvas.skip(HEIGHT + 22.0), step, steps, lang };
    plot.grid(canvas);
    plot.bars(canvas);
    plot.axis(canvas);
    if !histogram.of_finished_games {
        plot.landmarks(canvas, odds);
    }
    canvas.write(&caption(odds, histogram, lang), Pen::new(11.0).colour(GREY));
}

impl Plot<'_> {
    fn x(&self, length: f64) -> f64 {
        let Histogram { first, .. } = *self.histogram;
        let span = (self.histogram.last() - first + 1) as f64;
        PLOT_LEFT + (length - first as f64 + 0.5) / span * (PLOT_RIGHT - PLOT_LEFT)
    }

    fn y(&self, share: f64) -> f64 {
        self.top + HEIGHT * (1.0 - share / (self.step * f64::from(self.steps)))
    }

    fn grid(&self, canvas: &mut Canvas) {
        let decimals = -(self.step * 100.0 + 1e-9).log10().floor() as i32;
        for share in (0..=self.steps).map(|line| f64::from(line) * self.step) {
            let y = self.y(share);
            canvas.rectangle((PLOT_LEFT, y - 0.3), (PLOT_RIGHT - PLOT_LEFT, 0.6), FAINT);
            let label = numbers::decimal(share * 100.0, decimals, self.lang);
            let label = label + numbers::percent_sign(self.lang);
            canvas.text(&label, (PLOT_LEFT - 6.0, y + 4.0), Pen::new(11.0).colour(GREY).ending());
        }
    }

    fn bars(&self, canvas: &mut Canvas) {
        let pitch = (PLOT_RIGHT - PLOT_LEFT) / self.histogram.shares.len() as f64;
        let width = (pitch * 0.86).min(60.0);
        for (bin, &share) in self.histogram.shares.iter().enumerate() {
            let x = PLOT_LEFT + (bin as f64 + 0.5) * pitch - width / 2.0;
            canvas.rectangle((x, self.y(share)), (width, self.y(0.0) - self.y(share)), BLUE);
        }
    }

    fn axis(&self, canvas: &mut Canvas) {
        let (first, last, y) = (self.histogram.first, self.histogram.last(), self.y(0.0));
        canvas.rectangle((PLOT_LEFT, y), (PLOT_RIGHT - PLOT_LEFT, 1.0), GREY);
        let every = round_step((last - first + 1) as f64 / 11.0).max(1.0) as u64;
        for length in (first.next_multiple_of(every)..=last).step_by(every as usize) {
            let (x, label) = (self.x(length as f64), numbers::whole(length, self.lang));
            canvas.rectangle((x - 0.5, y), (1.0, 5.0), GREY);
            canvas.text(&label, (x, y + 17.0), Pen::new(11.0).colour(GREY).centred());
        }
    }

    fn landmarks(&self, canvas: &mut Canvas, odds: &Odds) {
        let means = [Quantity::MeanTurns, Quantity::MeanDrawn];
        let mean = means.iter().find_map(|quantity| odds.figures.get(quantity)?.value);
        let median = odds.length.quantile(0.5).map(|median| median as f64);
        let mut marks = [
            (median, self.lang.pick("médiane", "median"), INK),
            (mean, self.lang.pick("moyenne", "mean"), ORANGE),
        ];
        // The lower one is labelled on its left and the other on its right, so they never collide.
        if mean.is_some() && mean < median {
            marks.reverse();
        }
        for (side, (length, name, colour)) in marks.into_iter().enumerate() {
            let Some(x) = length.map(|it| self.x(it)).filter(|&x| x <= PLOT_RIGHT) else {
                continue;
            };
            canvas.dashed_upright(x, (self.top - 16.0, self.y(0.0)), colour);
            let (pen, y) = (Pen::new(11.0).colour(colour), self.top - 7.0);
            match side {
                0 => canvas.text(name, (x - 4.0, y), pen.ending()),
                _ if x < RIGHT - 44.0 => canvas.text(name, (x + 4.0, y), pen),
                _ => canvas.text(name, (x - 4.0, y - 12.0), pen.ending()),
            }
        }
    }
}

fn caption(odds: &Odds, histogram: &Histogram, lang: Lang) -> String {
    let width = rows::length(odds, histogram.width, lang);
    let bars = match histogram.width {
        1 => tr!(lang, "Part des parties pour chaque valeur.", "Share of the games at each value."),
        _ => tr!(
            lang,
            "Part des parties par tranche de {width}.",
            "Share of the games in each span of {width}."
        ),
    };
    if odds.figures.contains_key(&Quantity::Win) && odds.length.horizon() <= histogram.last() {
        let deck = rows::length(odds, odds.length.horizon(), lang);
        return tr!(
            lang,
            "{bars} À {deck}, la partie est gagnée.",
            "{bars} At {deck}, the game is won."
        );
    }
    if histogram.longer == 0.0 {
        return bars;
    }
    let (share, last) =
        (numbers::percent(histogram.longer, lang), rows::length(odds, histogram.last(), lang));
    tr!(lang, "{bars} Au-delà de {last} : {share}.", "{bars} Beyond {last}: {share}.")
}
