//! The ids and the words that every drawing of a machine shares.

use game_core::machine::{Kind, Machine, State};
use game_core::{Lang, tr};

/// The id of a machine's « Début ». A state's id has a dot instead, so they never clash.
pub fn start_id(machine: &Machine) -> String {
    format!("{}:start", machine.name)
}

/// The id of a machine's « Fin ».
pub fn end_id(machine: &Machine) -> String {
    format!("{}:end", machine.name)
}

pub(crate) fn start(lang: Lang) -> &'static str {
    lang.pick("Début", "Start")
}

pub(crate) fn end(lang: Lang) -> &'static str {
    lang.pick("Fin", "End")
}

pub(crate) fn answer(yes: bool, lang: Lang) -> &'static str {
    if yes { lang.pick("oui", "yes") } else { lang.pick("non", "no") }
}

pub(crate) fn heading(machine: &Machine, lang: Lang) -> String {
    tr!(lang, "{} : {}", "{}: {}", machine.title, machine.signature)
}

/// What is written in a state's box.
pub(crate) fn caption(state: &State, lang: Lang) -> String {
    let label = &state.label;
    match state.kind {
        Kind::Action | Kind::Output | Kind::Call(_) => label.clone(),
        Kind::If { .. } | Kind::While(_) => tr!(lang, "{label} ?", "{label}?"),
        Kind::For(_) => tr!(lang, "Pour {label} :\nencore ?", "For {label}:\nmore?"),
        Kind::Match(_) => tr!(lang, "Selon {label}", "Depending on {label}"),
    }
}

/// What is written on the arrow that leaves a state by `exit`.
pub(crate) fn exit_label(state: &State, exit: usize, lang: Lang) -> &str {
    match &state.kind {
        Kind::Action | Kind::Output | Kind::Call(_) => "",
        Kind::If { .. } | Kind::While(_) | Kind::For(_) => answer(exit == 0, lang),
        Kind::Match(cases) => &cases[exit].label,
    }
}
