//! Tables and a histogram, within 80 columns. They stay readable without colour.

use anstyle::{AnsiColor, Style};
use game_core::{Lang, tr};
use unicode_width::UnicodeWidthStr;

use super::histogram::Histogram;
use super::{numbers, rows};
use crate::{Odds, Quantity, Simulation};

const COLUMNS: usize = 80;
const BINS: u64 = 24;
const LONGEST_BAR: f64 = 44.0;
const LONGEST_NAME: usize = 48;

pub(crate) fn odds(odds: &Odds, lang: Lang) -> String {
    let summary = table(rows::summary(odds, &[Quantity::FirstPlayerWins], lang));
    page(odds, [summary, long_fraction(odds, lang).unwrap_or_default()], lang)
}

pub(crate) fn simulation(simulation: &Simulation, exact: Option<&Odds>, lang: Lang) -> String {
    let odds = &simulation.estimates;
    let followed: Vec<Quantity> = odds.figures.keys().copied().take(2).collect();
    let row = |label: String, cell: &dyn Fn(Quantity) -> String| {
        [label, cell(followed[0]), cell(followed[1])]
    };
    let milestones = simulation.milestones.iter();
    let milestones = milestones.map(|(games, figures)| (numbers::whole(*games, lang), figures));
    let exact = exact.map(|exact| (tr!(lang, "Par le calcul", "Worked out"), &exact.figures));

    let mut lines = vec![row(tr!(lang, "Parties", "Games"), &|it| it.label(lang).to_owned())];
    lines.extend(milestones.chain(exact).map(|(label, figures)| {
        row(label, &|it| numbers::figure(&figures[&it], it.is_chance(), lang))
    }));
    let title = lang.pick(
        "Estimations, avec leur intervalle de confiance à 95\u{a0}%",
        "Estimates, with their 95% confidence intervals",
    );
    page(odds, [titled(title, table(lines)), table(rows::summary(odds, &followed, lang))], lang)
}

/// The heading, the `opening` blocks, then all that a computation and a simulation both show.
fn page(odds: &Odds, opening: [String; 2], lang: Lang) -> String {
    let heading =
        titled(odds.heading.title.get(lang), odds.heading.rules.get(lang).to_owned() + "\n");
    let mut blocks = vec![heading];
    blocks.extend(opening);
    let yellow = AnsiColor::Yellow.on_default();
    blocks.extend(odds.warnings.iter().map(|it| format!("{yellow}{}{yellow:#}\n", it.get(lang))));

    let players = odds.players.iter().map(|player| {
        [rows::shortened(&player.name, LONGEST_NAME), numbers::figure(&player.wins, true, lang)]
    });
    blocks.push(titled(rows::players_title(lang), table(players.collect())));
    let squares = rows::squares(odds).into_iter().map(|square| {
        let chance = numbers::percent(square.chance, lang);
        [rows::shortened(square.summary.get(lang), LONGEST_NAME), format!("{chance:>8}")]
    });
    blocks.push(titled(&rows::squares_title(odds, lang), table(squares.collect())));

    let histogram = Histogram::new(odds, BINS);
    blocks.extend(histogram.map(|it| titled(&it.title(lang), bars(&it, lang))));
    blocks.retain(|block| !block.is_empty());
    blocks.join("\n")
}

/// Nothing, if there is nothing under the title.
fn titled(title: &str, body: String) -> String {
    let bold = Style::new().bold();
    if body.is_empty() { body } else { format!("{bold}{title}{bold:#}\n{body}") }
}

fn table<const N: usize>(rows: Vec<[String; N]>) -> String {
    let widths: [usize; N] = std::array::from_fn(|column| {
        rows.iter().map(|row| row[column].width()).fold(0, usize::max)
    });
    let line = |row: &[String; N]| {
        let padded =
            |(cell, width): (&String, usize)| cell.clone() + &" ".repeat(width + 3 - cell.width());
        format!("  {}\n", row.iter().zip(widths).map(padded).collect::<String>().trim_end())
    };
    rows.iter().map(line).collect()
}

/// The first figure's fraction, if it is too long for the table but fits on the screen.
fn long_fraction(odds: &Odds, lang: Lang) -> Option<String> {
    let (quantity, figure) = odds.figures.first_key_value()?;
    let (above, below) = figure.exact.as_ref().filter(|it| !rows::is_short(it))?.split_once('/')?;
    let (label, width) = (quantity.label(lang), above.len().max(below.len()));
    let lines = [above, &"─".repeat(width), below].map(|line| [format!("{line:^width$}")]);
    let title = tr!(lang, "{label}, exactement", "{label}, exactly");
    (width + 2 <= COLUMNS).then(|| titled(&title, table(lines.into())))
}

fn bars(histogram: &Histogram, lang: Lang) -> String {
    let labels = (0..).map(|bin| histogram.label(bin, lang));
    let mut bins: Vec<(String, f64)> = labels.zip(histogram.shares.iter().copied()).collect();
    if histogram.longer > 0.0 {
        let last = numbers::whole(histogram.last(), lang);
        bins.push((tr!(lang, "plus de {last}", "over {last}"), histogram.longer));
    }
    let width = bins.iter().map(|(label, _)| label.width()).fold(0, usize::max);
    let tallest = histogram.tallest().max(histogram.longer);
    let line = |(label, share): &(String, f64)| {
        let eighths = (share / tallest * LONGEST_BAR * 8.0).round() as usize;
        let tip = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8];
        let (share, blue) = (numbers::percent(*share, lang), AnsiColor::Blue.on_default());
        match eighths {
            0 => format!("  {label:>width$} {share:>8}\n"),
            _ => format!(
                "  {label:>width$} {share:>8} {blue}{}{tip}{blue:#}\n",
                "█".repeat(eighths / 8)
            ),
        }
    };
    bins.iter().map(line).collect()
}
