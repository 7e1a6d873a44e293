//! `recre chart`.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use game_core::arguments::help;
use game_core::{Error, Game, Lang, Result, RulesFlag, console, files, text};

use crate::game_argument::GameArgument;

#[derive(Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    pub(crate) game: GameArgument,
    #[arg(long, value_enum, default_value = "drawio", ignore_case = true)]
    #[arg(hide_possible_values = true, hide_default_value = true)]
    #[arg(help = help("drawio (par défaut), svg, mermaid ou pseudo", "drawio (the default), svg, mermaid or pseudo"))]
    format: Format,
    #[arg(long, value_name = help("NOM", "NAME"))]
    #[arg(help = help("Un seul algorithme, par exemple game", "Only one algorithm, such as game"))]
    machine: Option<String>,
    #[arg(short, long, value_name = help("FICHIER", "FILE"))]
    #[arg(help = help("Le fichier à écrire (sinon, la sortie standard)", "The file to write (else, standard output)"))]
    output: Option<PathBuf>,
    #[command(flatten)]
    rules: RulesFlag,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Drawio,
    Svg,
    Mermaid,
    Pseudo,
}

pub(crate) fn run<G: Game>(arguments: &Arguments, lang: Lang) -> Result<()> {
    let game = G::describe(&arguments.rules.load::<G>()?, lang);
    let mut machines = game.with_callees();
    if let Some(name) = &arguments.machine {
        let known =
            machines.iter().map(|machine| machine.name.as_str()).collect::<Vec<_>>().join(", ");
        machines.retain(|machine| machine.name.eq_ignore_ascii_case(name));
        if machines.is_empty() {
            return Err(Error::input(text!(
                "--machine : « {name} » n'existe pas dans ce jeu ; choisissez parmi : {known}",
                "--machine: this game has no \"{name}\"; choose from: {known}"
            )));
        }
    }
    let chart = match arguments.format {
        Format::Drawio => flowchart::drawio(&machines, lang),
        Format::Svg => flowchart::svg(&machines, lang),
        Format::Mermaid => flowchart::mermaid(&machines, lang),
        Format::Pseudo => flowchart::pseudo_listing(&machines, lang),
    };
    match &arguments.output {
        Some(path) => files::write(path, chart),
        None => console::print(&chart),
    }
}
