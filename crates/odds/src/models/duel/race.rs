//! Several independent walks, round after round, with a bound on the rounds that are left out.
//!
//! Let S(n) be the chance that one player is still short of the target after n throws. With k
//! players, the one in seat j (from 0) wins in round n if they arrive then while nobody else has:
//! a chance of f(n) S(n)ʲ S(n − 1)ᵏ⁻¹⁻ʲ.

use dashu_ratio::RBig;

use super::tail::Tail;
use super::walk::Walk;
use crate::bounds::Bounds;
use crate::{Figure, Lengths};

/// Rounds are added until what is left of each figure is below this,
const NEGLIGIBLE: f64 = 1e-18;
/// or until about a second has gone. A round costs as many units as it has players, plus four.
const MOST_WORK: u64 = 1_200_000;
/// A fraction whose denominator has more machine words than this is of use to nobody.
const LONGEST_FRACTION: usize = 500;

pub(super) struct Race<'a> {
    walk: &'a Walk,
    players: usize,
    rounds: u64,
    /// S(n),
    waiting: Bounds,
    /// and the part of it that will arrive one day.
    yet_to_arrive: Bounds,
    /// What remains of one player's mean number of throws, if that is finite.
    throws_left: Option<Bounds>,
    /// What the rounds so far add to each figure.
    wins: Vec<Bounds>,
    turns: Bounds,
    lengths: Vec<f64>,
}

