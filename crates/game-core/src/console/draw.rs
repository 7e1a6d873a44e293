//! Draws a scene with box characters, within 80 columns. It stays readable without colour.

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use crate::{Layout, Scene, Tile, Tone};

const COLUMNS: usize = 80;
/// A longer track shows only the rows around the picked tile, to fit a 24-line terminal.
const TRACK_ROWS: usize = 4;

pub(super) fn scene(scene: &Scene) -> String {
    let mut lines = Vec::new();
    for group in scene.groups.iter().filter(|group| !group.tiles.is_empty()) {
        let widths = group.tiles.iter().map(|tile| tile.text.width().max(tile.note.width()));
        let width = widths.max().unwrap_or_default();
        lines.extend(match group.layout {
            Layout::Row => row(&group.tiles, width.max(5)),
            Layout::Track => track(&group.tiles, width.max(3)),
        });
        lines.extend((!group.caption.is_empty()).then(|| wrap(&group.caption)));
    }
    lines.into_iter().map(|line| line + "\n").collect()
}

/// Breaks lines between words, but not in front of French double punctuation.
pub(super) fn wrap(text: &str) -> String {
    let wrap_line = |line: &str| {
        let (mut lines, mut rest) = (String::new(), line);
        while rest.width() > COLUMNS {
            let breaks = rest
                .match_indices(' ')
                .map(|(at, _)| at)
                .take_while(|&at| rest[..at].width() <= COLUMNS);
            let Some(at) =
                breaks.filter(|&at| !rest[at + 1..].starts_with([':', ';', '!', '?'])).last()
            else {
                break;
            };
            lines.extend([&rest[..at], "\n"]);
            rest = &rest[at + 1..];
        }
        lines + rest
    };
    text.split('\n').map(wrap_line).collect::<Vec<_>>().join("\n")
}

fn row(tiles: &[Tile], width: usize) -> Vec<String> {
    let card = |tile: &Tile| {
        let [top_left, top_right, bottom_left, bottom_right, flat, side] = if tile.picked {
            ["╔", "╗", "╚", "╝", "═", "║"]
        } else {
            ["╭", "╮", "╰", "╯", "─", "│"]
        };
        let (flat, style) = (
            flat.repeat(width),
            if tile.picked { colour(tile.tone).bold() } else { colour(tile.tone) },
        );
        [
            format!("{top_left}{flat}{top_right}"),
            format!("{side}{}{side}", centre(&tile.text, width)),
            format!("{side}{}{side}", centre(&tile.note, width)),
            format!("{bottom_left}{flat}{bottom_right}"),
        ]
        .map(|line| format!("{style}{line}{style:#}"))
    };
    let cards: Vec<[String; 4]> = tiles.iter().map(card).collect();
    let side_by_side = |cards: &[[String; 4]]| {
        [0, 1, 2, 3]
            .map(|line| cards.iter().map(|card| card[line].as_str()).collect::<Vec<_>>().join(" "))
    };
    cards.chunks((COLUMNS / (width + 3)).max(1)).flat_map(side_by_side).collect()
}

fn track(tiles: &[Tile], width: usize) -> Vec<String> {
    let rows = tiles.len().div_ceil(((COLUMNS - 1) / (width + 1)).max(1));
    let columns = tiles.len().div_ceil(rows);
    let picked_row = tiles.iter().position(|tile| tile.picked).unwrap_or_default() / columns;
    let first_row = picked_row.saturating_sub(1).min(rows.saturating_sub(TRACK_ROWS));
    let rule = |left: &str, middle: &str, right: &str| {
        format!("{left}{}{right}", vec!["─".repeat(width); columns].join(middle))
    };

    let mut lines = Vec::new();
    for (index, tiles) in tiles.chunks(columns).enumerate().skip(first_row).take(TRACK_ROWS) {
        lines.push(if index == first_row {
            rule("┌", "┬", "┐")
        } else {
            rule("├", "┼", "┤")
        });
        for line in [0, 1] {
            let cell = |tile: &Tile| {
                let style =
                    if tile.picked { colour(tile.tone).bold().invert() } else { colour(tile.tone) };
                format!("{style}{}{style:#}", centre([&tile.text, &tile.note][line], width))
            };
            let mut cells: Vec<String> = tiles.iter().map(cell).collect();
            cells.resize(columns, " ".repeat(width));
            if index % 2 == 1 {
                cells.reverse();
            }
            lines.push(format!("│{}│", cells.join("│")));
        }
    }
    lines.push(rule("└", "┴", "┘"));
    lines
}

fn colour(tone: Tone) -> Style {
    match tone {
        Tone::Plain => Style::new(),
        Tone::Good => AnsiColor::Green.on_default(),
        Tone::Slow => AnsiColor::Yellow.on_default(),
        Tone::Bad => AnsiColor::Red.on_default(),
        Tone::Special => AnsiColor::Cyan.on_default(),
    }
}

fn centre(text: &str, width: usize) -> String {
    let spare = width.saturating_sub(text.width());
    format!("{}{text}{}", " ".repeat(spare / 2), " ".repeat(spare - spare / 2))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Group;

    #[test]
    fn a_large_scene_fits_80_columns_and_shows_the_picked_tile() {
        for layout in [Layout::Row, Layout::Track] {
            let tiles =
                (0..1000).map(|n| Tile::new(n, "→1000", Tone::Bad).picked(n == 777)).collect();
            let groups = vec![Group::new(layout, tiles, "mot : ".repeat(40))];
            let drawn = anstream::adapter::strip_str(&scene(&Scene { groups })).to_string();
            assert!(
                drawn.lines().all(|line| line.width() <= 80 && !line.starts_with(':')),
                "{drawn}"
            );
            assert!(drawn.contains("777"));
            assert_eq!(drawn.contains("999"), layout == Layout::Row);
        }
    }
}
