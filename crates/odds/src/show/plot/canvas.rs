//! A sheet that grows downwards. Styles are attributes, since word processors drop style sheets.

use game_core::Lang;
use svg::node::element::{Group, Line, Rectangle, Text, Title};
use svg::{Document, Node};

pub(super) const LEFT: f64 = 24.0;
pub(super) const RIGHT: f64 = WIDTH - LEFT;
const WIDTH: f64 = 720.0;

pub(super) const INK: &str = "#1b2430";
pub(super) const GREY: &str = "#566270";
pub(super) const FAINT: &str = "#dde2e8";
pub(super) const BLUE: &str = "#3f7cb8";
pub(super) const ORANGE: &str = "#b8480c";

pub(super) struct Canvas {
    title: Title,
    lang: Lang,
    shapes: Group,
    /// Where the next thing goes.
    bottom: f64,
}

/// How a text is written.
#[derive(Clone, Copy)]
pub(super) struct Pen {
    size: f64,
    colour: &'static str,
    anchor: &'static str,
    weight: &'static str,
}

impl Canvas {
    pub(super) fn new(title: &str, lang: Lang) -> Canvas {
        Canvas { title: Title::new(title), lang, shapes: Group::new(), bottom: 12.0 }
    }

    /// Reserves a band of this height, and gives its top.
    pub(super) fn skip(&mut self, height: f64) -> f64 {
        self.bottom += height;
        self.bottom - height
    }

    pub(super) fn heading(&mut self, title: &str) {
        self.skip(16.0);
        self.write(title, Pen::new(15.0).bold());
        self.skip(4.0);
    }

    /// Adds lines of text under everything else.
    pub(super) fn write(&mut self, lines: &str, pen: Pen) {
        for line in lines.lines() {
            let top = self.skip(pen.size * 1.45);
            self.text(line, (LEFT, top + pen.size * 1.1), pen);
        }
    }

    /// `y` is the baseline.
    pub(super) fn text(&mut self, text: &str, (x, y): (f64, f64), pen: Pen) {
        let text = Text::new(text).set("x", short(x)).set("y", short(y));
        let text = text.set("font-size", short(pen.size)).set("font-weight", pen.weight);
        self.shapes.append(text.set("text-anchor", pen.anchor).set("fill", pen.colour));
    }

    pub(super) fn rectangle(&mut self, corner: (f64, f64), size: (f64, f64), fill: &str) {
        self.shapes.append(rectangle(corner, size).set("fill", fill));
    }

    pub(super) fn frame(&mut self, corner: (f64, f64), size: (f64, f64), colour: &str, pen: f64) {
        let frame = rectangle(corner, size).set("fill", "none");
        self.shapes.append(frame.set("stroke", colour).set("stroke-width", short(pen)));
    }

    pub(super) fn dashed_upright(&mut self, x: f64, (top, bottom): (f64, f64), colour: &str) {
        let line = Line::new().set("x1", short(x)).set("x2", short(x));
        let line = line.set("y1", short(top)).set("y2", short(bottom));
        self.shapes.append(line.set("stroke", colour).set("stroke-dasharray", "4 3"));
    }

    pub(super) fn finish(self) -> String {
        let height = (self.bottom + LEFT).ceil();
        let document = Document::new()
            .set("viewBox", (0, 0, WIDTH, height))
            .set("width", WIDTH)
            .set("height", height)
            .set("role", "img")
            .set("xml:lang", self.lang.code())
            .set("font-family", "Arial, Helvetica, 'Liberation Sans', sans-serif")
            .add(self.title)
            .add(rectangle((0.0, 0.0), (WIDTH, height)).set("fill", "white"))
            .add(self.shapes);
        format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{document}\n")
    }
}

impl Pen {
    pub(super) fn new(size: f64) -> Pen {
        Pen { size, colour: INK, anchor: "start", weight: "normal" }
    }

    pub(super) fn colour(self, colour: &'static str) -> Pen {
        Pen { colour, ..self }
    }

    pub(super) fn bold(self) -> Pen {
        Pen { weight: "bold", ..self }
    }

    pub(super) fn centred(self) -> Pen {
        Pen { anchor: "middle", ..self }
    }

    /// The text ends at the given point.
    pub(super) fn ending(self) -> Pen {
        Pen { anchor: "end", ..self }
    }
}

fn rectangle((x, y): (f64, f64), (width, height): (f64, f64)) -> Rectangle {
    let corner = Rectangle::new().set("x", short(x)).set("y", short(y));
    corner.set("width", short(width)).set("height", short(height))
}

fn short(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}
