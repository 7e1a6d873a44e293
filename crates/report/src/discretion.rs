//! Keeps other students' names off a feedback page, when they are written in the work itself.

use std::collections::HashSet;

use classroom::Class;
use game_core::fold;
use minijinja::HtmlEscape;

const MASK: &str = "[…]";
/// Shorter parts of a name, such as `de` and `le`, are ordinary words.
const SHORTEST_NAME: usize = 3;

/// Every part of every student's name, without case or accents.
pub(crate) struct Names(HashSet<String>);

impl Names {
    /// The assignment's own words are left out: a pupil called Alice must not hide the duel's Alice.
    pub(crate) fn of(class: &Class) -> Names {
        let ordinary: HashSet<String> = words(class.model_answer.1).collect();
        let names = class.students.iter().flat_map(|student| words(&student.name));
        let is_telling =
            |name: &String| name.chars().count() >= SHORTEST_NAME && !ordinary.contains(name);
        Names(names.filter(is_telling).collect())
    }

    /// `text` as HTML for the sheet of `student`. The teacher sees the names until the sheet is printed.
    pub(crate) fn mask(&self, text: &str, student: &str, for_teacher: bool) -> String {
        let mut html = String::new();
        for piece in text.split_inclusive(is_separator) {
            let (word, separator) = piece.split_at(piece.trim_end_matches(is_separator).len());
            let name = fold(word);
            let is_another = self.0.contains(&name) && words(student).all(|own| own != name);
            let (word, separator) = (HtmlEscape(word), HtmlEscape(separator));
            html += &match (is_another, for_teacher) {
                (false, _) => format!("{word}{separator}"),
                (true, false) => format!("{MASK}{separator}"),
                (true, true) => format!("<span data-plain=\"{MASK}\">{word}</span>{separator}"),
            };
        }
        html
    }
}

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(is_separator).map(fold)
}

fn is_separator(character: char) -> bool {
    !character.is_alphabetic()
}
