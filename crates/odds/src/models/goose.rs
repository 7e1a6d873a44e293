//! The goose is a Markov chain on the pawn.

mod board;
mod strides;

use board::Board;
use game_core::{Error, Lang, Result, Text, text, tr};
use goose::{Effect, Finish, Goose, Rules, Square};
use strides::Strides;

use crate::chain::Elimination;
use crate::report::{Cell, Heading, Unit};
use crate::{Figure, Model, Odds, Plan, Quantity, Simulation, SquareOdds};

/// More rolls than this, and the mean number of turns might not fit in an `f64`.
const MOST_ROLLS: f64 = 1e300;

impl Model for Goose {
    fn odds(rules: &Rules) -> Result<Odds> {
        let board = Board::explore(rules);
        let chain = board.chain();
        let elimination = Elimination::of(&chain);
        let landings = board.landings(&rolls_from(&elimination, board.start())?);
        let [turns, rolls] = chain.exact_means().ok_or_else(too_unlucky)?;

        let figures = [
            (Quantity::MeanTurns, Figure::exactly(&turns)),
            (Quantity::MeanRolls, Figure::exactly(&rolls)),
        ];
        let mut odds = Odds::new(heading(rules), figures, chain.lengths());
        for square in (0..rules.last).filter_map(|at| rules.square(at)) {
            odds.squares.push(meeting(square, &board, &elimination, landings[square.at as usize])?);
        }
        odds.board = cells(rules, &landings);
        Ok(odds)
    }

    fn simulate(rules: &Rules, plan: Plan<'_>) -> Result<Simulation> {
        plan.run(&Strides::new(&Board::explore(rules), heading(rules)))
    }
}

/// A game that lands on a square does so once, plus as many times as it comes back. So the chance
/// of landing at all is the mean number of landings, divided by that.
fn meeting(
    square: &Square,
    board: &Board,
    elimination: &Elimination<f64>,
    mean_landings: f64,
) -> Result<SquareOdds> {
    let returns = match board.state_after_landing_on(square.at) {
        Some(state) => board.landings(&rolls_from(elimination, state)?)[square.at as usize],
        None => 0.0,
    };
    Ok(SquareOdds {
        at: square.at,
        name: square.name.clone(),
        chance: (mean_landings / (1.0 + returns)).min(1.0),
        mean_landings,
        summary: Text::new(|lang| square.summary(lang)),
    })
}

fn rolls_from(elimination: &Elimination<f64>, state: usize) -> Result<Vec<f64>> {
    let rolls = elimination.rolls_from(state);
    // An overflow leaves a sum that is not a number, and that fails the test too.
    if rolls.iter().sum::<f64>() < MOST_ROLLS {
        return Ok(rolls);
    }
    Err(Error::input(text!(
        "sur ce plateau, le pion peut errer plus de 10³⁰⁰ tours en moyenne : c'est trop pour être calculé. Retirez des cases qui le font reculer.",
        "on this board the pawn can wander for more than 10³⁰⁰ turns on average, which is too many to work out. Remove some of the squares that send it back."
    )))
}

fn too_unlucky() -> Error {
    Error::failure(text!(
        "le calcul exact n'aboutit pas sur ce plateau : essayez `recre simulate goose`",
        "the exact computation fails on this board: try `recre simulate goose`"
    ))
}

fn cells(rules: &Rules, landings: &[f64]) -> Vec<Cell> {
    let mut visits = landings.to_vec();
    for square in &rules.squares {
        if let Some(Effect::Goto(to)) = square.effect()
            && to != square.at
        {
            visits[to as usize] += landings[square.at as usize];
        }
    }
    let cell = |(at, visits)| match rules.effect(at) {
        None if at == rules.start => Cell::Start,
        None if at == rules.last => Cell::Finish,
        effect => Cell::Square { visits, effect },
    };
    (0..).zip(visits).map(cell).collect()
}

fn heading(rules: &Rules) -> Heading {
    let Rules { start, last, faces, .. } = rules;
    Heading::new::<Goose>(Unit::Turns, |lang: Lang| {
        let finish = match rules.finish {
            Finish::Exact => lang.pick(" (arrivée exacte)", " (exact finish)"),
            Finish::Bounce => lang.pick(" (avec rebond)", " (with a bounce)"),
            _ => "",
        };
        let squares = lang.count(
            rules.squares.len() as u64,
            lang.pick("case spéciale", "special square"),
            lang.pick("cases spéciales", "special squares"),
        );
        tr!(
            lang,
            "De {start} à {last}{finish}, dé à {faces} faces, {squares}",
            "From {start} to {last}{finish}, a die with {faces} faces, {squares}"
        )
    })
}
