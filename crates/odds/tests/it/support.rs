//! Rules from a line of TOML, and figures by name.

use game_core::Game;
use odds::{Model, Odds, Quantity};

pub(crate) fn rules<G: Game>(toml: &str) -> G::Rules {
    G::parse_rules(toml, "rules.toml".as_ref()).unwrap()
}

pub(crate) fn odds<G: Model>(toml: &str) -> Odds {
    G::odds(&rules::<G>(toml)).unwrap()
}

pub(crate) fn value(odds: &Odds, quantity: Quantity) -> f64 {
    odds.figures[&quantity].value.unwrap()
}

pub(crate) fn fraction(odds: &Odds, quantity: Quantity) -> &str {
    odds.figures[&quantity].exact.as_deref().unwrap()
}

#[track_caller]
pub(crate) fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "{found} is not {expected} ± {tolerance}");
}

/// The mean of the distribution, which is worked out apart from the mean in the figures.
pub(crate) fn mean_of_lengths(odds: &Odds) -> f64 {
    (0..=odds.length.horizon()).map(|length| length as f64 * odds.length.chance(length)).sum()
}

pub(crate) fn players(count: u32) -> String {
    format!("players = {:?}\n", Vec::from_iter((1..=count).map(|seat| format!("P{seat}"))))
}

/// Each square as its number, its effect and that effect's number.
pub(crate) fn squares(squares: impl IntoIterator<Item = (u32, &'static str, u32)>) -> String {
    let square = |(at, effect, number)| format!("{{ at = {at}, {effect} = {number} }},\n");
    format!("squares = [{}]\n", squares.into_iter().map(square).collect::<String>())
}
