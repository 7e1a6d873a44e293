//! Plays onze with its own machine, at a table that takes many draws from one random word.

use game_core::{Seeded, Stop, Table, Trace};
use onze::{Event, Rules};

use super::heading;
use crate::simulation::{Simulator, Tally};
use crate::{Odds, Quantity};

/// A batch stops growing at this many outcomes, so that its word is seldom drawn again.
const MOST_OUTCOMES: u64 = 1 << 50;

pub(super) struct Dealer<'a> {
    rules: &'a Rules,
    /// By the bound of its first draw.
    batches: [Option<Batch>; 256],
}

/// Several draws that one 64-bit word gives (Brackett-Rozinsky and Lemire).
#[derive(Clone, Copy)]
struct Batch {
    /// The product of the bounds.
    outcomes: u64,
    /// A word that leaves less than this would tip the odds.
    least_remainder: u64,
}

/// The shuffle draws once below each bound from the size of the deck down to 2, and nothing else
/// is left to chance. Nobody listens here, so the compiler drops the events.
struct Draws<'a> {
    batches: &'a [Option<Batch>; 256],
    chance: &'a mut Seeded,
    /// A fraction, whose digits in the bases to come are the draws.
    word: u64,
}

impl<'a> Dealer<'a> {
    pub(super) fn new(rules: &'a Rules) -> Dealer<'a> {
        let (mut batches, mut outcomes) = ([None; 256], 1_u64);
        for bound in 2..=rules.cards() {
            outcomes *= u64::from(bound);
            if outcomes >= MOST_OUTCOMES || bound == rules.cards() {
                batches[bound as usize] = Some(Batch::new(outcomes));
                outcomes = 1;
            }
        }
        Dealer { rules, batches }
    }
}

impl Simulator for Dealer<'_> {
    fn limit(&self) -> u32 {
        self.rules.cards()
    }

    #[inline]
    fn play(&self, chance: &mut Seeded, tally: &mut Tally) {
        let mut draws = Draws { batches: &self.batches, chance, word: 0 };
        let outcome = onze::game(self.rules, &mut draws).expect("seeded draws never run out");
        tally.note_end(outcome.drawn);
        if outcome.won {
            tally.note_win(0);
        }
    }

    fn estimates(&self, tally: &Tally) -> Odds {
        // A hand that holds the whole deck is always cleared.
        let hand = self.rules.hand;
        let stuck_at_deal = if hand < self.rules.cards() { tally.ended_at(hand) } else { 0 };
        let figures = [
            (Quantity::Win, tally.share(tally.won_by(0))),
            (Quantity::MeanDrawn, tally.mean_length()),
            (Quantity::StuckAtDeal, tally.share(stuck_at_deal)),
        ];
        Odds::new(heading(self.rules), figures, tally.lengths())
    }
}

impl Batch {
    fn new(outcomes: u64) -> Batch {
        Batch { outcomes, least_remainder: outcomes.wrapping_neg() % outcomes }
    }

    /// What the draws will leave of a word is known at once, so an unfair one is never used.
    #[inline]
    fn fair_word(self, chance: &mut Seeded) -> u64 {
        loop {
            let word = chance.bits();
            if word.wrapping_mul(self.outcomes) >= self.least_remainder {
                return word;
            }
        }
    }
}

impl Trace for Draws<'_> {}

impl Table<Event> for Draws<'_> {
    #[inline]
    fn below(&mut self, bound: u32) -> Result<u32, Stop> {
        if let Some(batch) = self.batches[usize::from(bound as u8)] {
            self.word = batch.fair_word(self.chance);
        }
        let product = u128::from(self.word) * u128::from(bound);
        self.word = product as u64;
        Ok((product >> 64) as u32)
    }

    #[inline]
    fn tell(&mut self, _: Event) {}
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Notes each bound that the game asks for.
    struct Bounds(Vec<usize>);

    impl Trace for Bounds {}

    impl Table<Event> for Bounds {
        fn below(&mut self, bound: u32) -> Result<u32, Stop> {
            self.0.push(bound as usize);
            Ok(0)
        }

        fn tell(&mut self, _: Event) {}
    }

    #[test]
    fn the_batches_hold_exactly_the_draws_that_the_game_asks_for() {
        let mut rules = Rules::default();
        for suits in 1..=16 {
            rules.suits = suits;
            let mut asked = Bounds(Vec::new());
            onze::game(&rules, &mut asked).unwrap();
            let (batches, mut outcomes_left) = (Dealer::new(&rules).batches, 1);
            for bound in asked.0 {
                if let Some(batch) = batches[bound] {
                    assert_eq!(outcomes_left, 1);
                    outcomes_left = batch.outcomes;
                }
                assert_eq!(outcomes_left % bound as u64, 0);
                outcomes_left /= bound as u64;
            }
            assert_eq!(outcomes_left, 1);
        }
    }

    #[test]
    fn the_words_that_would_tip_the_odds_are_left_out() {
        // Of these outcomes, one in three has two words and the others have one.
        let batch = Batch::new(3 << 62);
        let mut chance = Seeded::new(1);
        let outcome = |word| (u128::from(word) * u128::from(batch.outcomes)) >> 64;
        let favoured = (0..3000).filter(|_| outcome(batch.fair_word(&mut chance)) % 3 == 0).count();
        assert!((900..1100).contains(&favoured), "{favoured}");
    }
}
