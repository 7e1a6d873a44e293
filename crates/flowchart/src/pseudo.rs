//! Structured pseudo-code, as French schools write it.

use game_core::machine::{Kind, Machine, State};
use game_core::{Lang, tr};

use crate::wording;

/// One line of pseudo-code.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Line {
    /// The id of the box that it matches, if any.
    pub id: Option<String>,
    /// The line, with its indentation.
    pub text: String,
}

/// One machine as text.
pub fn pseudo_code(machine: &Machine, lang: Lang) -> String {
    pseudo_lines(machine, lang).into_iter().map(|line| line.text + "\n").collect()
}

/// Several machines as text, with a blank line between them.
pub fn pseudo_listing(machines: &[&Machine], lang: Lang) -> String {
    machines.iter().map(|machine| pseudo_code(machine, lang)).collect::<Vec<_>>().join("\n")
}

/// One machine line by line, for lighting up the line that runs.
pub fn pseudo_lines(machine: &Machine, lang: Lang) -> Vec<Line> {
    let mut writer = Writer { machine, lang, lines: Vec::new() };
    writer.line(0, None, &format!("// {}", machine.title));
    writer.line(0, None, &tr!(lang, "Algorithme {}", "Algorithm {}", machine.signature));
    writer.line(0, Some(wording::start_id(machine)), lang.pick("Début", "Begin"));
    writer.block(1, &machine.body);
    writer.line(0, Some(wording::end_id(machine)), wording::end(lang));
    for row in
        machine.legend.iter().flat_map(|legend| [&legend.header].into_iter().chain(&legend.rows))
    {
        writer.line(0, None, &format!("// {}", row.join(lang.pick(" : ", ": "))));
    }
    writer.lines
}

struct Writer<'a> {
    machine: &'a Machine,
    lang: Lang,
    lines: Vec<Line>,
}

impl Writer<'_> {
    fn line(&mut self, depth: usize, id: Option<String>, text: &str) {
        let indent = "    ".repeat(depth);
        self.lines.extend(
            text.lines().map(|text| Line { id: id.clone(), text: format!("{indent}{text}") }),
        );
    }

    fn block(&mut self, depth: usize, states: &[State]) {
        if states.is_empty() {
            self.line(depth, None, self.lang.pick("ne rien faire", "do nothing"));
        }
        states.iter().for_each(|state| self.state(depth, state));
    }

    fn state(&mut self, depth: usize, state: &State) {
        let (lang, id, test) =
            (self.lang, Some(self.machine.id(&state.name)), state.label.replace('\n', " "));
        let closing = match &state.kind {
            Kind::Action | Kind::Output | Kind::Call(_) => {
                return self.line(depth, id, &state.label);
            }
            Kind::If { yes, no } => {
                self.line(depth, id, &tr!(lang, "Si {test} alors", "If {test} then"));
                self.block(depth + 1, yes);
                if !no.is_empty() {
                    self.line(depth, None, lang.pick("Sinon", "Else"));
                    self.block(depth + 1, no);
                }
                lang.pick("Fin si", "End if")
            }
            Kind::While(body) => {
                self.line(depth, id, &tr!(lang, "Tant que {test} faire", "While {test} do"));
                self.block(depth + 1, body);
                lang.pick("Fin tant que", "End while")
            }
            Kind::For(body) => {
                self.line(depth, id, &tr!(lang, "Pour {test} faire", "For {test} do"));
                self.block(depth + 1, body);
                lang.pick("Fin pour", "End for")
            }
            Kind::Match(cases) => {
                self.line(depth, id, &tr!(lang, "Selon {test}", "Select {test}"));
                for case in cases {
                    case.label.lines().for_each(|value| {
                        self.line(depth + 1, None, &tr!(lang, "Cas {value}", "Case {value}"))
                    });
                    self.block(depth + 2, &case.body);
                }
                lang.pick("Fin selon", "End select")
            }
        };
        self.line(depth, None, closing);
    }
}
