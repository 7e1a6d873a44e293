//! The `PATH` of `recre grade` and `recre copies`.

use std::fs;
use std::path::Path;

use classroom::OutFolder;
use game_core::{Error, Result, text};
use intake::{Download, Skipped};

/// Opens `path`. Our own results are passed over, and the teacher's `inputs` are listed as such.
pub(crate) fn open(path: &Path, inputs: &[Option<&Path>]) -> Result<Download> {
    let inputs: Vec<_> = inputs.iter().flatten().flat_map(fs::canonicalize).collect();
    let is_input = |found: &Path| inputs.iter().any(|input| input == found);
    let mut download = Download::open(path, |found| OutFolder::holds(found) || is_input(found))?;
    if download.files.is_empty() && download.skipped.is_empty() {
        let cause = text!("il n'y a aucun rendu ici", "there is no submission here");
        return Err(Error::input(cause).in_file(path, None));
    }

    let root = fs::canonicalize(path)?;
    let others = inputs.iter().filter(|input| **input != root && !OutFolder::holds(input));
    for inside in others.flat_map(|input| input.strip_prefix(&root)) {
        let reason = text!(
            "c'est l'un de vos fichiers, pas un rendu",
            "one of your own files, not a submission"
        );
        download.skipped.push(Skipped::new(inside.to_string_lossy().replace('\\', "/"), reason));
    }
    Ok(download)
}
