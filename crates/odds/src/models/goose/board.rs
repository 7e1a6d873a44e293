//! Everything that can happen on a board, found by playing the game's own turn with each face.

use std::collections::BTreeMap;

use goose::{Pawn, Rules};

use crate::chain::{Chain, Step};

/// A state is a pawn that is about to roll. States are numbered in the order of the board.
pub(super) struct Board {
    pub(super) faces: u32,
    last: u32,
    start: usize,
    /// By state, then by face.
    rolls: Vec<Vec<Roll>>,
}

struct Roll {
    step: Step,
    /// The square that the pawn was moved onto, before its effect.
    landed: Option<u32>,
}

impl Board {
    pub(super) fn explore(rules: &Rules) -> Board {
        let mut outcomes = BTreeMap::new();
        let mut to_visit = vec![Pawn::on(rules.start)];
        while let Some(pawn) = to_visit.pop() {
            if pawn.square < rules.last && !outcomes.contains_key(&pawn) {
                let each: Vec<_> = (1..=rules.faces).map(|face| roll(rules, pawn, face)).collect();
                to_visit.extend(each.iter().map(|&(next, ..)| next));
                outcomes.insert(pawn, each);
            }
        }

        // A pawn that has arrived sorts after all the others, so it gets the number of the end.
        let pawns: Vec<Pawn> = outcomes.keys().copied().collect();
        let number = |pawn: Pawn| pawns.partition_point(|other| *other < pawn);
        let numbered =
            |(next, turns, landed)| Roll { step: Step { to: number(next), turns }, landed };
        Board {
            faces: rules.faces,
            last: rules.last,
            start: number(Pawn::on(rules.start)),
            rolls: outcomes
                .into_values()
                .map(|it| it.into_iter().map(numbered).collect())
                .collect(),
        }
    }

    pub(super) fn start(&self) -> usize {
        self.start
    }

    /// The number that stands for a pawn that has arrived.
    pub(super) fn end(&self) -> usize {
        self.rolls.len()
    }

    /// Faces count from 0.
    pub(super) fn step(&self, state: usize, face: u32) -> Step {
        self.rolls[state][face as usize].step
    }

    pub(super) fn chain(&self) -> Chain {
        Chain::new(self.end(), self.faces, self.start, |state, face| self.step(state, face))
    }

    /// The landings on each square, given how many times each state rolls any one face.
    pub(super) fn landings(&self, times: &[f64]) -> Vec<f64> {
        let mut landings = vec![0.0; self.last as usize + 1];
        for (rolls, times) in self.rolls.iter().zip(times) {
            for square in rolls.iter().filter_map(|roll| roll.landed) {
                landings[square.min(self.last) as usize] += times;
            }
        }
        landings
    }

    /// `None` if no roll lands there.
    pub(super) fn state_after_landing_on(&self, square: u32) -> Option<usize> {
        let mut rolls = self.rolls.iter().flatten();
        rolls.find(|roll| roll.landed == Some(square)).map(|roll| roll.step.to)
    }
}

/// One roll and the turns that it makes the pawn skip: the pawn then, the turns, where it landed.
fn roll(rules: &Rules, pawn: Pawn, face: u32) -> (Pawn, u32, Option<u32>) {
    let turn = pawn.after_turn(rules, face);
    let (mut pawn, mut turns) = (turn.pawn, 1);
    while pawn.rest > 0 {
        pawn = pawn.after_turn(rules, face).pawn;
        turns += 1;
    }
    (pawn, turns, turn.landed)
}
