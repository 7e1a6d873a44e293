//! On seeded random variants, three ways agree: the exact value, the fast simulation, and games
//! played by the annotated machine.

use dice_duel::DiceDuel;
use game_core::{Chance, Record, Seeded};
use goose::Goose;
use odds::Quantity::{FirstPlayerWins, MeanDrawn, MeanRolls, MeanTurns, Win};
use odds::{Model, Odds, Plan, Quantity};
use onze::Onze;

use crate::support::{assert_near, players, squares, value};

const VARIANTS: usize = 12;
const MACHINE_GAMES: u64 = 3_000;
const FAST_GAMES: u64 = 300_000;

#[test]
fn onze() {
    let variant = |chance: &mut Seeded| {
        format!("suits = {}\nhand = {}", 1 + chance.below(4), 5 + chance.below(8))
    };
    agree::<Onze>(variant, [Win, MeanDrawn], |_, it| [it.won.into(), it.drawn]);
}

#[test]
fn duel() {
    let variant = |chance: &mut Seeded| {
        let [dice, faces, gain_at, target] = [12, 5, 4, 20].map(|most| 1 + chance.below(most));
        let rules =
            format!("dice = {dice}\nfaces = {faces}\ngain_at = {gain_at}\ntarget = {target}");
        players(1 + chance.below(5)) + &rules
    };
    agree::<DiceDuel>(variant, [FirstPlayerWins, MeanTurns], |rules, it| {
        [(it.winner.as_ref() == rules.players.first()).into(), it.turns]
    });
}

#[test]
fn goose() {
    let variant = |chance: &mut Seeded| {
        let (last, faces) = (10 + chance.below(70), 2 + chance.below(11));
        let special: Vec<u32> = (1..last).filter(|_| chance.below(5) == 0).collect();
        let squares = squares(special.into_iter().map(|at| match chance.below(4) {
            0 => (at, "skip", 1 + chance.below(5)),
            1 => (at, "wait_for", 1 + chance.below(faces)),
            _ => (at, "goto", chance.below(last + 1)),
        }));
        let finish = ["reach", "exact", "bounce"][chance.below(3) as usize];
        let (start, moves) = (chance.below(5), chance.below(2) == 0);
        format!(
            "start = {start}\nlast = {last}\nfaces = {faces}\nfinish = '{finish}'\nrelease_moves = {moves}\n{squares}"
        )
    };
    agree::<Goose>(variant, [MeanRolls, MeanTurns], |_, it| [it.rolls, it.turns]);
}

/// `measure` gives one game's value of each of the `quantities`, of which the second is its length.
fn agree<G: Model>(
    variant: impl Fn(&mut Seeded) -> String,
    quantities: [Quantity; 2],
    measure: impl Fn(&G::Rules, G::Outcome) -> [u32; 2],
) {
    let mut chance = Seeded::new(2024);
    let playable = |toml: String| {
        let rules = G::parse_rules(&toml, "variant.toml".as_ref()).ok()?;
        let exact = G::odds(&rules).unwrap();
        exact.figures[&quantities[1]].value.filter(|&mean| mean < 150.0)?;
        // Shown only if the test fails.
        eprintln!("{toml}");
        Some((rules, exact))
    };
    let variants = std::iter::repeat_with(|| variant(&mut chance)).filter_map(playable);
    for (seed, (rules, exact)) in (0..).zip(variants.take(VARIANTS)) {
        let fast = G::simulate(&rules, Plan::new(FAST_GAMES, seed)).unwrap().estimates;
        let play = |game: u64| {
            let mut record = Record::new(Chance::seeded(seed * MACHINE_GAMES + game));
            measure(&rules, G::play(&rules, &mut record).unwrap())
        };
        let played: Vec<[u32; 2]> = (0..MACHINE_GAMES).map(play).collect();

        // Twice a 95 % interval is missed about once in ten thousand times.
        let wider = (FAST_GAMES as f64 / MACHINE_GAMES as f64).sqrt();
        for (place, quantity) in quantities.into_iter().enumerate() {
            let (truth, margin) = (value(&exact, quantity), 2.0 * fast.figures[&quantity].error);
            assert_near(value(&fast, quantity), truth, margin);
            let total: u32 = played.iter().map(|game| game[place]).sum();
            assert_near(f64::from(total) / MACHINE_GAMES as f64, truth, margin * wider);
        }
        for (fast, exact) in fast.players.iter().zip(&exact.players) {
            assert_near(fast.wins.value.unwrap(), exact.wins.value.unwrap(), 2.0 * fast.wins.error);
        }
        same_lengths(&exact, FAST_GAMES, |length| fast.length.longer_than(length));
        same_lengths(&exact, MACHINE_GAMES, |length| {
            let longer = played.iter().filter(|game| u64::from(game[1]) > length).count();
            longer as f64 / MACHINE_GAMES as f64
        });
    }
}

/// Kolmogorov's test, at one in ten thousand.
fn same_lengths(exact: &Odds, games: u64, longer_than: impl Fn(u64) -> f64) {
    assert_near(longer_than(exact.length.shortest().unwrap() - 1), 1.0, 0.0);
    for length in 0..=exact.length.quantile(0.999).unwrap() {
        let margin = 2.23 / (games as f64).sqrt();
        assert_near(longer_than(length), exact.length.longer_than(length), margin);
    }
}
