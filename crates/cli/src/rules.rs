//! `recre rules`.

use clap::Args;
use game_core::{Game, Lang, Result, RulesFlag, console};

use crate::game_argument::GameArgument;

#[derive(Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    pub(crate) game: GameArgument,
    #[command(flatten)]
    rules: RulesFlag,
}

pub(crate) fn run<G: Game>(arguments: &Arguments, lang: Lang) -> Result<()> {
    console::print(&G::rules_file(&arguments.rules.load::<G>()?, lang))
}
