//! Draws an arrow. Its heads are paths, since markers need ids and a page holds many drawings.

use super::{Canvas, Pen, coordinates, polyline};
use crate::geometry::{Point, point};
use crate::style::{Colour, Style};

const CORNER_RADIUS: f64 = 10.0;

impl Canvas {
    pub(super) fn arrow(&mut self, path: &[Point], style: &Style) {
        let pen = self.pen(style);
        let ink = pen.colour.unwrap_or(Colour::BLACK).readable_on(self.paper);
        let pen = Pen { colour: Some(ink), ..pen };
        self.cover(path.iter().copied());
        let radius = match (style.is_on("curved"), style.is_on("rounded")) {
            (true, _) => Some(f64::INFINITY),
            (false, is_rounded) => is_rounded.then_some(CORNER_RADIUS),
        };
        self.path(&radius.map_or_else(|| polyline(path), |radius| smooth(path, radius)), None, pen);

        let last = path.len() - 1;
        for (end, tip, behind) in [("start", path[0], path[1]), ("end", path[last], path[last - 1])]
        {
            let key = |suffix| format!("{end}{suffix}");
            let size = style.number(&key("Size")).unwrap_or(6.0).clamp(2.0, 40.0) + pen.width;
            let back = (behind - tip).unit() * size;
            let corners: Vec<_> = head(style.get(&key("Arrow")))
                .into_iter()
                .map(|corner| tip + back * corner.x + back.turned(90.0) * corner.y)
                .collect();
            if !corners.is_empty() {
                let fill = if style.get(&key("Fill")) == "0" { self.paper } else { ink };
                self.path(&(polyline(&corners) + "Z"), Some(fill), Pen { is_dashed: false, ..pen });
            }
        }
    }
}

/// Its corners, as distances back from the tip and to the side.
fn head(kind: &str) -> Vec<Point> {
    match kind {
        "" | "none" => Vec::new(),
        "oval" | "circle" => {
            (0..12).map(|hour| point(0.5, 0.0).turned(f64::from(hour) * 30.0)).collect()
        }
        "diamond" | "diamondThin" => {
            vec![point(0.0, 0.0), point(0.6, 0.4), point(1.2, 0.0), point(0.6, -0.4)]
        }
        "block" | "blockThin" => vec![point(0.1, 0.0), point(1.1, 0.5), point(1.1, -0.5)],
        "open" | "openThin" => {
            vec![point(0.1, 0.0), point(1.1, 0.5), point(0.1, 0.0), point(1.1, -0.5)]
        }
        _ => vec![point(0.1, 0.0), point(1.1, 0.5), point(0.85, 0.0), point(1.1, -0.5)],
    }
}

/// Cuts each corner by `radius`, as far as its segments allow. Two corners share a segment.
fn smooth(path: &[Point], radius: f64) -> String {
    let last = path.len() - 1;
    let mut data = polyline(&path[..1]);
    for index in 1..last {
        let corner = path[index];
        let towards = |other: usize| {
            let step = path[other] - corner;
            let share = if other == 0 || other == last { 0.9 } else { 0.5 };
            coordinates(corner + step.unit() * radius.min(step.length() * share))
        };
        data += &format!("L{}Q{} {}", towards(index - 1), coordinates(corner), towards(index + 1));
    }
    data + "L" + &coordinates(path[last])
}
