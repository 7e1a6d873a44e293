//! Refuses rules and decks with which no game can be played.

use cards_core::{Deck, Rank};
use game_core::settings::{Problem, Settings, in_range};
use game_core::{Chance, Error, Result, Text, text, tr};

use crate::Rules;

impl Settings for Rules {
    fn check(&self) -> Result<(), Problem> {
        in_range("suits", self.suits, 1, Rules::MAX_SUITS)?;
        in_range("hand", self.hand, 1, Rules::MAX_HAND.min(self.cards()))
    }
}

/// The chance with which `build_deck` gives `values`, top card first.
pub(crate) fn stack(rules: &Rules, values: &[u32]) -> Result<Chance> {
    let cards: Vec<Rank> = values.iter().filter_map(|&value| Rank::new(value)).collect();
    let wanted = (cards.len() == rules.cards() as usize).then(|| Deck::from_top(&cards));
    let chance = wanted.and_then(|wanted| Deck::ordered(rules.suits).chance_to_reach(&wanted));
    chance.ok_or_else(|| Error::input(what_is_amiss(rules, &cards)))
}

fn what_is_amiss(rules: &Rules, cards: &[Rank]) -> Text {
    let (given, needed, suits) = (cards.len(), rules.cards(), rules.suits);
    let size = if given == needed as usize {
        Text::default()
    } else {
        text!("il faut {needed} cartes, pas {given} ; ", "{needed} cards are needed, not {given}; ")
    };
    let counts = Rank::all().map(|rank| (rank, cards.iter().filter(|&&card| card == rank).count()));
    let wrong: Vec<(Rank, usize)> = counts.filter(|&(_, count)| count != suits as usize).collect();
    Text::new(|lang| {
        let name = |&(rank, count): &(Rank, usize)| {
            let (value, name) = (rank.value(), rank.name(lang));
            let card = if name == value.to_string() { name } else { format!("{value} ({name})") };
            tr!(lang, "{count} de valeur {card}", "{count} of rank {card}")
        };
        let (size, found) = (size.get(lang), wrong.iter().map(name).collect::<Vec<_>>().join(", "));
        tr!(
            lang,
            "--deck : {size}chaque valeur doit figurer {suits} fois, or il y en a {found}",
            "--deck: {size}the deck needs {suits} of each rank, but has {found}"
        )
    })
}
