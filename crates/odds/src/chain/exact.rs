//! A chain's mean length as a fraction, by Dixon's p-adic lifting.
//!
//! Eliminating with fractions would drag numbers of thousands of digits through every cell. Here
//! the matrix is factored once, modulo a prime. Each solve then gives one more digit of the answer
//! in that base, and enough digits determine the fraction.

use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

use super::modular::{Modular, PRIME};
use super::{Chain, Elimination};

impl Chain {
    /// The mean numbers of turns and of rolls. `None` if the prime happens to divide a pivot.
    pub(crate) fn exact_means(&self) -> Option<[RBig; 2]> {
        let turns: Vec<u32> = (self.steps.iter())
            .map(|steps| steps.iter().map(|(step, faces)| step.turns * faces).sum())
            .collect();
        let rolls = vec![self.faces; self.end()];
        let largest = self.largest_minor() * turns.iter().map(|&it| u64::from(it)).sum::<u64>();
        let enough = largest.sqr() * 2_u8;

        let elimination = Elimination::<Modular>::of(self);
        let mut rest = vec![0; self.end()];
        rest[self.start] = 1;
        let (mut sums, mut modulus) = ([UBig::ZERO, UBig::ZERO], UBig::ONE);
        while modulus <= enough {
            let reduced = rest.iter().map(|it: &i128| Modular(it.rem_euclid(PRIME.into()) as u64));
            let digits = elimination.solve(reduced.collect());
            for (sum, costs) in sums.iter_mut().zip([&turns, &rolls]) {
                let terms = digits.iter().zip(costs);
                let digit: u128 =
                    terms.map(|(it, &cost)| u128::from(it.0) * u128::from(cost)).sum();
                *sum += &modulus * digit;
            }
            rest = self.carry(rest, &digits)?;
            modulus *= PRIME;
        }
        Some(sums.map(|sum| fraction(sum, &modulus, &largest)))
    }

    /// No minor of the matrix exceeds the product of its diagonal, since that dominates each row.
    fn largest_minor(&self) -> UBig {
        let diagonal = self.steps.iter().enumerate().map(|(state, steps)| {
            steps.iter().filter(|(step, _)| step.to != state).map(|(_, faces)| faces).sum::<u32>()
        });
        diagonal.map(UBig::from).product()
    }

    /// What is left to solve once `digits` are accounted for. They are right only if it divides.
    fn carry(&self, mut rest: Vec<i128>, digits: &[Modular]) -> Option<Vec<i128>> {
        for (state, (steps, digit)) in self.steps.iter().zip(digits).enumerate() {
            for &(step, faces) in steps {
                let flow = i128::from(digit.0) * i128::from(faces);
                rest[state] -= flow;
                if let Some(reached) = rest.get_mut(step.to) {
                    *reached += flow;
                }
            }
        }
        let prime = i128::from(PRIME);
        rest.into_iter().map(|it| (it % prime == 0).then(|| it / prime)).collect()
    }
}

/// The one fraction with terms up to `largest` that equals `residue`, by Euclid's algorithm.
fn fraction(residue: UBig, modulus: &UBig, largest: &UBig) -> RBig {
    let (mut previous, mut numerator) = (modulus.clone(), residue % modulus);
    let (mut previous_denominator, mut denominator) = (IBig::ZERO, IBig::ONE);
    while numerator > *largest {
        let quotient = &previous / &numerator;
        previous -= &quotient * &numerator;
        previous_denominator -= quotient * &denominator;
        std::mem::swap(&mut previous, &mut numerator);
        std::mem::swap(&mut previous_denominator, &mut denominator);
    }
    RBig::from_parts_signed(numerator.into(), denominator)
}
