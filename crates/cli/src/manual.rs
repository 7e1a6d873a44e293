//! `recre manual`, which `cargo xtask dist` calls to write the man pages.

use std::path::PathBuf;

use clap::Args;
use game_core::{Error, Result, arguments};

use crate::Recre;

#[derive(Args)]
pub(crate) struct Arguments {
    folder: PathBuf,
}

pub(crate) fn run(Arguments { folder }: &Arguments) -> Result<()> {
    std::fs::create_dir_all(folder)
        .and_then(|()| clap_mangen::generate_to(arguments::command::<Recre>(), folder))
        .map_err(|error| Error::from(error).in_file(folder, None))
}
