//! What fair dice give.

use dice_duel::Rules;

/// Fair dice look loaded less than once in e^28, about a million million times.
const SURPRISE: f64 = 28.0;

/// The chance that a fair throw has `count` of the highest face.
pub(super) fn binomial(rules: &Rules, count: u32) -> f64 {
    let chance = 1.0 / f64::from(rules.faces);
    let ways: f64 = (0..count).map(|it| f64::from(rules.dice - it) / f64::from(it + 1)).product();
    ways * chance.powi(count as i32) * (1.0 - chance).powi((rules.dice - count) as i32)
}

/// Chernoff's bound, on seeing an event of this `chance` so many times in so many trials.
pub(super) fn is_surprising(seen: usize, trials: usize, chance: f64) -> bool {
    let term = |count: usize, chance: f64| match count {
        0 => 0.0,
        _ => count as f64 * (count as f64 / (trials as f64 * chance)).ln(),
    };
    term(seen, chance) + term(trials - seen, 1.0 - chance) > SURPRISE
}
