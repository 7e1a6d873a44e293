//! Makes up classes of correct programs that really differ from each other.
//!
//! A file of `xtask/samples/` gives a program as a few parts, each written in several ways.

use std::fs;
use std::path::Path;

use game_core::Result;

/// Five parts, each in seven ways.
pub(super) const DUEL: &str = include_str!("../../samples/duel.txt");

/// Four parts, each in five ways.
pub(super) const GOOSE: &str = include_str!("../../samples/goose.txt");

/// Writes one file a student, as a flat download has them.
pub(super) fn write_class(folder: &Path, parts: &str, extension: &str, size: usize) -> Result<()> {
    fs::create_dir_all(folder)?;
    for student in 0..size {
        fs::write(folder.join(name(student)).with_extension(extension), program(parts, student))?;
    }
    Ok(())
}

/// A made-up surname, different for each number below 4096.
pub(super) fn name(number: usize) -> String {
    const SYLLABLES: [&str; 8] = ["ba", "cho", "du", "fi", "gal", "mon", "ret", "vi"];
    (0..4).map(|place| SYLLABLES[number >> (3 * place) & 7]).collect()
}

/// The digits of `student` are a polynomial, whose value at each part picks that part's way. With a
/// prime number of ways, two polynomials of degree `d` agree on at most `d` parts.
pub(super) fn program(parts: &str, student: usize) -> String {
    let pick = |(position, part): (usize, &str)| {
        let ways: Vec<_> = part.split("--- or\n").collect();
        let base = ways.len();
        let terms = (0..4).map(|degree| student / base.pow(degree) % base * position.pow(degree));
        ways[terms.sum::<usize>() % base].to_owned()
    };
    parts.split("--- then\n").enumerate().map(pick).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn no_two_students_have_the_same_name_or_program() {
        for (parts, size) in [(DUEL, 350), (GOOSE, 35)] {
            let programs: HashSet<_> = (0..size).map(|student| program(parts, student)).collect();
            assert_eq!(programs.len(), size);
        }
        assert_eq!((0..4096).map(name).collect::<HashSet<_>>().len(), 4096);
    }
}
