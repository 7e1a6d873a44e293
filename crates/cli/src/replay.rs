//! `recre replay`.

use std::path::PathBuf;

use clap::Args;
use game_core::arguments::help;
use game_core::{ChanceFlags, Game, Lang, Record, Result, RulesFlag, console, files};

use crate::game_argument::GameArgument;

#[derive(Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    pub(crate) game: GameArgument,
    #[command(flatten)]
    chance: ChanceFlags,
    #[arg(short, long, value_name = help("FICHIER.html", "FILE.html"))]
    #[arg(help = help("La page à écrire", "The page to write"))]
    output: PathBuf,
    #[command(flatten)]
    rules: RulesFlag,
}

pub(crate) fn run<G: Game>(arguments: &Arguments, lang: Lang) -> Result<()> {
    let rules = arguments.rules.load::<G>()?;
    let (record, ending) = arguments.chance.play::<G>(&rules, Record::traced, lang)?;
    ending?;
    let page = replay::page::<G>(&rules, &record, lang);
    files::write(&arguments.output, page.html)?;
    page.warning.iter().for_each(|warning| console::hint(warning));
    Ok(())
}
