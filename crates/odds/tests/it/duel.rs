use dashu_int::UBig;
use dashu_ratio::RBig;
use dice_duel::DiceDuel;
use game_core::Lang;
use odds::Figure;
use odds::Quantity::{FirstPlayerWins, MeanTurns, NeverEnds};

use crate::support::{assert_near, fraction, mean_of_lengths, odds, players, value};

#[test]
fn the_assignment_with_two_and_three_players() {
    for (count, first, turns) in
        [(2, 0.5252820479404148, 19.67540166068709), (3, 0.36462161575635843, 24.920957095256103)]
    {
        let odds = odds::<DiceDuel>(&players(count));
        assert_near(value(&odds, FirstPlayerWins), first, 1e-12);
        assert_near(value(&odds, MeanTurns), turns, 1e-12);
        assert_near(mean_of_lengths(&odds), turns, 1e-12);
        assert_near(odds.players.iter().map(|it| it.wins.value.unwrap()).sum(), 1.0, 1e-15);
        assert_eq!(fraction(&odds, NeverEnds), "0/1");
    }
}

#[test]
fn one_player_shows_the_odds_of_a_throw() {
    let odds = odds::<DiceDuel>(&(players(1) + "target = 1"));
    let (scores, loses) =
        (RBig::from(10389767) / RBig::from(20155392), RBig::from(9765625) / RBig::from(60466176));
    assert_near(odds.length.chance(1), scores.to_f64().value(), 2e-16);
    assert_eq!(fraction(&odds, MeanTurns), (RBig::ONE / (scores - loses)).to_string());
}

/// The first player's chance and the mean for two players, from every score in whole numbers.
fn by_following_scores([down, stay, up]: [u32; 3], target: usize, rounds: usize) -> [RBig; 2] {
    // From one point short of the target, downwards.
    let mut ways = vec![UBig::ZERO; target + rounds + 2];
    ways[target - 1] = UBig::ONE;
    let (mut waiting, mut throws, mut sums) = (UBig::ONE, UBig::ONE, [UBig::ZERO, UBig::ZERO]);
    let all = u64::from(down + stay + up);
    for _ in 0..rounds {
        let at = |gap: usize| ways.get(gap).cloned().unwrap_or_default();
        let next = |gap: usize| at(gap + 1) * up + at(gap) * stay + at(gap.wrapping_sub(1)) * down;
        ways = (0..ways.len()).map(next).collect();
        let (before, after) = (waiting * all, ways.iter().sum::<UBig>());
        let [wins, turns] = sums.map(|sum| sum * (all * all));
        sums = [wins + (&before - &after) * &before, turns + (&before + &after) * &before];
        (waiting, throws) = (after, throws * (all * all));
    }
    sums.map(|sum| RBig::from_parts(sum.into(), throws.clone()))
}

#[test]
fn the_error_covers_the_very_last_bit() {
    for (toml, weights, target) in [
        ("", [9765625, 19531250, 31169301], 5),
        ("dice = 2\nfaces = 2\ngain_at = 1\ntarget = 7", [1, 0, 3], 7),
        ("dice = 5\nfaces = 2\ngain_at = 4\ntarget = 2", [1, 25, 6], 2),
    ] {
        let odds = odds::<DiceDuel>(toml);
        let truths = by_following_scores(weights, target, 500);
        for (quantity, truth) in [FirstPlayerWins, MeanTurns].into_iter().zip(truths) {
            let Figure { value, error, .. } = odds.figures[&quantity];
            let distance = (RBig::try_from(value.unwrap()).unwrap() - truth).to_f64().value();
            assert!(distance.abs() <= error && error < 1e-14, "{toml}: {distance} > {error}");
        }
    }
}

