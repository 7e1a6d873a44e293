//! The answer keys of the paper questions are the machines' descriptions: they must be what runs.

use std::collections::BTreeSet;

use cards_core::{Deck, Hand};
use game_core::{Chance, Game, Lang, Record};
use onze::{Onze, Rules};

/// Over a few games, the machine enters every state that it describes, by described moves only.
fn assert_follows_its_description(name: &str) {
    let rules = Rules::default();
    let game = Onze::describe(&rules, Lang::Fr);
    let machine = game.with_callees().into_iter().find(|machine| machine.name == name).unwrap();
    let moves: BTreeSet<_> = machine.transitions().iter().map(|it| (it.from, it.to)).collect();
    let mut entered = BTreeSet::new();
    for seed in 0..20 {
        let mut record = Record::traced(Chance::seeded(seed));
        onze::game(&rules, &mut record).unwrap();
        let own = |id: &'static str| id.strip_prefix(name)?.strip_prefix('.');
        let mut states: Vec<_> = record.states().iter().map(|(id, _)| own(id)).collect();
        states.dedup_by(|next, last| next.is_none() && last.is_none());
        for step in states.windows(2) {
            assert!(moves.contains(&(step[0], step[1])), "{name} moves along {step:?}");
        }
        entered.extend(states.into_iter().flatten());
    }
    assert_eq!(entered, machine.states().iter().map(|state| state.name.as_str()).collect());
}

#[test]
fn building_the_deck_follows_its_description() {
    assert_follows_its_description("build_deck");
}

#[test]
fn finding_a_pair_follows_its_description() {
    assert_follows_its_description("existe_paire");
}

#[test]
fn finding_a_triplet_follows_its_description() {
    assert_follows_its_description("existe_triplet");
}

#[test]
fn a_hand_is_shown_with_all_its_cards() {
    let (mut deck, mut hand) = (Deck::ordered(1), Hand::default());
    (0..9).for_each(|_| hand.draw(&mut deck));
    assert_eq!(hand.names(Lang::Fr), "Roi Dame Valet 10 9 8 7 6 5");
}
