//! `recre play`.

use clap::Args;
use game_core::console::{self, PlayFlags};
use game_core::{Game, Lang, Result};

use crate::game_argument::GameArgument;

#[derive(Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    pub(crate) game: GameArgument,
    #[command(flatten)]
    flags: PlayFlags,
}

pub(crate) fn run<G: Game>(arguments: &Arguments, lang: Lang) -> Result<()> {
    console::play::<G>(&arguments.flags, lang)
}
