//! `recre completions`.

use clap::Args;
use clap_complete::Shell;
use game_core::{Result, arguments, console};

use crate::Recre;

#[derive(Args)]
pub(crate) struct Arguments {
    #[arg(
        ignore_case = true,
        hide_possible_values = true,
        help = "bash, elvish, fish, powershell, zsh"
    )]
    shell: Shell,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    // clap_complete panics if it cannot write, as on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(
        arguments.shell,
        &mut arguments::command::<Recre>(),
        "recre",
        &mut script,
    );
    console::print(&String::from_utf8_lossy(&script))
}
