use std::collections::HashMap;

use game_core::Lang;
use odds::Model;
use odds::Quantity::{MeanDrawn, StuckAtDeal, Win};
use onze::Onze;

use crate::support::{assert_near, fraction, mean_of_lengths, odds, rules, value};

#[test]
fn the_assignment_and_two_variants() {
    let usual = odds::<Onze>("");
    assert_eq!(
        fraction(&usual, Win),
        "135528433265058017167416678875877619324826/1267970709742491186578322321454365697265625"
    );
    assert_eq!(value(&usual, Win), 0.10688609147176761);
    assert_eq!(fraction(&usual, StuckAtDeal), "38094197/459884425");
    assert_near(value(&usual, MeanDrawn), 21.846184876, 1e-9);
    assert_near(mean_of_lengths(&usual), 21.846184876, 1e-9);
    assert_near(value(&odds::<Onze>("hand = 10"), Win), 0.26472685679809976, 1e-12);
    assert_eq!(fraction(&odds::<Onze>("hand = 5\nsuits = 1"), Win), "415/1287");
}

/// Plays every order of one suit. `deck` and `hand` have a bit for each rank; the result is the
/// chance of winning and the mean number of cards drawn.
fn play_all(
    size: u32,
    deck: u16,
    hand: u16,
    known: &mut HashMap<(u16, u16), [f64; 2]>,
) -> [f64; 2] {
    if let Some(&result) = known.get(&(deck, hand)) {
        return result;
    }
    let mut removals = (1..=5).map(|low| 1 << low | 1 << (11 - low)).chain([0b111 << 11]);
    let result = if hand.count_ones() < size && deck != 0 {
        let cards = (1..=13).map(|rank| 1 << rank).filter(|card| deck & card != 0);
        let games: Vec<_> =
            cards.map(|card| play_all(size, deck ^ card, hand | card, known)).collect();
        [0, 1].map(|it| games.iter().map(|game| game[it]).sum::<f64>() / games.len() as f64)
    } else if let Some(cards) = removals.find(|cards: &u16| hand & cards == *cards) {
        play_all(size, deck, hand ^ cards, known)
    } else {
        [f64::from(hand == 0), f64::from(13 - deck.count_ones())]
    };
    known.insert((deck, hand), result);
    result
}

#[test]
fn one_suit_agrees_with_brute_force_for_every_hand() {
    for hand in 1..=13 {
        let [win, drawn] = play_all(hand, 0x1fff << 1, 0, &mut HashMap::new());
        let odds = odds::<Onze>(&format!("suits = 1\nhand = {hand}"));
        assert_near(value(&odds, Win), win, 1e-13);
        assert_near(value(&odds, MeanDrawn), drawn, 1e-12);
    }
}

#[test]
fn four_suits_are_solved_for_small_and_large_hands() {
    let wins: Vec<f64> = (1..=12)
        .chain([28, 29, 52])
        .map(|it| value(&odds::<Onze>(&format!("hand = {it}")), Win))
        .collect();
    assert!(wins.is_sorted(), "{wins:?}");
    // Two cards cannot hold a triplet, and no more than 28 cards can be left unmatched.
    assert!(wins[1] == 0.0 && wins[2] > 0.0 && wins[12] < 1.0 && wins[13] == 1.0, "{wins:?}");
}

#[test]
fn too_large_a_variant_points_to_the_simulation() {
    for toml in ["suits = 16", "suits = 16\nhand = 52", "suits = 8\nhand = 12"] {
        let error = Onze::odds(&rules::<Onze>(toml)).unwrap_err();
        assert!(error.is_input());
        assert!(Lang::ALL.iter().all(|&lang| error.message(lang).contains("recre simulate onze")));
    }
}
