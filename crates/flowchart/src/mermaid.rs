//! Mermaid, which does its own layout.

use game_core::Lang;
use game_core::machine::{Kind, Machine};

use crate::chart::Shape;
use crate::wording;

/// One Mermaid flowchart, with a subgraph for each machine.
pub fn mermaid(machines: &[&Machine], lang: Lang) -> String {
    let mut lines = vec!["flowchart TB".to_owned()];
    for (index, machine) in machines.iter().enumerate() {
        // The prefix keeps a name such as `end` or `click` from being read as a keyword.
        let prefix = format!("m{index}_");
        lines.push(format!("  subgraph m{index} [{}]", quoted(&wording::heading(machine, lang))));
        lines.push("    direction TB".to_owned());
        lines.extend(
            nodes(machine, &prefix, lang)
                .chain(arrows(machine, &prefix, lang))
                .map(|line| format!("    {line}")),
        );
        lines.push("  end".to_owned());
    }
    for shape in
        [Shape::Terminal, Shape::Action, Shape::Output, Shape::Call, Shape::Decision, Shape::Cell]
    {
        lines.push(format!(
            "  classDef {shape:?} fill:{},stroke:#333333,color:#111111",
            shape.fill()
        ));
    }
    lines.join("\n") + "\n"
}

/// A state's name cannot start with a digit, so these clash with none.
const START: &str = "0start";
const END: &str = "0end";
const LEGEND: &str = "0legend";

fn nodes(machine: &Machine, prefix: &str, lang: Lang) -> impl Iterator<Item = String> {
    let mut nodes = vec![(START, Shape::Terminal, wording::start(lang).to_owned())];
    for state in machine.states() {
        let shape = match state.kind {
            Kind::Action => Shape::Action,
            Kind::Output => Shape::Output,
            Kind::Call(_) => Shape::Call,
            _ => Shape::Decision,
        };
        nodes.push((&state.name, shape, wording::caption(state, lang)));
    }
    nodes.push((END, Shape::Terminal, wording::end(lang).to_owned()));
    if let Some(legend) = &machine.legend {
        let rows: Vec<String> =
            legend.rows.iter().map(|row| row.join(lang.pick(" : ", ": "))).collect();
        nodes.push((LEGEND, Shape::Cell, rows.join("\n")));
    }
    nodes.into_iter().map(move |(name, shape, text)| {
        let (open, close) = match shape {
            Shape::Terminal => ("([", "])"),
            Shape::Output => ("[/", "/]"),
            Shape::Call => ("[[", "]]"),
            Shape::Decision => ("{", "}"),
            _ => ("[", "]"),
        };
        format!("{prefix}{name}{open}{}{close}:::{shape:?}", quoted(&text))
    })
}

fn arrows(machine: &Machine, prefix: &str, lang: Lang) -> impl Iterator<Item = String> {
    let states = machine.states();
    let arrows = machine.transitions().into_iter().map(move |transition| {
        let source = states.iter().find(|state| Some(state.name.as_str()) == transition.from);
        let label = source.map_or("", |state| wording::exit_label(state, transition.exit, lang));
        let label = if label.is_empty() { String::new() } else { format!("|{}|", quoted(label)) };
        format!(
            "{prefix}{} -->{label} {prefix}{}",
            transition.from.unwrap_or(START),
            transition.to.unwrap_or(END)
        )
    });
    // An invisible link holds the legend under the end.
    arrows.chain(machine.legend.as_ref().map(|_| format!("{prefix}{END} ~~~ {prefix}{LEGEND}")))
}

/// Mermaid reads a label as Markdown, HTML and more, so only harmless signs are left as they are.
fn quoted(text: &str) -> String {
    let letters: Vec<char> = format!(" {text} ").chars().collect();
    let escape = |around: &[char]| match *around {
        [_, '\n', _] => "<br>".to_owned(),
        [before, '_', after] if before.is_alphanumeric() && after.is_alphanumeric() => {
            "_".to_owned()
        }
        [_, ':', ' ' | '\n'] => ":".to_owned(),
        [']', '(', _] => "#40;".to_owned(),
        [_, sign, _] if sign.is_ascii_punctuation() && !"()[],=+?'".contains(sign) => {
            format!("#{};", sign as u32)
        }
        _ => around[1].to_string(),
    };
    format!("\"{}\"", letters.windows(3).map(escape).collect::<String>())
}
