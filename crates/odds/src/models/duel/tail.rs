//! Bounds the turns that are played after the rounds that were added up one by one.
//!
//! Those turns are k ΣS(n)ᵏ, less at most one round. Where scores clearly rise, a formula shows the
//! sum to be negligible. Where they barely rise or barely move, it can be most of the mean; then it
//! is bracketed in strides that grow with n, since S never increases.

use std::f64::consts::FRAC_2_PI;

use super::walk::Walk;

/// Each stride covers this share of the rounds before it.
const STRIDE: f64 = 1.0 / 1024.0;
/// Strides go on until a score has moved this many times.
const MOST_MOVES: usize = 4_000_000;
/// More than the error on any S(n) here: four roundings for each move, and the far binomial terms.
const SURVIVAL_ERROR: f64 = 1e-8;
/// More than the relative rounding error of any sum or formula here.
const ROUNDING: f64 = 1e-9;

/// For a walk that does not sink and, if it does not rise either, at least three players.
pub(super) struct Tail {
    players: i32,
    target: u32,
    is_level: bool,
    /// The chances that a throw moves the score or not,
    moving: f64,
    stay: f64,
    /// and that a move is up or down.
    up: f64,
    down: f64,
}

impl Tail {
    pub(super) fn new(walk: &Walk, players: usize) -> Tail {
        let moving = &walk.up + &walk.down;
        let [up, down] = [&walk.up, &walk.down].map(|chance| (chance / &moving).to_f64().value());
        Tail {
            players: players as i32,
            target: walk.target,
            is_level: walk.up == walk.down,
            moving: moving.to_f64().value(),
            stay: walk.stay.to_f64().value(),
            up,
            down,
        }
    }

    /// The least and the most that the mean gains after `rounds`. `waiting` is at least S there,
    /// and `throws_left` at least the sum of S from there on, if that is finite.
    pub(super) fn turns(&self, rounds: u64, waiting: f64, throws_left: Option<f64>) -> (f64, f64) {
        let (rounds, throws_left) = (rounds as f64, throws_left.unwrap_or(f64::INFINITY));
        let (mut low, mut high) = self.by_formula(rounds, waiting, throws_left);
        if high - low > (low * STRIDE).max(1e-15) {
            let strided = self.by_strides(rounds, waiting, throws_left);
            (low, high) = (low.max(strided.0), high.min(strided.1));
        }
        let players = f64::from(self.players);
        let low = low * (1.0 - ROUNDING) - waiting.powi(self.players);
        (players * low.max(0.0), players * high * (1.0 + ROUNDING))
    }

    /// Bounds on ΣS(n)ᵏ from `rounds` on.
    fn by_formula(&self, rounds: f64, waiting: f64, throws_left: f64) -> (f64, f64) {
        let players = f64::from(self.players);
        let rising = waiting.powi(self.players - 1) * throws_left;
        if self.players < 3 {
            return (0.0, rising);
        }
        // A level walk waits longest. Its S(n) lies between `level(m + 2a² + 2)` and
        // `level(m) √(1 + 2 / m)`, where m is the mean number of moves in n throws.
        let (target, moves) = (f64::from(self.target), rounds * self.moving);
        let level = |moves: f64| target * (FRAC_2_PI / moves).sqrt();
        let rounds_worth = |moves: f64| moves / self.moving / (players / 2.0 - 1.0);
        let most = (level(moves) * (1.0 + 2.0 / moves).sqrt()).powi(self.players);
        let later = moves + 2.0 * target * target + 2.0;
        let least = level(later).powi(self.players) * rounds_worth(later);
        (if self.is_level { least } else { 0.0 }, rising.min(most * (1.0 + rounds_worth(moves))))
    }

