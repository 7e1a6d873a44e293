//! `recre copies` against copydetect and compare50: which finds the copies, and only them.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use game_core::{Result, files};
use serde_json::Value;

use super::ranking::{Cut, Pair};
use super::{measure, peers, students, table};
use crate::project::{self, failure};

/// Names a clone of the repository `tsaglam/EMSE25-SM`.
const COURSEWORK_VARIABLE: &str = "RECRE_EMSE25";

/// Each assignment, with the folder of copies that is mixed with its students' programs.
const COURSEWORK: [(&str, &str); 4] =
    [("z5z1", "insert"), ("z5z5", "insert"), ("z5z1", "gptobf"), ("z5z5", "gptobf")];

/// The share above which copydetect's report lists a pair.
const COPYDETECT_THRESHOLD: f64 = 0.33;

/// A program, and who first wrote it.
struct Program {
    path: PathBuf,
    author: String,
}

pub(super) fn run(recre: &Path) -> Result<String> {
    let mut rows = compare_tools(recre, "duel samples", &duel_samples()?)?;
    let mut note = format!("\nThe C++ coursework was skipped: {COURSEWORK_VARIABLE} is not set.\n");
    if let Some(clone) = env::var_os(COURSEWORK_VARIABLE) {
        note.clear();
        for (assignment, copies) in COURSEWORK {
            let folder = Path::new(&clone).join("datasets").join(assignment);
            let mut programs = coursework(&folder.join("human"))?;
            programs.extend(coursework(&folder.join(copies))?);
            rows.extend(compare_tools(recre, &format!("{assignment} {copies}"), &programs)?);
        }
    }
    let header = ["set", "tool", "as shipped", "at its best cut", "average precision", "time"];
    Ok(format!("Precision / recall, in %:\n\n{}{note}", table::markdown(header, &rows)))
}

/// A copy is named after its original: `durand-flipped.py`.
fn duel_samples() -> Result<Vec<Program>> {
    let samples = project::root().join("crates/test-support/samples");
    let paths = [
        entries(&samples.join("labelled/dice-duel"))?,
        entries(&samples.join("copies/dice-duel"))?,
    ]
    .concat();
    let author = |path: &Path| stem(path).split('-').next().unwrap_or_default().to_owned();
    Ok(paths.into_iter().map(|path| Program { author: author(&path), path }).collect())
}

/// Each program is alone in a folder named `student12`, `plag-student12` or `gpt3-student12`.
fn coursework(folder: &Path) -> Result<Vec<Program>> {
    let mut programs = Vec::new();
    for submission in entries(folder)? {
        let author = stem(&submission).rsplit('-').next().unwrap_or_default().to_owned();
        let paths = entries(&submission)?.into_iter();
        programs.extend(paths.map(|path| Program { path, author: author.clone() }));
    }
    Ok(programs)
}

fn compare_tools(recre: &Path, set: &str, programs: &[Program]) -> Result<Vec<[String; 6]>> {
    // Every tool gets UTF-8, which the peers need, under names that tell nothing.
    let folder = tempfile::tempdir()?;
    let mut authors = HashMap::new();
    for (number, Program { path, author }) in programs.iter().enumerate() {
        let name =
            Path::new(&students::name(number)).with_extension(path.extension().unwrap_or_default());
        fs::write(folder.path().join(&name), files::decode(&fs::read(path)?))?;
        authors.insert(name.display().to_string(), author.as_str());
    }
    let same_author = |author| programs.iter().filter(|other| other.author == author).count() - 1;
    let copies = programs.iter().map(|program| same_author(&*program.author)).sum::<usize>() / 2;

    let ours = |flags: &[&str]| {
        measure::time(Command::new(recre).arg("copies").arg(folder.path()).args(flags))
    };
    let peer = |tool, version| {
        let mut python = Command::new(peers::python_package(tool, version)?.join("python"));
        python.arg(peers::source("copy_scores.py")).arg(tool).arg(folder.path());
        // Their fingerprints are Python's hashes of strings, which otherwise change at each run.
        measure::time(python.env("PYTHONHASHSEED", "0"))
    };
    let flagged = pairs(&ours(&["--json"])?.output, &authors)?;
    let runs = [
        ("Récré", ours(&["--json", "--all"])?),
        ("copydetect", peer("copydetect", "0.5.0")?),
        ("compare50", peer("compare50", "1.2.15")?),
    ];
    let mut rows = Vec::new();
    for (tool, run) in runs {
        let ranked = pairs(&run.output, &authors)?;
        let listed = ranked.partition_point(|pair| pair.score > COPYDETECT_THRESHOLD);
        let as_shipped = match tool {
            "Récré" => Cut::of(&flagged, copies).to_string(),
            "copydetect" => Cut::of(&ranked[..listed], copies).to_string(),
            _ => "only ranks".to_owned(),
        };
        let cuts = Cut::all(&ranked, copies);
        rows.push([
            format!("{set} ({} files, {copies} copied pairs)", programs.len()),
            tool.to_owned(),
            as_shipped,
            Cut::best(&cuts).to_string(),
            format!("{:.1}", 100.0 * Cut::average_precision(&cuts)),
            table::duration(run.seconds),
        ]);
    }
    rows[1..].iter_mut().for_each(|row| row[0].clear());
    Ok(rows)
}

/// The pairs of the set's own files, the highest score first.
fn pairs(output: &str, authors: &HashMap<String, &str>) -> Result<Vec<Pair>> {
    let report: Value = serde_json::from_str(output).unwrap_or_default();
    let listed = report["similar"].as_array().ok_or_else(|| failure("a tool listed no pairs"))?;
    let read = |pair: &Value| {
        let author = |side: &str| authors.get(pair[side].as_str()?);
        Some(Pair { score: pair["score"].as_f64()?, is_copy: author("a")? == author("b")? })
    };
    let mut pairs: Vec<_> = listed.iter().filter_map(read).collect();
    pairs.sort_by(|one, other| other.score.total_cmp(&one.score));
    Ok(pairs)
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let listing =
        fs::read_dir(folder).map_err(|error| failure(format!("{}: {error}", folder.display())))?;
    let mut paths = listing.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn stem(path: &Path) -> &str {
    path.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
}
