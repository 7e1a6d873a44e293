//! The cards that are face up.

use std::ops::Deref;

use game_core::Lang;

use crate::{Deck, Rank};

/// Cards in the order in which they were drawn. It reads as a slice: `hand[0]`, `hand.len()`.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Hand(Vec<Rank>);

impl Hand {
    /// An empty hand with room for `size` cards.
    #[inline]
    pub fn with_room_for(size: u32) -> Hand {
        Hand(Vec::with_capacity(size as usize))
    }

    /// Takes the top card of `deck`, if there is one.
    #[inline]
    pub fn draw(&mut self, deck: &mut Deck) {
        self.0.extend(deck.pop());
    }

    /// Discards the cards at `positions`, which count from 0 and come in any order.
    #[inline]
    pub fn discard(&mut self, positions: &[usize]) {
        let mut position = 0;
        self.0.retain(|_| {
            position += 1;
            !positions.contains(&(position - 1))
        });
    }

    /// The cards' names on one line.
    pub fn names(&self, lang: Lang) -> String {
        self.iter().map(|card| card.name(lang)).collect::<Vec<_>>().join(" ")
    }
}

impl Deref for Hand {
    type Target = [Rank];

    #[inline]
    fn deref(&self) -> &[Rank] {
        &self.0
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
