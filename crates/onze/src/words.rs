//! Everything that the game says, in both languages.

use game_core::{Lang, tr};

use crate::{Event, Outcome, Rules};

pub(crate) fn welcome(rules: &Rules, lang: Lang) -> String {
    let (deck, hand) = (rules.cards(), cards(rules.hand, lang));
    tr!(
        lang,
        "Le jeu des onze : un paquet de {deck} cartes, une main de {hand}.\n\
         On retire deux cartes qui font 11 (l'As vaut 1), sinon un Valet, une Dame et\n\
         un Roi, puis on complète la main. Il faut tout retirer pour gagner.",
        "Elevens: a deck of {deck} cards, a hand of {hand}.\n\
         Remove two cards that make 11 (an Ace is 1), or else a Jack, a Queen and a\n\
         King, then refill the hand. Remove every card to win."
    )
}

pub(crate) fn event(rules: &Rules, event: &Event, lang: Lang) -> Option<String> {
    Some(match event {
        Event::Start => welcome(rules, lang),
        Event::Hand { cards, .. } => tr!(lang, "\nMain : {}", "\nHand: {}", cards.names(lang)),
        Event::Pair { cards, .. } => {
            let [first, second] = cards.map(|card| card.name(lang));
            tr!(
                lang,
                "On retire la paire {first} + {second}.",
                "The pair {first} + {second} is removed."
            )
        }
        Event::Triplet { .. } => {
            tr!(
                lang,
                "On retire le triplet Valet, Dame, Roi.",
                "The triplet Jack, Queen, King is removed."
            )
        }
        Event::End(Outcome { won: true, drawn }) => {
            tr!(
                lang,
                "Gagné ! Les {drawn} cartes ont été retirées.",
                "Won! All {drawn} cards were removed."
            )
        }
        Event::End(Outcome { won: false, drawn }) => tr!(
            lang,
            "Perdu : ni paire ni triplet, après avoir tiré {} sur {}.",
            "Lost: no pair and no triplet, after drawing {} of {}.",
            cards(*drawn, lang),
            rules.cards()
        ),
    })
}

pub(crate) fn rules_file(rules: &Rules, lang: Lang) -> String {
    let (hand, suits, max_hand, max_suits) =
        (rules.hand, rules.suits, Rules::MAX_HAND, Rules::MAX_SUITS);
    tr!(
        lang,
        r#"# Le jeu des onze. Une clé absente garde la valeur du sujet.
game = "onze"

# Le nombre de cartes de la main (de 1 à {max_hand}, et pas plus que le paquet).
hand = {hand}

# Le nombre de couleurs, de 13 cartes chacune (de 1 à {max_suits}).
suits = {suits}
"#,
        r#"# Elevens. A key left out keeps the assignment's value.
game = "onze"

# How many cards the hand holds (1 to {max_hand}, and no more than the deck).
hand = {hand}

# How many suits there are, of 13 cards each (1 to {max_suits}).
suits = {suits}
"#
    )
}

pub(crate) fn cards(count: u32, lang: Lang) -> String {
    lang.count(count.into(), lang.pick("carte", "card"), lang.pick("cartes", "cards"))
}
