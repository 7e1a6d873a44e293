//! The board, winding from row to row, with each square as dark as it is visited.

use game_core::{Lang, tr};
use goose::Effect;

use super::canvas::{Canvas, GREY, INK, LEFT, Pen, RIGHT};
use crate::report::Cell;
use crate::show::numbers;

/// From a square that is never visited to the one that is visited most.
const SHADES: [[f64; 3]; 3] = [[247.0, 250.0, 253.0], [140.0, 186.0, 224.0], [12.0, 62.0, 122.0]];
/// A narrower square holds only its number.
const ROOM_FOR_A_NOTE: f64 = 30.0;

pub(super) fn draw(canvas: &mut Canvas, cells: &[Cell], lang: Lang) {
    canvas.heading(lang.pick(
        "Le plateau : plus une case est foncée, plus le pion s'y pose",
        "The board: the darker a square, the more often the pawn lands on it",
    ));
    let columns = columns(cells.len());
    let width = (RIGHT - LEFT) / columns as f64;
    let has_notes = width >= ROOM_FOR_A_NOTE;
    let height = if has_notes { (width * 0.9).min(40.0) } else { width * 0.7 };
    let gap = height / 6.0;
    let top = canvas.skip(cells.len().div_ceil(columns) as f64 * (height + gap));
    let most = cells.iter().filter_map(visits).fold(0.0, f64::max);

    for (at, cell) in cells.iter().enumerate() {
        let (row, place) = (at / columns, at % columns);
        let column = if row % 2 == 0 { place } else { columns - 1 - place };
        let corner = (LEFT + column as f64 * width, top + row as f64 * (height + gap));
        if row > 0 && place == 0 {
            // The path goes on from the row above.
            canvas.rectangle((corner.0 + width * 0.3, corner.1 - gap), (width * 0.4, gap), GREY);
        }
        let darkness = visits(cell).filter(|_| most > 0.0).map(|visits| visits / most);
        let note = if has_notes { note(cell, lang) } else { String::new() };
        square(canvas, (at, cell, &note), darkness, corner, (width, height));
    }
    if most > 0.0 {
        key(canvas, most, lang);
    }
    let has_effect = |cell: &Cell| matches!(cell, Cell::Square { effect: Some(_), .. });
    if most > 0.0 && cells.iter().any(has_effect) {
        let framed =
            tr!(lang, "Les cases spéciales sont encadrées.", "Special squares are framed.");
        let y = canvas.skip(0.0) - 2.0;
        canvas.text(&framed, (RIGHT, y), Pen::new(11.0).colour(GREY).ending());
    }
}

/// About four times as wide as it is high, with a last row as full as can be.
fn columns(cells: usize) -> usize {
    let widest = ((cells as f64 * 3.6).sqrt().ceil() as usize).clamp(12, 32);
    if cells < widest { widest } else { cells.div_ceil(cells.div_ceil(widest)) }
}

fn square(
    canvas: &mut Canvas,
    (at, cell, note): (usize, &Cell, &str),
    darkness: Option<f64>,
    (x, y): (f64, f64),
    (width, height): (f64, f64),
) {
    canvas.rectangle((x, y), (width, height), &darkness.map_or("#fdf0d5".into(), shade));
    canvas.frame((x, y), (width, height), "#aab6c3", 0.5);
    let colour = if darkness > Some(0.68) { "white" } else { INK };
    let mut pen = Pen::new((width * 0.38).min(13.0)).colour(colour).centred();
    if let Cell::Square { effect: Some(_), .. } = cell {
        let inset = width / 28.0;
        let size = (width - 2.0 * inset, height - 2.0 * inset);
        canvas.frame((x + inset, y + inset), size, "#e8741e", 2.0 * inset);
        pen = pen.bold();
    }
    let middle = x + width / 2.0;
    let baseline = if note.is_empty() { 0.5 + 0.14 * width / height } else { 0.47 };
    canvas.text(&at.to_string(), (middle, y + height * baseline.min(0.69)), pen);
    if !note.is_empty() {
        let pen = Pen::new((width * 0.23).min(10.0)).colour(colour).centred();
        canvas.text(note, (middle, y + height * 0.79), pen);
    }
}

/// The scale of the shades.
fn key(canvas: &mut Canvas, most: f64, lang: Lang) {
    const STEPS: u32 = 20;
    const STEP: f64 = 6.0;
    let (y, left) = (canvas.skip(16.0) + 14.0, LEFT + 12.0);
    let (pen, right) = (Pen::new(11.0).colour(GREY), left + f64::from(STEPS) * STEP);
    for step in (0..STEPS).map(f64::from) {
        let shade = shade(step / f64::from(STEPS - 1));
        canvas.rectangle((left + step * STEP, y - 9.0), (STEP + 0.5, 10.0), &shade);
    }
    canvas.text("0", (LEFT, y), pen);
    let most = numbers::significant(most, 2, lang);
    let scale = tr!(lang, "{most} fois par partie, en moyenne", "{most} times a game, on average");
    canvas.text(&scale, (right + 6.0, y), pen);
}

fn visits(cell: &Cell) -> Option<f64> {
    match cell {
        Cell::Square { visits, .. } => Some(*visits),
        Cell::Start | Cell::Finish => None,
    }
}

fn note(cell: &Cell, lang: Lang) -> String {
    match cell {
        Cell::Start => tr!(lang, "départ", "start"),
        Cell::Finish => tr!(lang, "arrivée", "finish"),
        Cell::Square { effect: Some(Effect::Goto(to)), .. } => format!("→ {to}"),
        Cell::Square { effect: Some(Effect::Skip(_)), .. } => tr!(lang, "repos", "rest"),
        Cell::Square { effect: Some(Effect::WaitFor(face)), .. } => {
            tr!(lang, "dé = {face}", "die = {face}")
        }
        Cell::Square { .. } => String::new(),
    }
}

/// `darkness` goes from 0 to 1.
fn shade(darkness: f64) -> String {
    let half = usize::from(darkness > 0.5);
    let (from, to, along) = (SHADES[half], SHADES[half + 1], darkness * 2.0 - half as f64);
    let [red, green, blue] = [0, 1, 2].map(|it| (from[it] + (to[it] - from[it]) * along) as u8);
    format!("#{red:02x}{green:02x}{blue:02x}")
}
