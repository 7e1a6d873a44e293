//! One player's score: a walk that goes up, down or nowhere, until it reaches the target.

use dashu_int::UBig;
use dashu_ratio::RBig;
use dice_duel::Rules;
use game_core::Untraced;

use crate::bounds::Bounds;

/// The chances of each step add up to 1, and neither `up` nor `down` is zero.
pub(super) struct Walk {
    pub(super) up: RBig,
    pub(super) stay: RBig,
    pub(super) down: RBig,
    pub(super) target: u32,
}

/// How many of the equally likely throws lose a point, change nothing, and score one.
pub(super) fn weights(rules: &Rules) -> [UBig; 3] {
    let mut weights = [UBig::ZERO; 3];
    let mut choices = UBig::ONE;
    for highest in 0..=rules.dice {
        let others = rules.dice - highest;
        let gain = dice_duel::gain(rules, highest, &mut Untraced);
        weights[(gain + 1) as usize] += &choices * UBig::from(rules.faces - 1).pow(others as usize);
        choices = choices * others / (highest + 1);
    }
    weights
}

impl Walk {
    pub(super) fn new(rules: &Rules) -> Walk {
        let throws = UBig::from(rules.faces).pow(rules.dice as usize);
        let [down, stay, up] = weights(rules).map(|it| RBig::from_parts(it.into(), throws.clone()));
        Walk { up, stay, down, target: rules.target }
    }

    /// The chance that the target is ever reached: the gambler's ruin.
    pub(super) fn arrives(&self) -> RBig {
        (&self.up / &self.down).min(RBig::ONE).pow(self.target as isize)
    }

    /// How many throws that takes on average, if the mean is finite: Wald's identity.
    pub(super) fn mean_throws(&self) -> Option<RBig> {
        (self.up > self.down).then(|| RBig::from(self.target) / (&self.up - &self.down))
    }

    /// No arrival after throw n is likelier than this.
    ///
    /// An arrival needs a step up. By the hitting time theorem it also has target / n of the chance
    /// of standing on the target, and Fourier's inversion bounds that by √(moving / (n up down)).
    pub(super) fn likeliest_arrival_after(&self, throws: u64) -> f64 {
        let [up, down] = [&self.up, &self.down].map(|chance| chance.to_f64().value());
        let standing = ((1.0 / up + 1.0 / down) / throws as f64).sqrt().min(1.0);
        up.min(f64::from(self.target) / throws as f64 * standing) * (1.0 + 1e-9)
    }

    pub(super) fn arrivals(&self) -> Arrivals {
        let excess = self.stay.sqr() - RBig::from(4) * &self.up * &self.down;
        let is_lazy = excess > RBig::ZERO;
        Arrivals {
            target: self.target.into(),
            straight_up: Bounds::of(&self.up.pow(self.target as isize)),
            stay: Bounds::of(&self.stay),
            excess: Bounds::of(&if is_lazy { excess } else { -excess }),
            is_lazy,
            throws: 0,
            latest: Bounds::whole(0),
            earlier: Bounds::whole(0),
        }
    }
}

/// The chance f(n) that throw n is the first to reach the target a, for n = 1, 2, 3…
///
/// Scores have no floor, but none needs following: f(n) is a / n of a trinomial coefficient, so
/// ((n + 1)² − a²) f(n + 1) = n ((2n + 1) stay f(n) − (n − 1) (stay² − 4 up down) f(n − 1)).
pub(super) struct Arrivals {
    target: u64,
    straight_up: Bounds,
    stay: Bounds,
    /// The size of stay² − 4 up down,
    excess: Bounds,
    /// and whether it is positive.
    is_lazy: bool,
    throws: u64,
    latest: Bounds,
    /// f(n − 1) or, in a lazy walk, f(n − 1) / f(n).
    earlier: Bounds,
}

impl Arrivals {
    pub(super) fn next(&mut self) -> &Bounds {
        let (n, target, whole) = (self.throws, self.target, Bounds::whole);
        self.throws += 1;
        if self.throws == target {
            self.latest = self.straight_up.clone();
        } else if self.throws > target {
            let staying = &self.stay * &whole(n * (2 * n + 1));
            let turning = &(&self.excess * &whole(n * (n - 1))) * &self.earlier;
            let divisor = whole((n + 1).pow(2) - target.pow(2));
            if self.is_lazy {
                // Bounds on the terms of a difference would drift apart; those on a ratio do not.
                self.earlier = &divisor / &(&staying - &turning);
                self.latest = &self.latest / &self.earlier;
            } else {
                let next = &(&(&staying * &self.latest) + &turning) / &divisor;
                self.earlier = std::mem::replace(&mut self.latest, next);
            }
        }
        &self.latest
    }
}
