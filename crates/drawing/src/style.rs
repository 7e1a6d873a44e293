//! A cell's style: `rhombus;whiteSpace=wrap;fillColor=#dae8fc`.

use std::collections::HashMap;
use std::fmt;

use crate::geometry::number;

/// What draw.io's named styles stand for.
const NAMED: &[(&str, &str)] = &[
    ("text", "fillColor=none;strokeColor=none;align=left;verticalAlign=top"),
    ("edgeLabel", "fillColor=none;strokeColor=none;labelBackgroundColor=default;fontSize=11"),
    ("group", "fillColor=none;strokeColor=none;verticalAlign=top"),
    ("ellipse", "shape=ellipse"),
    ("rhombus", "shape=rhombus"),
    ("triangle", "shape=triangle"),
    ("line", "shape=line"),
    ("image", "shape=image"),
    ("swimlane", "shape=swimlane;fontStyle=1;startSize=23"),
];

const EDGE: &str = "endArrow=classic;rounded=1;labelBackgroundColor=default;fontSize=11";

pub(crate) struct Style<'file>(HashMap<&'file str, &'file str>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour([u8; 3]);

impl<'file> Style<'file> {
    pub(crate) fn new(text: &'file str, is_edge: bool) -> Style<'file> {
        let mut style = Style(HashMap::new());
        style.read(if is_edge { EDGE } else { "" });
        style.read(text);
        style
    }

    /// Empty if the style does not say.
    pub(crate) fn get(&self, key: &str) -> &'file str {
        self.0.get(key).copied().unwrap_or_default()
    }

    pub(crate) fn is_on(&self, key: &str) -> bool {
        self.get(key) == "1"
    }

    pub(crate) fn number(&self, key: &str) -> Option<f64> {
        number(self.get(key))
    }

    /// `None` for no colour at all.
    pub(crate) fn colour(&self, key: &str, default: Colour) -> Option<Colour> {
        (self.get(key) != "none").then(|| Colour::read(self.get(key)).unwrap_or(default))
    }

    fn read(&mut self, text: &'file str) {
        for entry in text.split(';').map(str::trim) {
            if let Some((key, value)) = entry.split_once('=') {
                self.0.insert(key, value);
            } else if let Some((_, meaning)) = NAMED.iter().find(|(name, _)| *name == entry) {
                self.read(meaning);
            }
        }
    }
}

impl Colour {
    pub(crate) const BLACK: Colour = Colour([0; 3]);
    pub(crate) const WHITE: Colour = Colour([255; 3]);

    /// Reads `#rgb`, `#rrggbb`, or the first colour of `light-dark(…, …)`.
    pub(crate) fn read(text: &str) -> Option<Colour> {
        let digits = text.trim_start_matches("light-dark(").split(',').next()?.strip_prefix('#')?;
        let [_, high, middle, low] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
        match digits.len() {
            3 => Some(Colour([middle, low >> 4, low & 15].map(|digit| digit * 17))),
            6 => Some(Colour([high, middle, low])),
            _ => None,
        }
    }

    /// Itself if it shows on `background`, else black or white. What was drawn in a dark theme,
    /// or coloured by HTML that we drop, stays readable.
    pub(crate) fn readable_on(self, background: Colour) -> Colour {
        if (self.lightness() - background.lightness()).abs() > 0.25 {
            self
        } else if background.lightness() < 0.5 {
            Colour::WHITE
        } else {
            Colour::BLACK
        }
    }

    fn lightness(self) -> f64 {
        let [red, green, blue] = self.0.map(f64::from);
        (0.3 * red + 0.59 * green + 0.11 * blue) / 255.0
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(formatter, "#{red:02x}{green:02x}{blue:02x}")
    }
}
