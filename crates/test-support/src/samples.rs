//! Students' programs, under `samples/SET/GAME/`. All are model-written and model-labelled.
//!
//! | set | holds |
//! |---|---|
//! | `labelled` | A small class for each game. |
//! | `styles` | Many more ways of answering, for the judges. |
//! | `copies` | More independent answers, and copies named after their original: `durand-flipped.py`. |

use std::fs;
use std::path::{Path, PathBuf};

/// Every file that `sets` have for `game`, sorted by name.
pub fn list(sets: &[&str], game: &str) -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("samples");
    let entries = sets
        .iter()
        .flat_map(|set| fs::read_dir(root.join(set).join(game)).expect("a set of samples"));
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.expect("a sample").path()).collect();
    paths.sort_by(|a, b| a.file_name().cmp(&b.file_name()));
    paths
}

/// The file called `name`, from `labelled` or `styles`.
pub fn find(game: &str, name: &str) -> PathBuf {
    let found = list(&["labelled", "styles"], game).into_iter().find(|path| path.ends_with(name));
    found.unwrap_or_else(|| panic!("{game} has no sample {name}"))
}
