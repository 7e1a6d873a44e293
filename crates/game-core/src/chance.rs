//! Where chance comes from: a seed, or a script.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::Stop;

/// The draws that decide a game.
#[derive(Clone, Debug)]
pub struct Chance(Source);

#[derive(Clone, Debug)]
enum Source {
    Seeded(Seeded),
    Scripted(std::vec::IntoIter<u32>),
}

impl Chance {
    /// The same draws for the same `seed`, on every platform and in every release.
    pub fn seeded(seed: u64) -> Chance {
        Chance(Source::Seeded(Seeded::new(seed)))
    }

    /// These rolls, in order. Faces count from 1.
    pub fn dice(rolls: &[u32]) -> Chance {
        Chance::scripted(rolls.iter().map(|face| face.wrapping_sub(1)).collect())
    }

    /// These draws, in order. Draws count from 0.
    pub fn scripted(draws: Vec<u32>) -> Chance {
        Chance(Source::Scripted(draws.into_iter()))
    }

    /// A number from 0 up to `bound`, which is excluded.
    pub fn below(&mut self, bound: u32) -> Result<u32, Stop> {
        match &mut self.0 {
            Source::Seeded(seeded) => Ok(seeded.below(bound)),
            Source::Scripted(draws) => match draws.next() {
                Some(draw) if draw < bound => Ok(draw),
                Some(_) => Err(Stop::ImpossibleDraw),
                None => Err(Stop::OutOfDice),
            },
        }
    }
}

/// A generator whose numbers never change.
///
/// rand promises only the raw output of a named algorithm. How it spreads a seed and how it draws
/// in a range may change between its releases, so both are done here.
#[derive(Clone, Debug)]
pub struct Seeded(Xoshiro256PlusPlus);

impl Seeded {
    /// xoshiro256++, with its state filled from `seed` by SplitMix64.
    pub fn new(seed: u64) -> Seeded {
        let mut counter = seed;
        let mut state = [0; 32];
        for word in state.chunks_exact_mut(8) {
            counter = counter.wrapping_add(0x9e37_79b9_7f4a_7c15);
            let mixed = (counter ^ (counter >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
            word.copy_from_slice(&(mixed ^ (mixed >> 31)).to_le_bytes());
        }
        Seeded(Xoshiro256PlusPlus::from_seed(state))
    }

    /// 64 raw bits.
    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 up to `bound`, which is excluded, each exactly as likely as the others.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        loop {
            if let Some(draw) = scale((self.bits() >> 32) as u32, bound) {
                return draw;
            }
        }
    }
}

/// Lemire's method: scales by a multiplication, and rejects the few values that would tip the odds.
#[inline]
fn scale(bits: u32, bound: u32) -> Option<u32> {
    let product = u64::from(bits) * u64::from(bound);
    let low = product as u32;
    (low >= bound || low >= bound.wrapping_neg() % bound).then_some((product >> 32) as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dice_are_uniform() {
        // Each limit is the chi-squared value that a fair die exceeds once in a thousand trials.
        for (faces, limit) in [(2, 10.83), (6, 20.52), (20, 43.82)] {
            let mut seeded = Seeded::new(faces.into());
            let mut seen = vec![0.0_f64; faces as usize];
            (0..faces * 10_000).for_each(|_| seen[seeded.below(faces) as usize] += 1.0);
            let chi_squared: f64 = seen.iter().map(|count| (count - 1e4).powi(2) / 1e4).sum();
            assert!(chi_squared < limit, "{faces} faces: {seen:?}");
        }
    }

    #[test]
    fn a_bound_that_does_not_divide_the_range_gets_no_bias() {
        // Without rejection, every third number would come up twice as often as its neighbours.
        let draws: Vec<u32> = (0..400).filter_map(|bits| scale(bits, 3 << 30)).collect();
        assert_eq!(draws, Vec::from_iter(0..300));
    }

    #[test]
    fn a_script_gives_its_rolls_and_then_stops() {
        let mut chance = Chance::dice(&[6, 1, 7, 0]);
        let draws: Vec<_> = (0..5).map(|_| chance.below(6)).collect();
        let impossible = Err(Stop::ImpossibleDraw);
        assert_eq!(draws, [Ok(5), Ok(0), impossible, impossible, Err(Stop::OutOfDice)]);
    }
}
