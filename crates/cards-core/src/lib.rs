//! Ranks, decks and hands, for card games in which suits do not matter.
//!
//! ```
//! use cards_core::{Deck, Hand};
//! use game_core::Chance;
//!
//! let mut deck = Deck::ordered(4);
//! deck.shuffle(&mut Chance::seeded(1)).unwrap();
//!
//! let mut hand = Hand::default();
//! hand.draw(&mut deck);
//! assert_eq!((hand.len(), deck.len()), (1, 51));
//! ```

mod deck;
mod hand;
mod rank;

pub use deck::Deck;
pub use hand::Hand;
pub use rank::Rank;
