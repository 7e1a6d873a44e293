//! Builds and installs the programs that Récré is measured against, under `target/bench/`.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use game_core::Result;

use crate::project;

/// A file of `xtask/peers/`.
pub(super) fn source(name: &str) -> PathBuf {
    project::root().join("xtask/peers").join(name)
}

/// A folder for whatever a benchmark builds. It is kept from one run to the next.
pub(super) fn folder(name: &str) -> Result<PathBuf> {
    let folder = project::target().join("bench").join(name);
    fs::create_dir_all(&folder)?;
    Ok(folder)
}

/// Compiles `xtask/peers/NAME.c` with `gcc -O2`, and gives the program.
pub(super) fn c_program(name: &str) -> Result<PathBuf> {
    let (source, program) = (source(&format!("{name}.c")), folder("c")?.join(name));
    project::output(Command::new("gcc").arg("-O2").arg(source).arg("-o").arg(&program))?;
    Ok(program)
}

/// Installs one release of a PyPI package in an environment of its own, and gives its `bin` folder.
pub(super) fn python_package(package: &str, version: &str) -> Result<PathBuf> {
    let environment = folder(&format!("{package}-{version}"))?;
    let (bin, ready) = (environment.join("bin"), environment.join("ready"));
    if !ready.exists() {
        project::output(Command::new("python3").args(["-m", "venv"]).arg(&environment))?;
        let install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"];
        let release = format!("{package}=={version}");
        project::output(Command::new(bin.join("python")).args(install).arg(release))?;
        fs::write(ready, "")?;
    }
    Ok(bin)
}
