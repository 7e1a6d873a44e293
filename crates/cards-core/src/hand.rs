//! The cards that are face up.

use std::ops::Deref;

use game_core::Lang;
use serde::{Serialize, Serializer};

use crate::{Deck, Rank};

/// Cards in the order in which they were drawn. It reads as a slice: `hand[0]`, `hand.len()`.
///
/// It is an array and a count, as it would be in C, so that a game allocates nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    /// Past `size`, every place holds an ace.
    places: [Rank; 2 * Hand::MOST_CARDS],
    size: usize,
}

impl Hand {
    /// No hand holds more.
    pub const MOST_CARDS: usize = 52;

    /// Takes the top card of `deck`, if there is one and the hand has room for it.
    #[inline]
    pub fn draw(&mut self, deck: &mut Deck) {
        if self.size < Hand::MOST_CARDS
            && let Some(card) = deck.pop()
        {
            self.places[self.size] = card;
            self.size += 1;
        }
    }

    /// Discards the cards at `positions`, which count from 0, differ, and come in any order.
    /// Panics if one is not in the hand.
    #[inline]
    pub fn discard(&mut self, positions: &[usize]) {
        for (gone, &position) in positions.iter().enumerate() {
            let gap = position - positions[..gone].iter().filter(|&&it| it < position).count();
            assert!(gap < self.size, "the hand has no card at this position");
            // Always moving as many places is faster than counting the cards to move.
            self.places.copy_within(gap + 1..gap + 1 + Hand::MOST_CARDS, gap);
            self.size -= 1;
        }
    }

    /// The cards' names on one line.
    pub fn names(&self, lang: Lang) -> String {
        self.iter().map(|card| card.name(lang)).collect::<Vec<_>>().join(" ")
    }
}

impl Default for Hand {
    #[inline]
    fn default() -> Hand {
        Hand { places: [Rank::ACE; 2 * Hand::MOST_CARDS], size: 0 }
    }
}

impl Serialize for Hand {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self[..].serialize(serializer)
    }
}

impl Deref for Hand {
    type Target = [Rank];

    #[inline]
    fn deref(&self) -> &[Rank] {
        &self.places[..self.size]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn discarding_keeps_the_other_cards_in_order() {
        let (mut deck, mut hand) = (Deck::ordered(1), Hand::default());
        (0..20).for_each(|_| hand.draw(&mut deck));
        hand.discard(&[5, 1, 3]);
        assert_eq!(hand.names(Lang::Fr), "Roi Valet 9 7 6 5 4 3 2 As");
        assert!(deck.is_empty());
    }
}