#[test]
fn rising_scores_give_twelve_decimals_at_the_limits_of_the_rules() {
    for toml in [
        players(40) + "target = 100",
        "dice = 7\ntarget = 100".into(),
        "dice = 4\ngain_at = 1".into(),
        "dice = 100\nfaces = 2\ngain_at = 1\ntarget = 100".into(),
    ] {
        let odds = odds::<DiceDuel>(&toml);
        assert!(odds.figures.values().all(|it| it.error < 1e-12), "{toml}: {:?}", odds.figures);
        assert_near(mean_of_lengths(&odds) / value(&odds, MeanTurns), 1.0, 1e-12);
    }
}

#[test]
fn sinking_scores_may_never_end_the_game() {
    let odds = odds::<DiceDuel>("dice = 3");
    let never = (RBig::ONE - (RBig::from(16) / RBig::from(125)).pow(5)).pow(2);
    assert_eq!(fraction(&odds, NeverEnds), never.to_string());
    assert_near(value(&odds, NeverEnds), 0.9999312817038556, 1e-12);
    assert_eq!((odds.figures[&MeanTurns].value, odds.length.quantile(0.5)), (None, None));
    let won: f64 = odds.players.iter().map(|player| player.wins.value.unwrap()).sum();
    assert_near(won + value(&odds, NeverEnds), 1.0, 1e-15);
    assert!(odds.text(Lang::En).contains("may never end"));
}

#[test]
fn level_scores_end_the_game_but_need_three_players_for_a_finite_mean() {
    let level = |count: u32| odds::<DiceDuel>(&(players(count) + "dice = 2\nfaces = 2"));
    let two = level(2);
    assert_eq!((two.figures[&MeanTurns].value, fraction(&two, NeverEnds)), (None, "0/1"));
    assert!(two.text(Lang::En).contains("always ends"));

    // A throw is two tosses of a coin, so by reflection S(n) is the chance of n − 5 to n + 4 heads.
    const ROUNDS: u32 = 5_000_000;
    let (mut central, mut before, mut turns, mut first_of_two) = (1.0, 1.0, 0.0, 0.0);
    for n in (1..=ROUNDS).map(f64::from) {
        central *= 1.0 - 0.5 / n;
        let (mut term, mut after) = (central, central);
        for (away, sides) in [(1.0, 2.0), (2.0, 2.0), (3.0, 2.0), (4.0, 2.0), (5.0, 1.0)] {
            term *= (n + 1.0 - away) / (n + away);
            after += sides * term;
        }
        turns += before * (before * before + before * after + after * after);
        first_of_two += (before - after) * before;
        before = after;
    }
    // From there on S(n) falls like 1 / √n, and the seats are as good as equal.
    turns += 6.0 * before.powi(3) * f64::from(ROUNDS);
    first_of_two += before * before / 2.0;
    for (figure, truth) in
        [(&level(3).figures[&MeanTurns], turns), (&two.players[0].wins, first_of_two)]
    {
        assert_near(figure.value.unwrap(), truth, figure.error);
        assert!(figure.error < truth * 1e-5, "{figure:?}");
    }
}

#[test]
fn scores_that_hardly_ever_move_get_a_close_bound() {
    // Each player waits for one throw in 2¹⁰⁰ / 101 and, but for one time in 101, wins with it.
    let odds = odds::<DiceDuel>("dice = 100\nfaces = 2\ngain_at = 99\ntarget = 1");
    let Figure { value, error, .. } = odds.figures[&MeanTurns];
    assert_near(value.unwrap() / 2_f64.powi(100) * 101.0, 1.005, 0.005);
    assert!(error < value.unwrap() * 1e-3);
    assert_eq!(odds.players[0].wins.value, Some(0.5));
}

#[test]
fn a_chance_too_small_to_write_is_not_called_impossible() {
    let toml = players(40) + "dice = 100\nfaces = 100\ngain_at = 100\ntarget = 100";
    let odds = odds::<DiceDuel>(&toml);
    assert!(odds.figures[&FirstPlayerWins].error > 0.0);
    assert!(odds.text(Lang::En).contains("> 99.9999%"));
}