impl<'a> Race<'a> {
    pub(super) fn run(walk: &'a Walk, players: usize) -> Race<'a> {
        Race::run_for(walk, players, MOST_WORK / (players as u64 + 4))
    }

    fn run_for(walk: &'a Walk, players: usize, most_rounds: u64) -> Race<'a> {
        let mut race = Race {
            walk,
            players,
            rounds: 0,
            waiting: Bounds::whole(1),
            yet_to_arrive: Bounds::of(&walk.arrives()),
            throws_left: walk.mean_throws().as_ref().map(Bounds::of),
            wins: vec![Bounds::whole(0); players],
            turns: Bounds::whole(0),
            lengths: vec![0.0],
        };
        // Where a win is rare, its chance still deserves all its digits.
        let negligible = NEGLIGIBLE * race.yet_to_arrive.high().max(1e-290);
        let (mut arrivals, mut powers) = (walk.arrivals(), race.waiting.powers(players));
        while race.rounds < most_rounds {
            powers = race.add_round(arrivals.next(), &powers);
            let left = race.throws_left.as_ref().unwrap_or(&race.yet_to_arrive);
            if race.rounds.is_multiple_of(8) && (left * &powers[players - 1]).high() < negligible {
                break;
            }
        }
        race
    }

    /// Each player's chance.
    ///
    /// Of the games still to be won, an earlier seat takes more than a later one, but only through
    /// the rounds in which two players would arrive. So each takes an equal share, give or take that.
    pub(super) fn wins(&self) -> Vec<Figure> {
        if self.players == 1 {
            return vec![fraction_if_short(&self.walk.arrives())];
        }
        let lost = Bounds::of(&(RBig::ONE - self.walk.arrives())).powers(self.players);
        let waiting = self.waiting.powers(self.players);
        // S(n)ᵏ − S(∞)ᵏ, factored so that nothing cancels.
        let to_be_won = &self.yet_to_arrive * &sum(&crossed(&waiting, &lost));

        let likeliest = Bounds::between(0.0, self.walk.likeliest_arrival_after(self.rounds));
        let ties = &likeliest * &waiting[self.players - 1];
        let share = (&to_be_won / &Bounds::whole(self.players as u64)).widened(&ties);
        let share = share.at_most(&to_be_won);
        self.wins.iter().map(|so_far| (so_far + &share).figure()).collect()
    }

    /// With no drift S(n) falls like 1 / √n, so the sum of S(n)ᵏ is finite from three players on.
    pub(super) fn mean_turns(&self) -> Figure {
        match self.walk.mean_throws() {
            Some(throws) if self.players == 1 => Figure::exactly(&throws),
            None if self.walk.up < self.walk.down || self.players < 3 => Figure::INFINITE,
            _ => {
                let throws_left = self.throws_left.as_ref().map(Bounds::high);
                let tail = Tail::new(self.walk, self.players);
                let (low, high) = tail.turns(self.rounds, self.waiting.high(), throws_left);
                (&self.turns + &Bounds::between(low, high)).figure()
            }
        }
    }

    pub(super) fn never_ends(&self) -> Figure {
        let lost = RBig::ONE - self.walk.arrives();
        if lost.denominator().as_words().len() * self.players <= LONGEST_FRACTION {
            return Figure::exactly(&lost.pow(self.players as isize));
        }
        Bounds::of(&lost).powers(self.players + 1)[self.players].figure()
    }

    pub(super) fn into_lengths(self) -> Lengths {
        let shortest = u64::from(self.walk.target - 1) * self.players as u64 + 1;
        let endless = self.never_ends().value.unwrap_or_default();
        Lengths::new(Some(shortest), self.lengths, endless)
    }

    /// Takes f(n) and the powers of S(n − 1), and gives those of S(n).
    fn add_round(&mut self, arrival: &Bounds, before: &[Bounds]) -> Vec<Bounds> {
        let waiting = &self.waiting - arrival;
        let after = waiting.powers(self.players);
        let others_waiting = crossed(&after, before);
        for (wins, others_waiting) in self.wins.iter_mut().zip(&others_waiting) {
            let wins_now = arrival * others_waiting;
            self.lengths.push(wins_now.low());
            *wins = &*wins + &wins_now;
        }
        // A turn is played when its player and all the others are still waiting.
        self.turns = &self.turns + &(&self.waiting * &sum(&others_waiting));
        self.throws_left = self.throws_left.as_ref().map(|left| left - &self.waiting);
        self.yet_to_arrive = &self.yet_to_arrive - arrival;
        self.waiting = waiting;
        self.rounds += 1;
        after
    }
}

/// xʲ yᵏ⁻¹⁻ʲ for each seat j, from the first k powers of x and of y.
fn crossed(x: &[Bounds], y: &[Bounds]) -> Vec<Bounds> {
    x.iter().zip(y.iter().rev()).map(|(x, y)| x * y).collect()
}

fn sum(terms: &[Bounds]) -> Bounds {
    terms[1..].iter().fold(terms[0].clone(), |sum, term| &sum + term)
}

fn fraction_if_short(fraction: &RBig) -> Figure {
    if fraction.denominator().as_words().len() <= LONGEST_FRACTION {
        Figure::exactly(fraction)
    } else {
        Bounds::of(fraction).figure()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The tail's bounds are negligible in a full run, so only a short one puts them to the test.
    #[test]
    fn a_race_that_is_stopped_early_still_brackets_the_truth() {
        for (dice, faces, gain_at, target, players) in [
            (10, 6, 2, 5, 2),
            (4, 6, 1, 3, 3),
            (10, 2, 9, 2, 2),
            (3, 6, 2, 1, 4),
            (1, 2, 1, 4, 12),
            (4, 2, 4, 1, 12),
        ] {
            let mut rules = dice_duel::Rules::default();
            (rules.dice, rules.faces, rules.gain_at, rules.target) = (dice, faces, gain_at, target);
            let walk = Walk::new(&rules);
            let figures = |rounds: u64| {
                let race = Race::run_for(&walk, players, rounds);
                race.wins().into_iter().chain([race.mean_turns()])
            };
            let truth: Vec<Figure> = figures(10_000).collect();
            for (rough, truth) in [3, 40].into_iter().flat_map(|it| figures(it).zip(&truth)) {
                let (Some(guess), Some(value)) = (rough.value, truth.value) else { continue };
                assert!(truth.error < 1e-8, "{rules:?}: {truth:?}");
                assert!((guess - value).abs() <= rough.error + truth.error, "{rules:?}: {rough:?}");
                assert!(rough.error <= value.max(1.0) / 2.0, "{rules:?}: {rough:?}");
            }
        }
    }
}
