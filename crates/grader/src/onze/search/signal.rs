//! How a function says whether it has found a group.

mod infer;

use super::attempt::{Cell, Reply};

#[derive(Clone, Debug)]
pub(super) struct Signal {
    /// With none, the function never says that it has found a group.
    pub(super) cells: Vec<Cell>,
    pub(super) quirk: Option<Quirk>,
    test: Test,
}

/// A way to answer that is consistent, but may not be what the author meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Quirk {
    /// 0 for yes, 1 for no.
    Inverted,
    /// Its "no" is not 0, yet a caller takes the result for true or false.
    MisreadByCaller,
    /// It says "no" by writing nothing, in variables that its caller leaves uninitialised.
    Unprepared,
}

/// What every cell holds when a group is found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Test {
    Not(i32),
    AtLeast(i32),
    Between(i32, i32),
    /// One cell at least is not 0.
    NotAllZero,
    /// The pointer is not null.
    Present,
}

const TRUE: Test = Test::Not(0);

impl Signal {
    pub(super) fn says_found(&self, reply: &Reply<'_>) -> bool {
        let values = || self.cells.iter().map(|&cell| reply.get(cell));
        let passes = |value: i32| match self.test {
            Test::Not(none) => value != none,
            Test::AtLeast(least) => value >= least,
            Test::Between(least, most) => (least..=most).contains(&value),
            Test::NotAllZero => values().any(|value| value != Some(0)),
            Test::Present => true,
        };
        !self.cells.is_empty() && values().all(|value| value.is_some_and(passes))
    }

    fn new(cells: &[Cell], test: Test) -> Signal {
        Signal { cells: cells.to_vec(), quirk: None, test }
    }

    fn noting_inversion(self) -> Signal {
        Signal { quirk: (self.test == Test::Not(1)).then_some(Quirk::Inverted), ..self }
    }
}
