//! What a teacher may vary.

use cards_core::{Hand, Rank};
use serde::{Deserialize, Serialize};

/// The rules. The default is the exam's: nine cards on the table, and four suits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Rules {
    /// How many cards lie face up.
    pub hand: u32,
    /// How many cards of each rank the deck holds.
    pub suits: u32,
}

impl Rules {
    pub(crate) const MAX_HAND: u32 = Hand::MOST_CARDS as u32;
    pub(crate) const MAX_SUITS: u32 = 16;

    /// How many cards the deck holds.
    pub fn cards(&self) -> u32 {
        self.suits * Rank::KING.value()
    }
}

impl Default for Rules {
    fn default() -> Rules {
        Rules { hand: 9, suits: 4 }
    }
}
