//! Writes laid-out charts as draw.io and as SVG. The templates escape every text.

use game_core::Lang;
use game_core::machine::Machine;
use minijinja::{AutoEscape, Environment, UndefinedBehavior, context};

use crate::chart::Chart;
use crate::layout;
use crate::text::{FONT_SIZE, LINE_HEIGHT};

/// An uncompressed `.drawio` file, with one A4 page a machine. A box's id is its state's.
pub fn drawio(machines: &[&Machine], lang: Lang) -> String {
    render(include_str!("../templates/chart.drawio.j2"), machines, lang)
}

/// An SVG picture of `machines`, one under the other, on white so that it also reads on a dark page.
pub fn svg(machines: &[&Machine], lang: Lang) -> String {
    render(include_str!("../templates/chart.svg.j2"), machines, lang)
}

fn render(template: &str, machines: &[&Machine], lang: Lang) -> String {
    let charts: Vec<Chart> = machines.iter().map(|machine| layout::chart(machine, lang)).collect();
    let mut environment = Environment::new();
    environment.set_auto_escape_callback(|_| AutoEscape::Html);
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    environment.set_trim_blocks(true);
    environment.set_lstrip_blocks(true);
    environment.set_keep_trailing_newline(true);
    environment
        .render_str(
            template,
            context! { charts, font_size => FONT_SIZE, line_height => LINE_HEIGHT },
        )
        .expect("the templates are ours, and the tests render every part of them")
}