    /// The same, with the formula kept for what lies past the last stride.
    fn by_strides(&self, mut rounds: f64, mut waiting: f64, throws_left: f64) -> (f64, f64) {
        // The table reaches fifty standard deviations further than any stride needs.
        let after_moves = self.survival_by_moves(MOST_MOVES + MOST_MOVES / 40);
        let mut throws_left = throws_left * (1.0 + ROUNDING);
        let (mut low, mut high) = (0.0, 0.0);
        while rounds * self.moving < MOST_MOVES as f64 && waiting > 2.0 * SURVIVAL_ERROR {
            let next = (rounds * (1.0 + STRIDE)).ceil();
            let survival = self.survival(next, &after_moves);
            let least = (survival - SURVIVAL_ERROR).max(0.0);
            low += (next - rounds) * least.powi(self.players);
            high += (next - rounds) * waiting.powi(self.players);
            throws_left -= (next - rounds) * least;
            (rounds, waiting) = (next, waiting.min(survival + SURVIVAL_ERROR));
        }
        let rest = self.by_formula(rounds, waiting, throws_left);
        (low + rest.0, high + rest.1)
    }

    /// The chance of being short of the target after 0, 1, 2… moves, by the ballot theorem.
    fn survival_by_moves(&self, count: usize) -> Vec<f64> {
        let target = self.target as usize;
        let (mut waiting, mut arrival) = (1.0, self.up.powi(target as i32));
        let after = |moves: usize| {
            // Stopping at a tiny chance avoids subnormal numbers, which are slow.
            if moves >= target && (moves - target).is_multiple_of(2) && arrival > 1e-200 {
                waiting -= arrival;
                let (ups, downs) = ((moves + target) as f64 / 2.0, (moves - target) as f64 / 2.0);
                let orders = moves as f64 * (moves + 1) as f64 / ((ups + 1.0) * (downs + 1.0));
                arrival *= self.up * self.down * orders;
            }
            waiting
        };
        (0..count).map(after).collect()
    }

    /// S after any number of `throws`: a mean over the binomial number of moves among them.
    fn survival(&self, throws: f64, after_moves: &[f64]) -> f64 {
        let likeliest = ((throws + 1.0) * self.moving).floor().min(throws) as usize;
        // Multiplying by the one and dividing by the other leads from `moves` to one more.
        let gain = |moves: usize| (throws - moves as f64) * self.moving;
        let loss = |moves: usize| (moves + 1) as f64 * self.stay;
        let mut more = (likeliest..)
            .take_while(|&moves| (moves as f64) < throws)
            .map(|moves| (moves + 1, gain(moves) / loss(moves)));
        let mut fewer = (0..likeliest).rev().map(|moves| (moves, loss(moves) / gain(moves)));

        let (mut sum, mut total) = (after_moves[likeliest], 1.0);
        let mut add = |side: &mut dyn Iterator<Item = (usize, f64)>| {
            let mut weight = 1.0;
            while weight > 1e-14
                && let Some((moves, ratio)) = side.next()
            {
                weight *= ratio;
                sum += weight * after_moves[moves];
                total += weight;
            }
        };
        add(&mut more);
        add(&mut fewer);
        sum / total
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The lower bound is convex in the number of moves, so it carries over to throws by Jensen's
    /// inequality. Past 2a² moves it follows from Wallis's bounds on the central binomial term;
    /// this test goes through every case before that.
    #[test]
    fn a_level_walk_keeps_within_its_formulas_for_every_target() {
        for target in 1..=100 {
            let (moving, stay, up, down) = (1.0, 0.0, 0.5, 0.5);
            let tail = Tail { players: 3, target, is_level: true, moving, stay, up, down };
            let a = f64::from(target);
            for (moves, waiting) in (0..).zip(tail.survival_by_moves(30_000)) {
                let level = |extra: f64| a * (FRAC_2_PI / (f64::from(moves) + extra)).sqrt();
                assert!(level(2.0 * a * a + 2.0) < waiting && waiting < level(0.5) + 1e-12);
            }
        }
    }
}
