//! Writes the SVG. Every value in it is a number, a [`Colour`], escaped text or a constant.

mod arrow;
mod text;

use crate::geometry::{Point, Rectangle};
use crate::layout::{Figure, Item, along};
use crate::shape::Shape;
use crate::style::{Colour, Style};

const MARGIN: f64 = 12.0;

/// `None` if nothing shows.
pub(crate) fn draw(items: &[Item], background: Option<&str>) -> Option<String> {
    let paper = background.and_then(Colour::read).unwrap_or(Colour::WHITE);
    let mut canvas = Canvas { body: String::new(), bounds: None, paper };
    for Item { cell, figure } in items {
        match figure {
            Figure::Layer => {}
            Figure::Box(shape) => {
                let fill = canvas.shape(shape, &cell.style);
                canvas.label(cell, shape.bounds, fill);
            }
            Figure::Arrow(path) => {
                canvas.arrow(path, &cell.style);
                let place = along(path, cell.geometry.position) + cell.geometry.offset;
                canvas.label(cell, Rectangle::at(place), None);
            }
        }
    }
    let bounds = canvas.bounds?.grown(MARGIN);
    let (Point { x, y }, Point { x: width, y: height }) = (bounds.min, bounds.size());
    let size = format!(r#"width="{width:.0}" height="{height:.0}""#);
    Some(format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="{x:.0} {y:.0} {width:.0} {height:.0}" font-family="Helvetica, Arial, sans-serif" stroke-linejoin="round"><rect x="{x:.0}" y="{y:.0}" {size} fill="{paper}"/>{}</svg>"#,
        canvas.body
    ))
}

struct Canvas {
    body: String,
    bounds: Option<Rectangle>,
    paper: Colour,
}

#[derive(Clone, Copy)]
struct Pen {
    colour: Option<Colour>,
    width: f64,
    is_dashed: bool,
}

impl Canvas {
    /// Gives the colour that it filled the shape with.
    fn shape(&mut self, shape: &Shape, style: &Style) -> Option<Colour> {
        // A lane or a picture lies behind other boxes, and must not hide them.
        let is_hollow = matches!(style.get("shape"), "swimlane" | "image");
        let fill = style.colour("fillColor", self.paper).filter(|_| !is_hollow);
        let pen = self.pen(style);
        if fill.is_some() || pen.colour.is_some() {
            self.cover(shape.outline.iter().copied());
            self.path(&(polyline(&shape.outline) + "Z"), fill, pen);
            shape.details.iter().for_each(|line| self.path(&polyline(line), None, pen));
        }
        fill
    }

    fn pen(&self, style: &Style) -> Pen {
        Pen {
            colour: style.colour("strokeColor", Colour::BLACK.readable_on(self.paper)),
            width: style.number("strokeWidth").unwrap_or(1.0).clamp(0.5, 20.0),
            is_dashed: style.is_on("dashed"),
        }
    }

    fn path(&mut self, data: &str, fill: Option<Colour>, pen: Pen) {
        let paint = |colour: Option<Colour>| colour.map_or("none".to_owned(), |it| it.to_string());
        let (fill, stroke, width) = (paint(fill), paint(pen.colour), pen.width);
        let dashes = if pen.is_dashed { r#" stroke-dasharray="5 4""# } else { "" };
        self.body += &format!(
            r#"<path d="{data}" fill="{fill}" stroke="{stroke}" stroke-width="{width:.1}"{dashes}/>"#
        );
    }

    fn cover(&mut self, points: impl IntoIterator<Item = Point>) {
        self.bounds =
            Rectangle::around(points).into_iter().chain(self.bounds).reduce(Rectangle::union);
    }
}

fn polyline(points: &[Point]) -> String {
    format!("M{}", points.iter().map(|&it| coordinates(it)).collect::<Vec<_>>().join(" "))
}

fn coordinates(point: Point) -> String {
    // Adding zero turns -0 into 0.
    let tenths = |value: f64| (value * 10.0).round() / 10.0 + 0.0;
    format!("{},{}", tenths(point.x), tenths(point.y))
}
