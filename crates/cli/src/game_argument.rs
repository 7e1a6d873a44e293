//! The `GAME` that most commands start with.

use clap::Args;
use game_core::arguments::help;
use games::GameId;

#[derive(Args)]
pub(crate) struct GameArgument {
    #[arg(value_name = help("JEU", "GAME"), ignore_case = true, hide_possible_values = true)]
    #[arg(help = GameId::ALL.iter().map(|game| game.name()).collect::<Vec<_>>().join(", "))]
    pub(crate) id: GameId,
}
