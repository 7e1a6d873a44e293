//! One number, with how far it can be trusted.

use dashu_ratio::RBig;
use game_core::Lang;
use serde::Serialize;

/// What a figure measures. In JSON its name is in snake case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Quantity {
    /// Onze: the chance that every card is removed.
    Win,
    /// Onze: how many cards are dealt, the first hand included.
    MeanDrawn,
    /// Onze: the chance that nothing can be removed from the first hand.
    StuckAtDeal,
    /// Duel: the chance of the player who throws first.
    FirstPlayerWins,
    /// Duel and goose: how many turns are played, by all players together.
    MeanTurns,
    /// Goose: how many times the die is rolled.
    MeanRolls,
    /// Duel: the chance that nobody ever wins.
    NeverEnds,
}

/// A chance or a mean.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Figure {
    /// `None` for an infinite mean.
    pub value: Option<f64>,
    /// The reduced fraction, such as `415/1287`, if it is known. `value` is then the nearest `f64`.
    pub exact: Option<String>,
    /// A proven bound on the error, rounding included, or 0 beside a fraction. For an estimate,
    /// the half-width of its 95 % interval.
    pub error: f64,
    /// Whether games that were cut short make this estimate too low. In JSON, only when true.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub lower_bound: bool,
}

impl Quantity {
    pub(crate) fn is_chance(self) -> bool {
        !matches!(self, Quantity::MeanDrawn | Quantity::MeanTurns | Quantity::MeanRolls)
    }

    pub(crate) fn label(self, lang: Lang) -> &'static str {
        match self {
            Quantity::Win => lang.pick("Partie gagnée", "Game won"),
            Quantity::MeanDrawn => lang.pick("Cartes tirées en moyenne", "Mean cards drawn"),
            Quantity::StuckAtDeal => lang.pick("Blocage dès la donne", "Stuck at the deal"),
            Quantity::FirstPlayerWins => lang.pick("Le premier joueur gagne", "First player wins"),
            Quantity::MeanTurns => lang.pick("Tours en moyenne", "Mean turns"),
            Quantity::MeanRolls => lang.pick("Lancers en moyenne", "Mean rolls"),
            Quantity::NeverEnds => lang.pick("Partie sans fin", "Endless game"),
        }
    }
}

impl Figure {
    pub(crate) const INFINITE: Figure =
        Figure { value: None, exact: None, error: 0.0, lower_bound: false };

    pub(crate) fn exactly(fraction: &RBig) -> Figure {
        let exact = format!("{}/{}", fraction.numerator(), fraction.denominator());
        Figure { exact: Some(exact), ..Figure::within(fraction.to_f64().value(), 0.0) }
    }

    pub(crate) fn within(value: f64, error: f64) -> Figure {
        Figure { value: Some(value), exact: None, error, lower_bound: false }
    }
}
