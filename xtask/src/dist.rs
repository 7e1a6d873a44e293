//! `cargo xtask dist`: an archive laid out like `/usr/local`, to unpack there or anywhere.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::process::Command;

use flate2::Compression;
use flate2::write::GzEncoder;
use game_core::{Result, console, files};

use crate::project;

const COMPLETIONS: [(&str, &str); 4] = [
    ("bash", "share/bash-completion/completions/recre"),
    ("fish", "share/fish/vendor_completions.d/recre.fish"),
    ("powershell", "share/powershell/recre.ps1"),
    ("zsh", "share/zsh/site-functions/_recre"),
];

pub(crate) fn run() -> Result<()> {
    let recre = project::release_binary()?;
    let stage = tempfile::tempdir()?;
    let stage = stage.path();

    fs::create_dir(stage.join("bin"))?;
    fs::copy(&recre, stage.join(format!("bin/recre{EXE_SUFFIX}")))?;
    for (lang, folder) in [("en", "share/man/man1"), ("fr", "share/man/fr/man1")] {
        project::output(
            Command::new(&recre).args(["manual", "--lang", lang]).arg(stage.join(folder)),
        )?;
    }
    for (shell, path) in COMPLETIONS {
        files::write(
            &stage.join(path),
            project::output(Command::new(&recre).args(["completions", shell]))?,
        )?;
    }
    for document in ["LICENSE", "README.md"] {
        files::write(
            &stage.join("share/doc/recre").join(document),
            fs::read(project::root().join(document))?,
        )?;
    }

    let name = format!("recre-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::default()));
    archive.mode(tar::HeaderMode::Deterministic);
    archive.append_dir_all(&name, stage)?;
    let path = project::target().join(format!("dist/{name}.tar.gz"));
    files::write(&path, archive.into_inner()?.finish()?)?;
    console::print(&format!("{}\n", path.display()))
}
