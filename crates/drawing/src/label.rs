//! A label's text, with any HTML reduced to lines, and its wrapping.

use html5gum::{Token, Tokenizer};

use crate::geometry::number;
use crate::style::Style;

/// What is longer is cut, with an ellipsis.
const MAX_CHARACTERS: usize = 2000;
const MAX_LINES: usize = 60;

pub(crate) struct Label {
    /// Empty if there is nothing to read.
    pub(crate) lines: Vec<String>,
    pub(crate) font_size: f64,
}

impl Label {
    pub(crate) fn new(value: &str, style: &Style) -> Label {
        let (mut text, html_size) =
            if style.is_on("html") { read_html(value) } else { (value.to_owned(), None) };
        if let Some((cut, _)) = text.char_indices().nth(MAX_CHARACTERS) {
            text.replace_range(cut.., "…");
        }
        // XML cannot carry these.
        text.retain(|c| {
            c.is_whitespace() || !(c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'))
        });
        let tidy = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ");
        let font_size = html_size.or(style.number("fontSize")).unwrap_or(12.0).clamp(4.0, 200.0);
        Label { lines: text.trim().lines().map(tidy).collect(), font_size }
    }

    /// The lines, broken at spaces to fit `room`.
    pub(crate) fn wrapped(&self, room: f64) -> Vec<String> {
        let mut wrapped = Vec::new();
        for line in &self.lines {
            let (mut current, mut used) = (Vec::new(), 0.0);
            for word in line.split(' ') {
                if !current.is_empty() && used + self.width(word) > room {
                    wrapped.push(std::mem::take(&mut current).join(" "));
                    used = 0.0;
                }
                current.push(word);
                used += self.width(word) + self.width(" ");
            }
            wrapped.push(current.join(" "));
        }
        if wrapped.len() > MAX_LINES {
            wrapped.splice(MAX_LINES.., ["…".to_owned()]);
        }
        wrapped
    }

    /// Close to the width in Helvetica, draw.io's font.
    pub(crate) fn width(&self, text: &str) -> f64 {
        let ems = text.chars().map(|letter| match letter {
            'i' | 'j' | 'l' | '\'' | '’' | '|' => 0.22,
            ' ' | 'f' | 't' | 'I' | '.' | ',' | ':' | ';' | '!' | '/' | '[' | ']' => 0.28,
            'r' | '(' | ')' | '-' | '"' | '{' | '}' | '*' => 0.34,
            'c' | 'k' | 's' | 'v' | 'x' | 'y' | 'z' | 'J' => 0.5,
            'm' | 'M' | 'W' | '%' => 0.86,
            'w' => 0.72,
            _ if letter.is_uppercase() => 0.69,
            '\u{2190}'.. => 1.0,
            _ => 0.56,
        });
        ems.sum::<f64>() * self.font_size
    }
}

/// The text, and the font size that is in force where it begins.
fn read_html(html: &str) -> (String, Option<f64>) {
    let (mut text, mut size, mut is_code) = (String::new(), None, false);
    for Ok(token) in Tokenizer::new(html) {
        match token {
            Token::StartTag(tag) => {
                is_code = matches!(&tag.name[..], b"script" | b"style");
                break_line(&mut text, &tag.name);
                if let Some(style) = tag.attributes.get(&b"style"[..]).filter(|_| text.is_empty()) {
                    size = font_size(&String::from_utf8_lossy(style)).or(size);
                }
            }
            Token::EndTag(tag) => {
                is_code = false;
                break_line(&mut text, &tag.name);
            }
            Token::String(words) if !is_code => text += &String::from_utf8_lossy(&words),
            _ => {}
        }
    }
    (text, size)
}

fn break_line(text: &mut String, tag: &[u8]) {
    let is_block =
        matches!(tag, b"div" | b"p" | b"li" | b"tr" | b"hr" | b"pre" | [b'h', b'1'..=b'6']);
    if tag == b"br" || (is_block && !text.is_empty() && !text.ends_with('\n')) {
        text.push('\n');
    } else if tag == b"td" {
        text.push(' ');
    }
}

fn font_size(css: &str) -> Option<f64> {
    number(css.split_once("font-size:")?.1.split_once("px")?.0)
}
