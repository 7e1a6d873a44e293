//! Plays the duel several throws at a time: one draw says what they come to, with exactly the odds
//! of the dice.

use dashu_int::UBig;
use dice_duel::{Rules, TURN_LIMIT};
use game_core::Seeded;

use super::{heading, players, walk};
use crate::lottery::Lottery;
use crate::simulation::{Simulator, Tally};
use crate::{Odds, Quantity};

/// How many of one player's throws a draw covers.
const THROWS: usize = 16;

pub(super) struct Strides<'a> {
    rules: &'a Rules,
    /// For a player who is 1, 2, 3… points short. The last serves for any who are out of reach.
    lotteries: Vec<Lottery<Stride>>,
}

/// It has fewer throws than usual only if the last one reaches the target.
#[derive(Clone, Copy)]
struct Stride {
    throws: u32,
    gain: i32,
}

impl<'a> Strides<'a> {
    pub(super) fn new(rules: &'a Rules) -> Strides<'a> {
        let weights = walk::weights(rules);
        let lotteries = (1..=THROWS + 1).map(|missing| lottery(&weights, missing)).collect();
        Strides { rules, lotteries }
    }
}

impl Simulator for Strides<'_> {
    fn limit(&self) -> u32 {
        TURN_LIMIT
    }

    /// No throw depends on another player's, so each player takes all their turns in one go, as far
    /// as the earliest win so far.
    #[inline]
    fn play(&self, chance: &mut Seeded, tally: &mut Tally) {
        let players = self.rules.players.len() as u32;
        let mut end = TURN_LIMIT + 1;
        for player in 0..players {
            let (mut missing, mut next_turn) = (self.rules.target as i32, player + 1);
            while missing > 0 && next_turn < end {
                let stride = self.lotteries[THROWS.min(missing as usize - 1)].draw(chance);
                missing -= stride.gain;
                next_turn += stride.throws * players;
            }
            end = end.min(if missing == 0 { next_turn - players } else { end });
        }
        if end > TURN_LIMIT {
            return tally.note_cut_short();
        }
        tally.note_win(((end - 1) % players) as usize);
        tally.note_end(end);
    }

    fn estimates(&self, tally: &Tally) -> Odds {
        let wins = |player: usize| tally.share(tally.won_by(player));
        let figures =
            [(Quantity::FirstPlayerWins, wins(0)), (Quantity::MeanTurns, tally.mean_length())];
        let mut odds = Odds::new(heading(self.rules), figures, tally.lengths());
        odds.players = players(self.rules, (0..).map(wins));
        odds
    }
}

/// Counts the sequences of throws that give each stride, for a player who is `missing` points short.
fn lottery(weights: &[UBig; 3], missing: usize) -> Lottery<Stride> {
    let all_throws: UBig = weights.iter().sum();
    let stride = |throws: usize, place: usize| Stride {
        throws: throws as u32,
        gain: place as i32 - throws as i32,
    };
    // After n throws, `ways[n + gain]` counts the sequences that have not reached the target.
    let (mut ways, mut tickets) = (vec![UBig::ONE], Vec::new());
    for throws in 1..=THROWS {
        let mut next = vec![UBig::ZERO; ways.len() + 2];
        for (place, ways) in ways.iter().enumerate() {
            next[place..].iter_mut().zip(weights).for_each(|(next, weight)| *next += ways * weight);
        }
        if let Some(arrived) = next.get(throws + missing) {
            // Whatever the throws that are not made would have been.
            let unused = all_throws.pow(THROWS - throws);
            tickets.push((stride(throws, throws + missing), arrived * unused));
        }
        next.truncate(throws + missing);
        ways = next;
    }
    tickets.extend(ways.into_iter().enumerate().map(|(place, ways)| (stride(THROWS, place), ways)));
    Lottery::new(tickets)
}
