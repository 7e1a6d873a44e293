//! Gaussian elimination with no subtraction (Grassmann, Taksar and Heyman).
//!
//! A pivot is the weight with which a state is left. Adding up the ways to leave, rather than
//! taking the ways to stay from the whole, keeps floating point accurate even when a game lasts
//! 10¹⁰⁰ turns.

use std::ops::{Add, Mul};

use super::Chain;

/// What a chain can be solved in.
pub(crate) trait Number:
    Copy + PartialEq + From<u32> + Add<Output = Self> + Mul<Output = Self>
{
    fn inverse(self) -> Self;
}

impl Number for f64 {
    fn inverse(self) -> f64 {
        self.recip()
    }
}

/// The factors of a chain's matrix, `faces × identity − counts of steps`, without their zeros.
pub(crate) struct Elimination<N> {
    rows: Vec<Row<N>>,
}

struct Row<N> {
    /// The multiple of each earlier row that was added to this one.
    earlier: Vec<(usize, N)>,
    /// The weight that goes to each later state, the end included.
    later: Vec<(usize, N)>,
    inverse_pivot: N,
}

impl<N: Number> Elimination<N> {
    pub(crate) fn of(chain: &Chain) -> Elimination<N> {
        let zero = N::from(0);
        let mut rows: Vec<Row<N>> = Vec::new();
        for (state, steps) in chain.steps.iter().enumerate() {
            let mut weights = vec![zero; chain.end() + 1];
            for &(step, faces) in steps {
                weights[step.to] = weights[step.to] + faces.into();
            }
            let mut earlier = Vec::new();
            for (index, row) in rows.iter().enumerate() {
                if weights[index] != zero {
                    let multiple = weights[index] * row.inverse_pivot;
                    add_multiple(&mut weights, multiple, &row.later);
                    earlier.push((index, multiple));
                }
            }
            let later = weights.into_iter().enumerate().skip(state + 1);
            let later: Vec<_> = later.filter(|&(_, weight)| weight != zero).collect();
            let pivot = later.iter().fold(zero, |sum, &(_, weight)| sum + weight);
            rows.push(Row { earlier, later, inverse_pivot: pivot.inverse() });
        }
        Elimination { rows }
    }

    /// How many times each state rolls any one face, on average, in a game that starts at `state`.
    pub(crate) fn rolls_from(&self, state: usize) -> Vec<N> {
        self.solve((0..self.rows.len()).map(|other| u32::from(other == state).into()).collect())
    }

    /// The row vector that the chain's matrix turns into `vector`.
    pub(super) fn solve(&self, mut vector: Vec<N>) -> Vec<N> {
        // One more place takes what flows to the end.
        vector.push(N::from(0));
        for (state, row) in self.rows.iter().enumerate() {
            let solved = vector[state] * row.inverse_pivot;
            vector[state] = solved;
            add_multiple(&mut vector, solved, &row.later);
        }
        vector.pop();
        for (state, row) in self.rows.iter().enumerate().rev() {
            let solved = vector[state];
            add_multiple(&mut vector, solved, &row.earlier);
        }
        vector
    }
}

fn add_multiple<N: Number>(vector: &mut [N], multiple: N, entries: &[(usize, N)]) {
    for &(index, entry) in entries {
        vector[index] = vector[index] + multiple * entry;
    }
}
