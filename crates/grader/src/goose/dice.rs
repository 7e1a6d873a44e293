//! Which value of `rand()` shows which face.

use game_core::Seeded;

/// Values are those of a `rand()` whose `RAND_MAX` is 32767.
pub(super) const RANGE: u32 = 32768;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Dice {
    /// For each face, the values that show it. There is none for a face that the die lacks.
    values: Vec<Vec<u32>>,
    /// Whether `rand()` stretches them over 31 bits, as on Linux.
    pub(super) wide: bool,
}

impl Dice {
    /// Values that show the same face by remainder and by scaling. They are many and varied, so
    /// that `% 5` or `% 7` gives something else.
    pub(super) fn usual(faces: u32, wide: bool) -> Dice {
        let slice = RANGE / faces;
        let values_of = |face: u32| {
            let (centre, reach) = (face * slice + slice / 2, (slice / 12).max(faces / 2));
            (centre - reach..=centre + reach).filter(|value| value % faces == face).collect()
        };
        Dice { values: (0..faces).map(values_of).collect(), wide }
    }

    /// From values, each with the face that the program showed for it.
    pub(super) fn seen(faces: u32, wide: bool, shown: &[(u32, i64)]) -> Dice {
        let values_of = |face: u32| {
            shown.iter().filter(|(_, it)| *it == i64::from(face)).map(|&(value, _)| value).collect()
        };
        Dice { values: (1..=faces).map(values_of).collect(), wide }
    }

    /// The die of `rand() % count + lowest`.
    pub(super) fn remainder(faces: u32, count: u32, lowest: u32) -> Dice {
        let shown: Vec<_> =
            (0..RANGE).step_by(37).map(|value| (value, (value % count + lowest).into())).collect();
        Dice::seen(faces, false, &shown)
    }

    pub(super) fn faces(&self) -> u32 {
        self.values.len() as u32
    }

    /// The faces that we can make it show.
    pub(super) fn available(&self) -> Vec<u32> {
        (1..)
            .zip(&self.values)
            .filter(|(_, values)| !values.is_empty())
            .map(|(face, _)| face)
            .collect()
    }

    pub(super) fn shows(&self, value: u32, face: u32) -> bool {
        self.values[face as usize - 1].contains(&value)
    }

    /// The values that give these rolls, each of which must be available.
    pub(super) fn values_for(&self, rolls: &[u32]) -> Vec<u32> {
        let mut chance = Seeded::new(rolls.len() as u64);
        let pick = |&face: &u32| {
            let values = &self.values[face as usize - 1];
            values[chance.below(values.len() as u32) as usize]
        };
        rolls.iter().map(pick).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn usual_values_serve_remainder_and_scaling_for_every_die() {
        for faces in 2..=100 {
            let rolls: Vec<u32> = (1..=faces).cycle().take(300).collect();
            for (face, value) in rolls.iter().zip(Dice::usual(faces, false).values_for(&rolls)) {
                assert_eq!((value % faces + 1, value * faces / RANGE + 1), (*face, *face));
            }
        }
    }
}
