use std::collections::BTreeMap;

use game_core::{Lang, Seeded};
use goose::{Goose, Pawn, Rules};
use odds::Model;
use odds::Quantity::{MeanRolls, MeanTurns};

use crate::support::{assert_near, fraction, mean_of_lengths, odds, rules, squares, value};

#[test]
fn the_assignment_and_its_other_readings() {
    assert_eq!(
        fraction(&odds::<Goose>(""), MeanTurns),
        "1825492280048473466393740273211673431212891555/57350944985617907192800273394802752464139424"
    );
    for (toml, turns, rolls) in [
        ("", 31.830204027261598, Some(31.44396141176601)),
        ("start = 1", 31.63508733393877, Some(31.246650355962128)),
        ("release_moves = true", 39.989619558369355, Some(39.470690842467164)),
        ("finish = 'bounce'", 44.73806800231863, None),
    ] {
        let odds = odds::<Goose>(toml);
        assert_near(value(&odds, MeanTurns), turns, 1e-12);
        assert_near(mean_of_lengths(&odds), turns, 1e-9);
        rolls.inspect(|&rolls| assert_near(value(&odds, MeanRolls), rolls, 1e-12));
    }
}

#[test]
fn chutes_and_ladders_has_its_published_length() {
    let odds = odds::<Goose>(include_str!("../../../goose/examples/chutes-and-ladders.toml"));
    assert_eq!(
        fraction(&odds, MeanTurns),
        "225837582538403273407117496273279920181931269186581786048583/5757472998140039232950575874628786131130999406013041613400"
    );
    assert_near(value(&odds, MeanTurns), 39.22512230823496, 1e-12);
    assert_eq!((odds.length.shortest(), odds.length.quantile(0.5)), (Some(7), Some(32)));
}

/// Plays every game at once, turn by turn, and takes out those that land on `square`.
fn chance_of_landing(rules: &Rules, square: u32) -> f64 {
    let (mut pawns, mut landed) = (BTreeMap::from([(Pawn::on(rules.start), 1.0)]), 0.0);
    while pawns.values().sum::<f64>() > 1e-14 {
        for (pawn, chance) in std::mem::take(&mut pawns) {
            for turn in (1..=rules.faces).map(|face| pawn.after_turn(rules, face)) {
                if turn.landed == Some(square) {
                    landed += chance / f64::from(rules.faces);
                } else if turn.pawn.square < rules.last {
                    *pawns.entry(turn.pawn).or_default() += chance / f64::from(rules.faces);
                }
            }
        }
    }
    landed
}

#[test]
fn the_chance_of_meeting_a_square_is_that_of_playing_every_game() {
    let odd_squares = [
        (2, "skip", 3),
        (3, "goto", 3),
        (5, "goto", 12),
        (7, "goto", 2),
        (10, "wait_for", 3),
        (11, "wait_for", 1),
    ];
    let odd_board = "start = 3\nlast = 12\nfaces = 3\nfinish = 'bounce'\nrelease_moves = true\n";
    for toml in [String::new(), odd_board.to_owned() + &squares(odd_squares)] {
        let (rules, odds) = (rules::<Goose>(&toml), odds::<Goose>(&toml));
        assert_eq!(odds.squares.len(), rules.squares.len());
        for square in &odds.squares {
            assert_near(square.chance, chance_of_landing(&rules, square.at), 1e-12);
        }
    }
}

#[test]
fn a_board_ten_times_as_long_and_full_of_jumps_gets_its_fraction() {
    let mut chance = Seeded::new(630);
    let jumps = (1..630).step_by(3).map(|at| (at, "goto", chance.below(630)));
    let odds = odds::<Goose>(&("last = 630\n".to_owned() + &squares(jumps)));
    assert!(fraction(&odds, MeanTurns).len() > 400);
    assert_near(mean_of_lengths(&odds) / value(&odds, MeanTurns), 1.0, 1e-10);
}

#[test]
fn a_board_that_takes_centuries_is_still_exact() {
    // Only 61 twos in a row will do: 2⁶² − 2 turns on average. One pivot is the prime 2⁶¹ − 1.
    let traps = squares((1..122).step_by(2).map(|at| (at, "goto", 0)));
    let odds = odds::<Goose>(&("last = 122\nfaces = 2\n".to_owned() + &traps));
    assert_eq!(fraction(&odds, MeanTurns), format!("{}/1", (1_u64 << 62) - 2));
    assert_eq!((odds.length.shortest(), odds.length.quantile(0.5)), (Some(61), None));
    assert_near(odds.squares[0].chance, 1.0, 1e-12);
    assert_near(odds.squares[60].chance, 0.5, 1e-12);
}

#[test]
fn a_mean_that_no_number_can_hold_is_refused() {
    let slope = squares((2..300_u32).map(|at| (at, "goto", at.saturating_sub(99).max(1))));
    let error = Goose::odds(&rules::<Goose>(&("last = 300\nfaces = 100\n".to_owned() + &slope)));
    assert!(error.unwrap_err().message(Lang::En).contains("10³⁰⁰"));
}

#[test]
fn a_median_that_falls_exactly_on_a_length_is_not_missed() {
    let odds = odds::<Goose>("last = 4\nsquares = []");
    assert_eq!(odds.length.quantile(0.5), Some(1));
    assert_eq!(fraction(&odds, MeanTurns), "343/216");
}
