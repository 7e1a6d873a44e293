//! Compares what a program prints from turn to turn, whatever its wording.

use std::collections::BTreeSet;

/// The lines as a terminal would show them: no colour codes, no blank lines.
pub(super) fn visible(text: &str) -> Vec<String> {
    let mut plain = String::with_capacity(text.len());
    let mut letters = text.chars();
    while let Some(letter) = letters.next() {
        match letter {
            '\x1b' => drop(letters.find(char::is_ascii_alphabetic)),
            '\r' | '\n' => plain.push('\n'),
            _ => plain.push(if letter.is_control() { ' ' } else { letter }),
        }
    }
    plain.lines().map(str::trim).filter(|line| !line.is_empty()).map(String::from).collect()
}

/// The lines without their digits and spaces, so that two turns compare equal.
pub(super) fn shapes(text: &str) -> BTreeSet<String> {
    let shape = |line: String| line.replace(|it: char| it.is_ascii_digit() || it == ' ', "");
    visible(text).into_iter().map(shape).filter(|shape| !shape.is_empty()).collect()
}

/// The words of a line. A drawing of the board or of a die, which changes at each turn, has none.
pub(super) fn words(line: &str) -> String {
    let is_a_word = |word: &&str| {
        let is_a_bar = word.chars().collect::<BTreeSet<_>>().len() < 3 && word.len() > 4;
        let is_one_letter = word.chars().all(|letter| word.starts_with(letter));
        word.chars().count() > 2 && (word.contains(['z', 'Z']) || !is_a_bar && !is_one_letter)
    };
    line.split(|letter: char| !letter.is_alphabetic())
        .filter(is_a_word)
        .collect::<Vec<_>>()
        .join(" ")
}

/// Each whole number of a line, with the text between it and the one before.
pub(super) fn numbers(line: &str) -> Vec<(&str, i64)> {
    let (mut found, mut rest) = (Vec::new(), line);
    while let Some(start) = rest.find(|it: char| it.is_ascii_digit()) {
        let (label, digits) = rest.split_at(start);
        let length = digits.find(|it: char| !it.is_ascii_digit()).unwrap_or(digits.len());
        found.extend(digits[..length].parse().ok().map(|number| (label, number)));
        rest = &digits[length..];
    }
    found
}

/// The start of what was printed, to quote in a finding.
pub(super) fn excerpt(text: &str) -> String {
    let lines = visible(text);
    let mut kept: Vec<String> =
        lines.iter().take(6).map(|it| it.chars().take(100).collect()).collect();
    kept.extend((lines.len() > kept.len()).then(|| "…".to_owned()));
    kept.join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turns_differ_only_by_their_words() {
        assert_eq!(shapes("\x1b[31mCase 5\x1b[0m\r\n\n"), shapes("Case  12"));
        assert_eq!(words("[P] oooooX 19 l'auberge, zzz"), "auberge zzz");
        assert_eq!(numbers("Dé : 4 -> 19"), [("Dé : ", 4), (" -> ", 19)]);
    }
}
