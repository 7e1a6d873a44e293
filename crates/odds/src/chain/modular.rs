//! Whole numbers modulo one large prime.

use std::ops::{Add, Mul};

use super::elimination::Number;

/// Not 2⁶¹ − 1, nor any number as regular: those do turn up in the odds of a game with a coin.
pub(super) const PRIME: u64 = (1 << BITS) - OFFSET;
const BITS: u32 = 61;
const OFFSET: u64 = 12_345_801;

/// From 0 up to [`PRIME`], which is excluded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Modular(pub(super) u64);

impl Modular {
    /// From a number below twice the prime.
    fn reduced(number: u64) -> Modular {
        Modular(number.min(number.wrapping_sub(PRIME)))
    }
}

impl Number for Modular {
    /// By Fermat's little theorem. Zero gives zero.
    fn inverse(self) -> Modular {
        (0..BITS).rev().fold(Modular(1), |power, bit| {
            if (PRIME - 2) >> bit & 1 == 1 { power * power * self } else { power * power }
        })
    }
}

impl From<u32> for Modular {
    fn from(number: u32) -> Modular {
        Modular(number.into())
    }
}

impl Add for Modular {
    type Output = Modular;

    fn add(self, other: Modular) -> Modular {
        Modular::reduced(self.0 + other.0)
    }
}

impl Mul for Modular {
    type Output = Modular;

    fn mul(self, other: Modular) -> Modular {
        Modular::reduced(fold(fold(u128::from(self.0) * u128::from(other.0))) as u64)
    }
}

/// 2⁶¹ is [`OFFSET`] here, so the high bits fold onto the low ones with no division.
fn fold(number: u128) -> u128 {
    u128::from((number >> BITS) as u64) * u128::from(OFFSET) + (number & ((1 << BITS) - 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn products_and_inverses_hold_at_the_edges() {
        let numbers = [1, 2, OFFSET, 1 << 60, PRIME / 3, PRIME - 2, PRIME - 1];
        for a in numbers {
            assert_eq!(Modular(a) * Modular(a).inverse(), Modular(1));
            for b in numbers {
                let product = u128::from(a) * u128::from(b) % u128::from(PRIME);
                assert_eq!(Modular(a) * Modular(b), Modular(product as u64));
                assert_eq!(Modular(a) + Modular(b), Modular((a + b) % PRIME));
            }
        }
    }
}
