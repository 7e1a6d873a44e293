//! The table under a chart. A long one is cut into panels that stand side by side.

use game_core::machine::Legend;

use super::CLEARANCE;
use crate::chart::{Node, Point, Shape};
use crate::text::Paragraph;

/// What fits across an A4 page.
const WIDEST: i32 = 760;
const CELL_TEXT: i32 = 300;
const FEWEST_ROWS: usize = 4;

/// The cells of `legend`, centred under `top`.
pub(super) fn cells(machine: &str, legend: &Legend, top: Point) -> Vec<Node> {
    let paragraphs =
        |row: &Vec<String>| row.iter().map(|cell| Paragraph::new(cell, CELL_TEXT)).collect();
    let header: Vec<Paragraph> = paragraphs(&legend.header);
    let rows: Vec<Vec<Paragraph>> = legend.rows.iter().map(paragraphs).collect();

    let column_width = |column: usize| {
        let cells = rows.iter().chain([&header]).filter_map(|row| row.get(column));
        cells.map(|cell| cell.width / 2 * 2 + 20).max().unwrap_or(0)
    };
    let widths: Vec<i32> = (0..header.len()).map(column_width).collect();
    let stride = widths.iter().sum::<i32>() + CLEARANCE;
    let rows_per_panel = rows.len().div_ceil((WIDEST / stride).max(1) as usize).max(FEWEST_ROWS);
    let left = top.x - (stride * rows.len().div_ceil(rows_per_panel) as i32 - CLEARANCE) / 2;

    let mut cells = Vec::new();
    for (panel, rows) in (0..).zip(rows.chunks(rows_per_panel)) {
        let mut y = top.y;
        for (shape, row) in
            [(Shape::Heading, &header)].into_iter().chain(rows.iter().map(|row| (Shape::Cell, row)))
        {
            let height = row.iter().map(|cell| cell.height).max().unwrap_or(0) + 6;
            let mut x = left + panel * stride;
            for (text, &width) in row.iter().zip(&widths) {
                let id = format!("{machine}:cell{}", cells.len());
                cells.push(Node::new(
                    id,
                    shape,
                    text.clone(),
                    Point { x: x + width / 2, y },
                    width,
                    height,
                ));
                x += width;
            }
            y += height;
        }
    }
    cells
}
