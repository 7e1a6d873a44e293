use dice_duel::{DiceDuel, Event, Rules};
use game_core::{Chance, Game, Record, Untraced};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[test]
fn two_sixes_score_and_none_loses_a_point() {
    let gains: Vec<i32> =
        (0..=10).map(|sixes| dice_duel::gain(&Rules::default(), sixes, &mut Untraced)).collect();
    assert_eq!(gains, [-1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1]);
}

fn variants() -> impl Strategy<Value = Rules> {
    (1..=4_usize, 10..=14_u32, 2..=6_u32, 1..=2_u32, 1..=6_u32).prop_map(
        |(players, dice, faces, gain_at, target)| {
            let mut rules = Rules::default();
            rules.players = (0..players).map(|player| format!("J{player}")).collect();
            (rules.dice, rules.faces, rules.gain_at, rules.target) = (dice, faces, gain_at, target);
            rules
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(6), ..ProptestConfig::default() })]

    #[test]
    fn players_take_turns_until_the_moment_one_reaches_the_target(rules in variants(), seed: u64) {
        let mut record = Record::new(Chance::seeded(seed));
        let outcome = DiceDuel::play(&rules, &mut record).unwrap();
        let mut scores = vec![0; rules.players.len()];
        for (turn, events) in record.events().chunks_exact(2).enumerate() {
            let [Event::Throw { player, dice }, Event::Score { points, .. }] = events else { panic!("{events:?}") };
            let seat = turn % scores.len();
            prop_assert_eq!((player, dice.len()), (&rules.players[seat], rules.dice as usize));
            let highest = dice.iter().filter(|&&face| face == rules.faces).count() as u32;
            scores[seat] += i32::from(highest >= rules.gain_at) - i32::from(highest == 0);
            prop_assert_eq!(*points, scores[seat]);

            let is_last = turn as u32 + 1 == outcome.turns;
            prop_assert_eq!(*points == rules.target as i32, is_last);
            prop_assert!(!is_last || outcome.winner.as_ref() == Some(player));
        }
        prop_assert_eq!(outcome.scores, scores);
    }
}
