//! In the duel each score is a random walk of its own, and the first to reach the target wins.

mod race;
mod strides;
mod tail;
mod walk;

use dice_duel::{DiceDuel, Rules};
use game_core::{Lang, Result, Text, text, tr};
use race::Race;
use strides::Strides;
use walk::Walk;

use crate::report::{Heading, Unit};
use crate::{Figure, Model, Odds, Plan, PlayerOdds, Quantity, Simulation};

impl Model for DiceDuel {
    fn odds(rules: &Rules) -> Result<Odds> {
        let walk = Walk::new(rules);
        let race = Race::run(&walk, rules.players.len());
        let wins = race.wins();
        let figures = [
            (Quantity::FirstPlayerWins, wins[0].clone()),
            (Quantity::MeanTurns, race.mean_turns()),
            (Quantity::NeverEnds, race.never_ends()),
        ];
        let mut odds = Odds::new(heading(rules), figures, race.into_lengths());
        odds.players = players(rules, wins);
        if odds.figures[&Quantity::MeanTurns].value.is_none() {
            odds.warnings.push(why_infinite(&walk));
        }
        Ok(odds)
    }

    fn simulate(rules: &Rules, plan: Plan<'_>) -> Result<Simulation> {
        plan.run(&Strides::new(rules))
    }
}

fn players(rules: &Rules, wins: impl IntoIterator<Item = Figure>) -> Vec<PlayerOdds> {
    let player = |(name, wins): (&String, Figure)| PlayerOdds { name: name.clone(), wins };
    rules.players.iter().zip(wins).map(player).collect()
}

fn why_infinite(walk: &Walk) -> Text {
    if walk.up < walk.down {
        text!(
            "Un lancer fait plus souvent perdre un point qu'en gagner un.\nLa partie peut donc ne jamais finir, et sa durée moyenne est infinie.",
            "A throw loses a point more often than it scores one.\nSo the game may never end, and its mean length is infinite."
        )
    } else {
        text!(
            "Un lancer fait aussi souvent perdre un point qu'en gagner un.\nLa partie finit toujours, mais parfois si tard que sa durée moyenne est infinie.",
            "A throw loses a point as often as it scores one.\nThe game always ends, but sometimes so late that its mean length is infinite."
        )
    }
}

fn heading(rules: &Rules) -> Heading {
    let Rules { faces, gain_at, .. } = rules;
    Heading::new::<DiceDuel>(Unit::Turns, |lang: Lang| {
        let count = |number: u64, [one, many]: [&str; 2]| lang.count(number, one, many);
        let players = lang.pick(["joueur", "joueurs"], ["player", "players"]);
        let players = count(rules.players.len() as u64, players);
        let dice = count(rules.dice.into(), lang.pick(["dé", "dés"], ["die", "dice"]));
        let target = count(rules.target.into(), ["point", "points"]);
        tr!(
            lang,
            "{players}, {dice} à {faces} faces, partie en {target}\nUn lancer marque un point si le {faces} sort au moins {gain_at} fois",
            "{players}, {dice} with {faces} faces, first to {target}\nA throw scores a point with {gain_at} or more of face {faces}"
        )
    })
}
