//! `recre assignment`.

use std::path::{Path, PathBuf};

use clap::Args;
use game_core::arguments::help;
use game_core::{Error, Lang, Result, RulesFlag, console, files, settings, text, tr};
use grader::{Judge, Rubric, handout};

use crate::game_argument::GameArgument;

#[derive(Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    pub(crate) game: GameArgument,
    #[arg(short, long, value_name = help("DOSSIER", "DIR"))]
    #[arg(help = help("Où écrire statement.html et rubric.toml", "Where to write statement.html and rubric.toml"))]
    out: PathBuf,
    #[arg(long, value_name = help("FICHIER", "FILE"))]
    #[arg(help = help("Le barème à imprimer, à la place de celui du dossier", "The rubric to print, in place of the folder's"))]
    rubric: Option<PathBuf>,
    #[command(flatten)]
    rules: RulesFlag,
}

pub(crate) fn run<G: Judge>(arguments: &Arguments, lang: Lang) -> Result<()> {
    let (rules, out) = (arguments.rules.load::<G>()?, &arguments.out);
    if out.exists() && !out.is_dir() {
        let cause = text!("ce n'est pas un dossier", "this is not a folder");
        return Err(Error::input(cause).in_file(out, None));
    }
    let (statement_path, rubric_path) = (out.join("statement.html"), out.join("rubric.toml"));
    let is_edited = is_edited::<G>(&rubric_path)?;
    let own_rubric = arguments.rubric.as_ref().or(is_edited.then_some(&rubric_path));
    let rubric = own_rubric.map_or_else(Rubric::of::<G>, |path| Rubric::load_for::<G>(path))?;

    files::write(&statement_path, handout::statement::<G>(&rules, &rubric, lang))?;
    let statement = statement_path.display();
    console::hint(&tr!(lang, "Sujet à imprimer : {statement}", "Statement to print: {statement}"));
    match own_rubric.map(|path| path.display()) {
        Some(path) => console::hint(&tr!(
            lang,
            "Il reprend votre barème, laissé tel quel : {path}",
            "It shows your rubric, which is left as it is: {path}"
        )),
        None => {
            files::write(&rubric_path, handout::rubric_file::<G>(lang))?;
            let path = rubric_path.display();
            console::hint(&tr!(lang, "Barème à modifier : {path}", "Rubric to edit: {path}"));
        }
    }
    Ok(())
}

/// Whether `path` holds anything but what this command writes.
fn is_edited<G: Judge>(path: &Path) -> Result<bool> {
    if !path.exists() {
        return Ok(false);
    }
    let contents = files::decode(&files::read(path, settings::MAX_BYTES)?);
    Ok(Lang::ALL.into_iter().all(|lang| contents != handout::rubric_file::<G>(lang)))
}
