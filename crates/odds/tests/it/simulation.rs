use std::sync::atomic::{AtomicU64, Ordering};

use dice_duel::DiceDuel;
use game_core::{Chance, Game, Lang, Record};
use goose::Goose;
use odds::Quantity::{MeanRolls, MeanTurns};
use odds::{Model, Plan};
use onze::Onze;

use crate::support::{assert_near, odds, rules, squares, value};

#[test]
fn a_seed_gives_the_same_figures_on_any_number_of_threads() {
    fn check<G: Model>() {
        let run = |seed: u64, threads: usize| {
            let mut plan = Plan::new(250_001, seed);
            plan.threads = Some(threads);
            G::simulate(&G::Rules::default(), plan).unwrap()
        };
        let alone = run(5, 1);
        assert_eq!(alone, run(5, 2));
        assert_eq!(alone, run(5, 7));
        assert_ne!(alone.estimates, run(6, 1).estimates);
    }
    check::<Onze>();
    check::<DiceDuel>();
    check::<Goose>();
}

#[test]
fn intervals_hold_the_truth_95_times_in_100() {
    fn check<G: Model>() {
        let (exact, rules) = (odds::<G>(""), G::Rules::default());
        let run = |seed: u64| G::simulate(&rules, Plan::new(2_000, seed)).unwrap().estimates;
        let runs: Vec<_> = (0..400).map(run).collect();
        for &quantity in runs[0].figures.keys() {
            let holds = |run: &&odds::Odds| {
                (value(run, quantity) - value(&exact, quantity)).abs()
                    <= run.figures[&quantity].error
            };
            assert_near(runs.iter().filter(holds).count() as f64, 380.0, 14.0);
        }
    }
    check::<Onze>();
    check::<DiceDuel>();
    check::<Goose>();
}

#[test]
fn progress_counts_every_game_once() {
    let played = AtomicU64::new(0);
    let count = |games: u64| _ = played.fetch_add(games, Ordering::Relaxed);
    let mut plan = Plan::new(123_457, 1);
    plan.progress = &count;
    Goose::simulate(&Default::default(), plan).unwrap();
    assert_eq!(played.into_inner(), 123_457);
    assert!(Goose::simulate(&Default::default(), Plan::new(0, 1)).unwrap_err().is_input());
}

#[test]
fn duels_that_the_limit_stops_are_counted_and_flag_the_mean() {
    let toml = "dice = 6\ntarget = 2";
    let simulation = DiceDuel::simulate(&rules::<DiceDuel>(toml), Plan::new(20_000, 1)).unwrap();
    let expected = odds::<DiceDuel>(toml).length.longer_than(dice_duel::TURN_LIMIT.into());
    assert_near(simulation.cut_short as f64 / 20_000.0, expected, 0.01);
    assert!(simulation.estimates.figures[&MeanTurns].lower_bound);
    let text = simulation.text(None, Lang::En);
    assert!(text.contains("≥") && text.contains("were stopped at the limit of 10,000 turns"));
}

#[test]
fn a_goose_is_stopped_on_the_same_turn_as_the_real_game() {
    // Nearly every roll costs 101 turns, so the limit falls in the middle of a rest.
    let rests = (1..=20).map(|at| (at, "skip", 100));
    let traps = (21..100).step_by(2).map(|at| (at, "goto", 0));
    let board = "last = 100\nfaces = 2\n".to_owned() + &squares(rests.chain(traps));
    let rules = rules::<Goose>(&board);
    let simulation = Goose::simulate(&rules, Plan::new(200, 1)).unwrap();
    assert_eq!(simulation.cut_short, 200);

    let real = Goose::play(&rules, &mut Record::new(Chance::seeded(1))).unwrap();
    assert_eq!(value(&simulation.estimates, MeanTurns), f64::from(real.turns));
    assert_near(value(&simulation.estimates, MeanRolls), real.rolls.into(), 60.0);
}
