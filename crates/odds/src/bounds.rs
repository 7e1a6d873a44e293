//! Interval arithmetic: every result is rounded outwards, so the true value never escapes.

use std::ops::{Add, Div, Mul, Sub};

use dashu_float::FBig;
use dashu_float::round::Round;
use dashu_float::round::mode::{Down, Up};
use dashu_ratio::RBig;

use crate::Figure;

/// In bits. Enough to tell 1 − 2⁻¹⁰⁰ from 1, and to add a million terms well within an `f64`.
const PRECISION: usize = 126;

/// A number that is not negative, and lies between two bounds. Its exponent has no limit.
#[derive(Clone, Debug)]
pub(crate) struct Bounds {
    low: FBig<Down>,
    high: FBig<Up>,
}

impl Bounds {
    pub(crate) fn whole(number: u64) -> Bounds {
        Bounds { low: rounded(number.into()), high: rounded(number.into()) }
    }

    pub(crate) fn of(fraction: &RBig) -> Bounds {
        let (above, below) = (fraction.numerator(), fraction.denominator());
        let above =
            Bounds { low: rounded(above.clone().into()), high: rounded(above.clone().into()) };
        let below =
            Bounds { low: rounded(below.clone().into()), high: rounded(below.clone().into()) };
        &above / &below
    }

    /// From `low` to `high`, which must be finite.
    pub(crate) fn between(low: f64, high: f64) -> Bounds {
        const FINITE: &str = "a bound is finite";
        let (low, high) = (low.try_into().expect(FINITE), high.try_into().expect(FINITE));
        Bounds { low: rounded(low), high: rounded(high) }
    }

    pub(crate) fn low(&self) -> f64 {
        self.low.to_f64().value()
    }

    pub(crate) fn high(&self) -> f64 {
        self.high.to_f64().value()
    }

    /// The same number, give or take `margin`.
    pub(crate) fn widened(&self, margin: &Bounds) -> Bounds {
        Bounds { low: (self - margin).low, high: &self.high + &margin.high }
    }

    /// The same number, now known not to exceed `ceiling`.
    pub(crate) fn at_most(self, ceiling: &Bounds) -> Bounds {
        Bounds { high: self.high.min(ceiling.high.clone()), ..self }
    }

    /// 1, this number, its square, and so on: `count` powers.
    pub(crate) fn powers(&self, count: usize) -> Vec<Bounds> {
        let mut powers = vec![Bounds::whole(1), self.clone()];
        for exponent in 2..count {
            powers.push(&powers[exponent - 1] * self);
        }
        powers.truncate(count);
        powers
    }

    /// The middle, with an error that also covers its rounding to an `f64`.
    pub(crate) fn figure(&self) -> Figure {
        let middle = (&self.low + self.high.clone().with_rounding()) / 2_u8;
        let value = middle.repr().to_f64().value();
        let rounded = Bounds::between(value, value);
        let distance = (self - &rounded).high().max((&rounded - self).high());
        Figure::within(value, distance)
    }
}

fn rounded<R: Round>(number: FBig<R>) -> FBig<R> {
    number.with_precision(PRECISION).value()
}

impl Add for &Bounds {
    type Output = Bounds;

    fn add(self, other: &Bounds) -> Bounds {
        Bounds { low: &self.low + &other.low, high: &self.high + &other.high }
    }
}

/// A difference that would be negative is 0.
impl Sub for &Bounds {
    type Output = Bounds;

    fn sub(self, other: &Bounds) -> Bounds {
        let low = &self.low - other.high.clone().with_rounding();
        let high = &self.high - other.low.clone().with_rounding();
        Bounds {
            low: if low > FBig::<Down>::ZERO { low } else { rounded(FBig::ZERO) },
            high: if high > FBig::<Up>::ZERO { high } else { rounded(FBig::ZERO) },
        }
    }
}

impl Mul for &Bounds {
    type Output = Bounds;

    fn mul(self, other: &Bounds) -> Bounds {
        Bounds { low: &self.low * &other.low, high: &self.high * &other.high }
    }
}

impl Div for &Bounds {
    type Output = Bounds;

    fn div(self, other: &Bounds) -> Bounds {
        Bounds {
            low: &self.low / other.high.clone().with_rounding(),
            high: &self.high / other.low.clone().with_rounding(),
        }
    }
}

#[cfg(test)]
mod tests {
    use game_core::Seeded;

    use super::*;

    fn exactly<R: Round>(bound: &FBig<R>) -> RBig {
        let scale = RBig::from(2).pow(bound.repr().exponent());
        RBig::from(bound.repr().significand().clone()) * scale
    }

    #[test]
    fn the_true_value_stays_between_the_bounds_and_within_the_error() {
        let mut chance = Seeded::new(1);
        let mut fraction = || {
            let scale = RBig::from(3).pow(chance.below(200) as isize - 100);
            RBig::from_parts((chance.bits() | 1).into(), (chance.bits() | 1).into()) * scale
        };
        for _ in 0..500 {
            let (a, b) = (fraction(), fraction());
            let (x, y) = (&Bounds::of(&a), &Bounds::of(&b));
            let difference = (&a - &b).max(RBig::ZERO);
            for (bounds, truth) in
                [(x + y, &a + &b), (x - y, difference), (x * y, &a * &b), (x / y, &a / &b)]
            {
                assert!(exactly(&bounds.low) <= truth && truth <= exactly(&bounds.high));
                let Figure { value, error, .. } = bounds.figure();
                assert!(error <= value.unwrap() * 3e-16 + 1e-320);
                let [value, error] = [value.unwrap(), error].map(|it| RBig::try_from(it).unwrap());
                assert!(&value - &error <= truth && truth <= value + error);
            }
        }
    }

    #[test]
    fn a_number_too_small_for_an_f64_is_not_called_exactly_zero() {
        let figure = Bounds::of(&RBig::from(10).pow(-20_000)).figure();
        assert!(figure.value == Some(0.0) && figure.error > 0.0);
    }
}
