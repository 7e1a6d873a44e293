//! Onze is solved by counting decks, and simulated by its own machine.

mod family;
mod solver;

use dashu_ratio::RBig;
use game_core::{Error, Lang, Result, Seeded, Stop, Table, Trace, text, tr};
use onze::{Event, Onze, Rules};

use crate::report::{Heading, Unit};
use crate::simulation::{Simulator, Tally};
use crate::{Figure, Lengths, Model, Odds, Plan, Quantity, Simulation};

impl Model for Onze {
    fn odds(rules: &Rules) -> Result<Odds> {
        let survival = solver::survival(rules).ok_or_else(|| too_large(rules))?;
        let (win, before_last_card) = survival.split_last().expect("a deck has cards");
        // A game that survives n cards draws another, so these chances add up to the mean.
        let mean_drawn = before_last_card.iter().fold(RBig::ZERO, |sum, chance| sum + chance);
        let stuck_at_deal = RBig::ONE - &survival[rules.hand as usize];

        let mut chances = vec![RBig::ZERO];
        chances.extend(before_last_card.windows(2).map(|pair| &pair[0] - &pair[1]));
        chances.push(win.clone());
        let shortest = chances.iter().position(|chance| !chance.is_zero()).map(|it| it as u64);
        let chances = chances.iter().map(|chance| chance.to_f64().value()).collect();

        let figures = [
            (Quantity::Win, Figure::exactly(win)),
            (Quantity::MeanDrawn, Figure::exactly(&mean_drawn)),
            (Quantity::StuckAtDeal, Figure::exactly(&stuck_at_deal)),
        ];
        Ok(Odds::new(heading(rules), figures, Lengths::new(shortest, chances, 0.0)))
    }

    fn simulate(rules: &Rules, plan: Plan<'_>) -> Result<Simulation> {
        plan.run(rules)
    }
}

impl Simulator for Rules {
    fn limit(&self) -> u32 {
        self.cards()
    }

    #[inline]
    fn play(&self, chance: &mut Seeded, tally: &mut Tally) {
        let mut table = Unwatched(chance.clone());
        let outcome = onze::game(self, &mut table).expect("a seed never runs out");
        *chance = table.0;
        tally.note_end(outcome.drawn);
        if outcome.won {
            tally.note_win(0);
        }
    }

    fn estimates(&self, tally: &Tally) -> Odds {
        // A hand that holds the whole deck is always cleared.
        let stuck_at_deal = if self.hand < self.cards() { tally.ended_at(self.hand) } else { 0 };
        let figures = [
            (Quantity::Win, tally.share(tally.won_by(0))),
            (Quantity::MeanDrawn, tally.mean_length()),
            (Quantity::StuckAtDeal, tally.share(stuck_at_deal)),
        ];
        Odds::new(heading(self), figures, tally.lengths())
    }
}

/// A table where nobody listens, so that the compiler drops the events. It owns the generator, which
/// can then stay in registers.
struct Unwatched(Seeded);

impl Trace for Unwatched {}

impl Table<Event> for Unwatched {
    #[inline]
    fn below(&mut self, bound: u32) -> Result<u32, Stop> {
        Ok(self.0.below(bound))
    }

    #[inline]
    fn tell(&mut self, _: Event) {}
}

fn heading(rules: &Rules) -> Heading {
    Heading::new::<Onze>(Unit::Cards, |lang: Lang| {
        let (cards, hand) = (rules.cards(), rules.hand);
        tr!(
            lang,
            "Paquet de {cards} cartes, main de {hand}",
            "A deck of {cards} cards, a hand of {hand}"
        )
    })
}

fn too_large(Rules { hand, suits, .. }: &Rules) -> Error {
    Error::input(text!(
        "avec {suits} couleurs et une main de {hand}, il y a trop de cas pour un calcul exact.\nPour une estimation : recre simulate onze --games 1000000 --rules FICHIER",
        "with {suits} suits and a hand of {hand}, there are too many cases to work out exactly.\nFor an estimate: recre simulate onze --games 1000000 --rules FILE"
    ))
}
