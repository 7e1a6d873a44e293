//! Absorbing Markov chains that are driven by one fair die.

mod elimination;
mod exact;
mod modular;

use std::collections::{BTreeMap, BTreeSet};

pub(crate) use elimination::Elimination;

use crate::Lengths;

/// The distribution of the length stops once this little is left of it,
const NEGLIGIBLE: f64 = 1e-13;
/// or after this many turns,
const MOST_TURNS: usize = 1_000_000;
/// or after following this many steps, which takes about half a second.
const MOST_WORK: usize = 500_000_000;

/// States numbered from 0, from each of which the end can be reached. The end is one more state.
pub(crate) struct Chain {
    faces: u32,
    start: usize,
    /// For each state, its distinct steps, and how many faces give each.
    steps: Vec<Vec<(Step, u32)>>,
}

/// What one roll leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Step {
    /// The state from which the next roll is made.
    pub(crate) to: usize,
    /// The turns until then: this one, and any that are skipped.
    pub(crate) turns: u32,
}

impl Chain {
    /// `step(state, face)` says what each roll does, with faces counted from 0. Solving is fastest
    /// when most steps lead to a nearby state.
    pub(crate) fn new(
        states: usize,
        faces: u32,
        start: usize,
        step: impl Fn(usize, u32) -> Step,
    ) -> Chain {
        let distinct = |state: usize| {
            let mut counts = BTreeMap::new();
            (0..faces).for_each(|face| *counts.entry(step(state, face)).or_default() += 1);
            counts.into_iter().collect()
        };
        Chain { faces, start, steps: (0..states).map(distinct).collect() }
    }

    /// Follows every game at once, turn by turn.
    pub(crate) fn lengths(&self) -> Lengths {
        let end = self.end();
        let longest = self.steps.iter().flatten().map(|(step, _)| step.turns as usize).max();
        // `due[t][state]` is the chance of a roll from that state t + 1 turns from now.
        let mut due = vec![vec![0.0; end + 1]; longest.unwrap_or(1)];
        let mut now = vec![0.0; end + 1];
        now[self.start] = 1.0;

        let (mut chances, mut work) = (vec![0.0], 0);
        while chances.len() <= MOST_TURNS && work < MOST_WORK {
            // Tiny chances change nothing, and subnormal ones are slow.
            for (chance, steps) in now.iter().zip(&self.steps).filter(|(it, _)| **it > 1e-200) {
                let per_face = chance / f64::from(self.faces);
                for (step, faces) in steps {
                    due[step.turns as usize - 1][step.to] += per_face * f64::from(*faces);
                }
                work += steps.len();
            }
            work += end;
            now.fill(0.0);
            std::mem::swap(&mut now, &mut due[0]);
            due.rotate_left(1);
            chances.push(now[end]);
            let left = || now.iter().chain(due.iter().flatten()).sum::<f64>();
            if chances.len() % 64 == 0 && left() < NEGLIGIBLE {
                break;
            }
        }
        Lengths::new(self.shortest(), chances, 0.0)
    }

    /// The number of the end, which is also how many other states there are.
    fn end(&self) -> usize {
        self.steps.len()
    }

    /// The fewest turns to the end, by Dijkstra's algorithm.
    fn shortest(&self) -> Option<u64> {
        let mut fewest = vec![u64::MAX; self.end() + 1];
        let mut nearest = BTreeSet::from([(0, self.start)]);
        while let Some((turns, state)) = nearest.pop_first() {
            let Some(steps) = self.steps.get(state) else { return Some(turns) };
            for (step, _) in steps {
                let turns = turns + u64::from(step.turns);
                if turns < fewest[step.to] {
                    fewest[step.to] = turns;
                    nearest.insert((turns, step.to));
                }
            }
        }
        None
    }
}
