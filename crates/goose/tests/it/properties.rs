use game_core::{Chance, Game, Lang, Record};
use goose::{Effect, Event, Finish, Goose, Pawn, Rules, Square};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Where the pawn stands after each turn from `start`.
fn walk(rules: &Rules, start: u32, faces: &[u32]) -> Vec<u32> {
    let step = |pawn: &mut Pawn, &face: &u32| {
        *pawn = pawn.after_turn(rules, face).pawn;
        Some(pawn.square)
    };
    faces.iter().scan(Pawn::on(start), step).collect()
}

#[test]
fn the_bridge_the_maze_and_death_move_the_pawn() {
    let ends = [5, 41, 57].map(|from| walk(&Rules::default(), from, &[1])[0]);
    assert_eq!(ends, [12, 30, 1]);
}

#[test]
fn the_inn_takes_one_turn_and_no_roll() {
    let rules = Rules::default();
    assert_eq!(walk(&rules, 18, &[1, 3, 3]), [19, 19, 22]);
    assert!(!Pawn::on(18).after_turn(&rules, 1).pawn.after_turn(&rules, 3).rolled);
}

#[test]
fn the_well_and_the_prison_hold_the_pawn_until_a_six() {
    let mut rules = Rules::default();
    for at in [31, 52] {
        assert_eq!(
            walk(&rules, at - 1, &[1, 1, 2, 3, 4, 5, 6, 2]),
            [at, at, at, at, at, at, at, at + 2]
        );
    }
    rules.release_moves = true;
    assert_eq!(walk(&rules, 30, &[1, 5, 6]), [31, 31, 37]);
    assert_eq!(walk(&rules, 51, &[1, 6]), [52, 1]);
}

#[test]
fn only_a_roll_makes_a_square_act() {
    let mut rules = Rules::default();
    rules.squares =
        vec![Square::new(3, None, Effect::Goto(61)), Square::new(61, None, Effect::Goto(9))];
    assert_eq!(walk(&rules, 0, &[3]), [61]);
    rules.finish = Finish::Exact;
    assert_eq!(walk(&rules, 0, &[3, 4]), [61, 61]);
    rules.finish = Finish::Bounce;
    assert_eq!(walk(&rules, 0, &[3, 4]), [61, 9]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(63), cases: 64, ..ProptestConfig::default() })]

    #[test]
    fn a_game_counts_its_turns_and_ends_on_the_last_square(
        seed: u64,
        finish in prop::sample::select(&[Finish::Reach, Finish::Exact, Finish::Bounce]),
        release_moves: bool,
    ) {
        let mut rules = Rules::default();
        (rules.finish, rules.release_moves) = (finish, release_moves);
        let mut record = Record::new(Chance::seeded(seed));
        let outcome = Goose::play(&rules, &mut record).unwrap();

        let count = |kind: fn(&Event) -> bool| record.events().iter().filter(|event| kind(event)).count() as u32;
        prop_assert_eq!(outcome.rolls, count(|event| matches!(event, Event::Roll { .. })));
        prop_assert_eq!(outcome.turns - outcome.rolls, count(|event| *event == Event::Rest));
        prop_assert_eq!(count(|event| matches!(event, Event::Move { to: 63.. })), 1);
        prop_assert!(finish == Finish::Reach || record.events().contains(&Event::Move { to: 63 }), "passed 63");

        let board = &Goose::scene(&rules, record.events(), Lang::Fr).groups[0].tiles;
        prop_assert_eq!(board.iter().position(|tile| tile.picked), Some(63));
    }
}
