//! `cargo xtask flowcharts`: one function both writes the charts and checks them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use clap::Args;
use game_core::{Game, Lang, Result, console, files};
use games::{GameId, with_game};

use crate::project;

#[derive(Args)]
pub(crate) struct Arguments {
    /// Write nothing, and fail if a committed file is stale.
    #[arg(long)]
    check: bool,
}

pub(crate) fn run(&Arguments { check }: &Arguments) -> Result<()> {
    let root = project::root();
    let stale = refresh(&root, check)?;
    let names: Vec<String> = stale
        .iter()
        .map(|path| format!("  {}\n", path.strip_prefix(&root).unwrap_or(path).display()))
        .collect();
    match (names.is_empty(), check) {
        (true, _) => console::print("The flowcharts are up to date.\n"),
        (false, false) => console::print(&format!("Updated:\n{}", names.concat())),
        (false, true) => Err(project::failure(format!(
            "stale files:\n{}Run `cargo xtask flowcharts`.",
            names.concat()
        ))),
    }
}

/// Gives the files that differ from what the machines say, and mends them unless only checking.
fn refresh(root: &Path, check: bool) -> Result<Vec<PathBuf>> {
    let mut stale = Vec::new();
    for &game in GameId::ALL {
        let folder = root.join("crates").join(game.name()).join("flowcharts");
        let wanted = with_game!(game, G => charts::<G>(&folder));
        // A renamed machine leaves its old picture behind.
        let present =
            fs::read_dir(&folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let pictures =
            present.filter(|path| path.extension().is_some_and(|extension| extension == "svg"));

        for path in pictures.chain(wanted.keys().cloned()).collect::<BTreeSet<_>>() {
            match wanted.get(&path) {
                Some(contents)
                    if fs::read(&path).is_ok_and(|found| found == contents.as_bytes()) =>
                {
                    continue;
                }
                _ if check => {}
                Some(contents) => files::write(&path, contents)?,
                None => fs::remove_file(&path)?,
            }
            stale.push(path);
        }
    }
    Ok(stale)
}

fn charts<G: Game>(folder: &Path) -> BTreeMap<PathBuf, String> {
    let lang = Lang::default();
    let game = G::describe(&G::Rules::default(), lang);
    let machines = game.with_callees();
    let pictures = machines
        .iter()
        .map(|&machine| (format!("{}.svg", machine.name), flowchart::svg(&[machine], lang)));
    let whole = [
        (format!("{}.drawio", G::NAME), flowchart::drawio(&machines, lang)),
        (format!("{}.txt", G::NAME), flowchart::pseudo_listing(&machines, lang)),
    ];
    pictures.chain(whole).map(|(name, contents)| (folder.join(name), contents)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_committed_charts_are_fresh() {
        assert_eq!(
            refresh(&project::root(), true).unwrap(),
            [] as [PathBuf; 0],
            "run `cargo xtask flowcharts`"
        );
    }

    #[test]
    fn checking_names_what_is_edited_missing_or_left_over_and_writes_nothing() {
        let root = tempfile::tempdir().unwrap();
        refresh(root.path(), false).unwrap();
        let folder = root.path().join("crates/goose/flowcharts");
        let spoilt = ["game.svg", "goose.drawio", "old.svg"].map(|name| folder.join(name));
        fs::remove_file(&spoilt[0]).unwrap();
        spoilt[1..].iter().for_each(|path| fs::write(path, "edited").unwrap());

        for check in [true, true, false] {
            assert_eq!(refresh(root.path(), check).unwrap(), spoilt);
        }
        assert!(refresh(root.path(), true).unwrap().is_empty());
    }
}
