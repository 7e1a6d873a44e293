use cards_core::{Deck, Rank};
use game_core::{Chance, Record, Seeded, Untraced};
use onze::{Event, Rules, existe_paire, existe_triplet};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Calls `check` on each of the 293,930 multisets of nine ranks, in a random order of cards.
fn every_hand(mut check: impl FnMut(&[Rank])) {
    fn extend(hand: &mut Vec<Rank>, visit: &mut dyn FnMut(&[Rank])) {
        if hand.len() == 9 {
            return visit(hand);
        }
        let lowest = hand.last().copied().unwrap_or(Rank::ACE);
        for rank in Rank::all().filter(|&rank| rank >= lowest) {
            hand.push(rank);
            extend(hand, visit);
            hand.pop();
        }
    }
    let (mut seeded, mut visited) = (Seeded::new(9), 0);
    extend(&mut Vec::new(), &mut |sorted| {
        let mut hand = sorted.to_vec();
        (1..9).for_each(|place| hand.swap(place, seeded.below(place as u32 + 1) as usize));
        check(&hand);
        visited += 1;
    });
    assert_eq!(visited, 293_930);
}

fn pairs(hand: &[Rank]) -> impl Iterator<Item = [usize; 2]> {
    let all = (0..hand.len()).flat_map(|i| (i + 1..hand.len()).map(move |j| [i, j]));
    all.filter(|&[i, j]| hand[i].value() + hand[j].value() == 11)
}

fn triplets(hand: &[Rank]) -> impl Iterator<Item = [usize; 3]> {
    let places = move |rank: Rank| (0..hand.len()).filter(move |&at| hand[at] == rank);
    places(Rank::JACK).flat_map(move |jack| {
        places(Rank::QUEEN)
            .flat_map(move |queen| places(Rank::KING).map(move |king| [jack, queen, king]))
    })
}

#[test]
fn existe_paire_agrees_with_brute_force() {
    every_hand(|hand| {
        assert_eq!(existe_paire(hand, &mut Untraced), pairs(hand).next(), "{hand:?}")
    });
}

#[test]
fn existe_triplet_agrees_with_brute_force() {
    every_hand(|hand| match existe_triplet(hand, &mut Untraced) {
        Some(found) => assert!(triplets(hand).any(|triplet| triplet == found), "{hand:?}"),
        None => assert_eq!(triplets(hand).next(), None, "{hand:?}"),
    });
}

fn variants() -> impl Strategy<Value = Rules> {
    (1..=13_u32, 1..=5_u32).prop_map(|(hand, suits)| {
        let mut rules = Rules::default();
        (rules.hand, rules.suits) = (hand, suits);
        rules
    })
}

fn shuffled(rules: &Rules, seed: u64) -> Deck {
    let mut deck = Deck::ordered(rules.suits);
    deck.shuffle(&mut Chance::seeded(seed)).unwrap();
    deck
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(11), ..ProptestConfig::default() })]

    #[test]
    fn the_deck_is_the_fair_shuffle_of_every_card(rules in variants(), seed: u64) {
        let built = onze::build_deck(&rules, &mut Record::new(Chance::seeded(seed))).unwrap();
        prop_assert_eq!(built, shuffled(&rules, seed));
    }

    #[test]
    fn no_card_is_lost_or_made(rules in variants(), seed: u64) {
        let mut record = Record::new(Chance::seeded(seed));
        onze::game(&rules, &mut record).unwrap();
        let (deck, mut removed) = (shuffled(&rules, seed), Vec::new());
        for event in record.events() {
            match event {
                Event::Pair { cards, .. } => removed.extend(cards),
                Event::Triplet { .. } => removed.extend([Rank::JACK, Rank::QUEEN, Rank::KING]),
                Event::Hand { cards, deck: left } => {
                    let mut all = [&removed[..], cards, &deck.cards()[..*left]].concat();
                    let mut expected = deck.cards().to_vec();
                    all.sort();
                    expected.sort();
                    prop_assert_eq!(all, expected);
                }
                Event::End(outcome) => prop_assert_eq!(outcome.won, removed.len() == deck.len()),
                _ => {}
            }
        }
    }

    #[test]
    fn the_order_of_removals_never_changes_the_outcome(rules in variants(), seed: u64, choices: u64) {
        let (mut deck, mut hand, mut choices) = (shuffled(&rules, seed), cards_core::Hand::default(), Seeded::new(choices));
        loop {
            (hand.len()..rules.hand as usize).for_each(|_| hand.draw(&mut deck));
            let moves: Vec<Vec<usize>> = pairs(&hand).map(Vec::from).chain(triplets(&hand).map(Vec::from)).collect();
            if moves.is_empty() {
                break;
            }
            hand.discard(&moves[choices.below(moves.len() as u32) as usize]);
        }
        let outcome = onze::game(&rules, &mut Record::new(Chance::seeded(seed))).unwrap();
        prop_assert_eq!((outcome.won, outcome.drawn), (hand.is_empty(), rules.cards() - deck.len() as u32));
    }
}
