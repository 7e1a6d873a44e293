//! The file is named after the student's surname.

use game_core::{fold, tr};

use crate::duel::rule;
use crate::duel::transcript::quotable;
use crate::{Sheet, Submission};

const NOT_SURNAMES: [&str; 18] = [
    "main",
    "jeu",
    "jeux",
    "des",
    "duel",
    "projet",
    "miniprojet",
    "programme",
    "script",
    "test",
    "untitled",
    "titre",
    "module",
    "devoir",
    "exercice",
    "code",
    "nsi",
    "python",
];
const MOST_WORDS: usize = 12;

pub(in crate::duel) fn judge(submission: &Submission, sheet: &mut Sheet) {
    let (lang, file) = (sheet.lang(), quotable(&submission.file_name));
    let (stem, extension) = split(&submission.file_name);
    let Some(student) = submission.student.as_deref().filter(|name| !squeezed(name).is_empty())
    else {
        let message = tr!(
            lang,
            "Le nom de l'élève n'est pas connu : « {file} » est-il son nom de famille, suivi de \
             « .py » ?",
            "The student's name is not known: is \"{file}\" their surname, followed by \".py\"?"
        );
        sheet.review(
            "filename",
            f64::from(u8::from(submission.renamed || could_be_a_surname(stem))),
        );
        return sheet.note("filename", rule::FILENAME.doubt(message));
    };

    let (surnames, stem) = (surnames(student), squeezed(stem));
    let is_surname = surnames.contains(&stem);
    let holds_surname = surnames.iter().any(|surname| surname.len() > 2 && stem.contains(surname));
    if is_surname && extension == "py" || submission.renamed && (is_surname || holds_surname) {
        return sheet.pass("filename");
    }
    let message = tr!(
        lang,
        "Le fichier s'appelle « {file} » ; le sujet demande le seul nom de famille ({}), suivi \
         de « .py ».",
        "The file is called \"{file}\"; the assignment asks for the surname alone ({}), followed \
         by \".py\".",
        quotable(student)
    );
    if submission.renamed || is_surname || holds_surname {
        sheet.review("filename", if submission.renamed || is_surname { 1.0 } else { 0.5 });
        sheet.note("filename", rule::FILENAME.doubt(message));
    } else {
        sheet.fail("filename", rule::FILENAME.fault(message));
    }
}

/// The stem and the extension, without the ` (1)` that a download adds to either.
fn split(file_name: &str) -> (&str, String) {
    let (stem, extension) = file_name.split_once('.').unwrap_or((file_name, ""));
    (without_copy_mark(stem), without_copy_mark(extension).to_lowercase())
}

fn without_copy_mark(name: &str) -> &str {
    let marked = name.trim_end().strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    marked.filter(|(_, number)| number.parse::<u32>().is_ok()).map_or(name, |it| it.0).trim_end()
}

/// What the surname may be. Capitals or a comma mark it; otherwise it is any part of the name.
fn surnames(student: &str) -> Vec<String> {
    let name = student.split_once(',').map_or(student, |(surname, _)| surname);
    let words: Vec<&str> = name.split_whitespace().take(MOST_WORDS).collect();
    let in_capitals = |word: &&str| word.chars().count() > 1 && !word.contains(char::is_lowercase);
    let capitals: Vec<&str> = words.iter().copied().filter(in_capitals).collect();
    let is_marked = name != student || (1..words.len()).contains(&capitals.len());
    let words = if is_marked && !capitals.is_empty() { capitals } else { words };

    // Part of a double surname will do, and a name of two words may be all surname.
    let words: Vec<&str> = words.iter().flat_map(|word| word.split('-')).take(MOST_WORDS).collect();
    let runs = (1..=words.len()).flat_map(|length| words.windows(length));
    runs.map(|run| squeezed(&run.concat())).filter(|surname| surname.len() > 1).collect()
}

fn could_be_a_surname(stem: &str) -> bool {
    let stem = fold(stem);
    let mut words = stem.split(|letter: char| !letter.is_alphanumeric());
    !stem.contains(|letter: char| letter.is_ascii_digit())
        && !words.any(|word| NOT_SURNAMES.contains(&word))
}

fn squeezed(name: &str) -> String {
    fold(name).chars().filter(|letter| letter.is_alphanumeric()).collect()
}
