//! `recre odds`.

use std::io;
use std::path::PathBuf;

use clap::Args;
use game_core::arguments::help;
use game_core::{Lang, Result, RulesFlag, console, files};
use odds::Model;
use serde::Serialize;

use crate::game_argument::GameArgument;

#[derive(Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    pub(crate) game: GameArgument,
    #[arg(long)]
    #[arg(help = help("Écrire le résultat en JSON, avec les fractions exactes", "Write the result as JSON, with the exact fractions"))]
    json: bool,
    #[arg(long, value_name = help("FICHIER.svg", "FILE.svg"))]
    #[arg(help = help("Dessiner aussi le résultat, pour une fiche", "Also draw the result, for a handout"))]
    plot: Option<PathBuf>,
    #[command(flatten)]
    rules: RulesFlag,
}

pub(crate) fn run<G: Model>(arguments: &Arguments, lang: Lang) -> Result<()> {
    let odds = G::odds(&arguments.rules.load::<G>()?)?;
    if let Some(path) = &arguments.plot {
        files::write(path, odds.svg(lang))?;
    }
    if arguments.json { print_json(&odds) } else { console::print(&odds.text(lang)) }
}

pub(crate) fn print_json(result: &impl Serialize) -> Result<()> {
    console::print(&(serde_json::to_string(result).map_err(io::Error::from)? + "\n"))
}
