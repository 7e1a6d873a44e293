//! Plays onze with its own machine, at a table where the shuffle's draws are ready beforehand.

use std::ops::Range;

use game_core::{Seeded, Stop, Table, Trace};
use onze::{Event, Rules};

use super::heading;
use crate::simulation::{Simulator, Tally};
use crate::{Odds, Quantity};

/// A batch stops growing at this many outcomes, so that its word is seldom drawn again.
const MOST_OUTCOMES: u64 = 1 << 50;

pub(super) struct Dealer<'a> {
    rules: &'a Rules,
    batches: Vec<Batch>,
}

/// Several draws that one 64-bit word gives (Brackett-Rozinsky and Lemire).
struct Batch {
    bounds: Range<usize>,
    /// A word that leaves less than this would tip the odds.
    least_remainder: u64,
}

/// The shuffle draws once below each bound from 2 to the size of the deck, and nothing else is
/// left to chance. Nobody listens here, so the compiler drops the events.
struct Draws([u8; 256]);

impl<'a> Dealer<'a> {
    pub(super) fn new(rules: &'a Rules) -> Dealer<'a> {
        let (mut batches, mut first, mut outcomes) = (Vec::new(), 2, 1_u64);
        for bound in 2..=rules.cards() as usize {
            outcomes *= bound as u64;
            if outcomes >= MOST_OUTCOMES || bound == rules.cards() as usize {
                let least_remainder = outcomes.wrapping_neg() % outcomes;
                batches.push(Batch { bounds: first..bound + 1, least_remainder });
                (first, outcomes) = (bound + 1, 1);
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
        let mut draws = Draws([0; 256]);
        for batch in &self.batches {
            while !batch.split(chance.bits(), &mut draws) {}
        }
        let outcome = onze::game(self.rules, &mut draws).expect("every draw is ready");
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
    /// Reads `word` as a fraction, whose digits in these bases are the draws. Says if they are fair.
    #[inline]
    fn split(&self, mut word: u64, draws: &mut Draws) -> bool {
        for (draw, bound) in draws.0[self.bounds.clone()].iter_mut().zip(self.bounds.clone()) {
            let product = u128::from(word) * bound as u128;
            (*draw, word) = ((product >> 64) as u8, product as u64);
        }
        word >= self.least_remainder
    }
}

impl Trace for Draws {}

impl Table<Event> for Draws {
    #[inline]
    fn below(&mut self, bound: u32) -> Result<u32, Stop> {
        Ok(self.0[usize::from(bound as u8)].into())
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
            let ready = Dealer::new(&rules).batches.into_iter().flat_map(|batch| batch.bounds);
            assert_eq!(Vec::from_iter(ready.rev()), asked.0);
        }
    }
}
