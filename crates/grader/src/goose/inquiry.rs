//! Plays the whole suite against a calibrated program, until one board explains every game.

use std::collections::BTreeSet;
use std::mem::discriminant;

use game_core::Result;

use super::board::Board;
use super::calibration::Calibration;
use super::player::{Closing, Game, Length, Player};
use super::routes::{self, Route};
use super::table::{Setup, Site};
use super::{excuses, fit, lines};

const MOST_ROUNDS: usize = 8;

/// What the games showed.
pub(super) struct Inquiry<'a> {
    pub(super) setup: Setup,
    pub(super) closing: Closing,
    pub(super) board: Board<'a>,
    pub(super) games: Vec<Game>,
    /// Whether every route of this board's suite was played, but for those sure to break down.
    pub(super) is_complete: bool,

    /// Whether a site that was thought spare has been taken for the die again.
    pub(super) has_revoked: bool,
    /// The sites that may not be thought spare.
    pub(super) die_sites: BTreeSet<Site>,
}

impl<'a> Inquiry<'a> {
    pub(super) fn lead(
        player: &mut Player<'_>,
        calibration: Calibration<'a>,
    ) -> Result<Inquiry<'a>> {
        let Calibration { setup, closing, board, games } = calibration;
        let die_sites = games.iter().flat_map(|game| game.run.sites()).collect();

        let mut inquiry = Inquiry {
            setup,
            closing,
            board,
            games,
            is_complete: false,
            has_revoked: false,
            die_sites,
        };
        let first_guess = inquiry.board.clone();
        let mut heard = BTreeSet::new();
        for _ in 0..MOST_ROUNDS {
            if !inquiry.play_suite(player)? {
                break;
            }
            excuses::hear(&mut inquiry, player, &mut heard)?;
            excuses::revoke_waiting_loops(&mut inquiry, player)?;
            let [fresh, amended] =
                [&first_guess, &inquiry.board].map(|it| fit::faults(it, &inquiry.games));
            let board = fit::better(amended, fresh, &inquiry.games);
            inquiry.is_complete = board == inquiry.board;
            if inquiry.is_complete {
                break;
            }
            inquiry.board = board;
        }
        inquiry.is_complete &= !player.is_spent() || player.breakdown.is_some();
        Ok(inquiry)
    }

    /// Plays `route` again with one thing changed.
    pub(super) fn replay(
        &self,
        player: &mut Player<'_>,
        route: &Route,
        change: impl FnOnce(&mut Setup),
    ) -> Result<Game> {
        let mut setup = self.setup.clone();
        change(&mut setup);
        let mut game = player.play(&setup, Some(&self.closing), route)?;
        self.notice_an_early_end(&mut game);
        Ok(game)
    }

    /// Plays the routes not played yet, and tells whether it could play them all.
    fn play_suite(&mut self, player: &mut Player<'_>) -> Result<bool> {
        for route in routes::suite(&self.board, &self.setup.dice.available()) {
            if self.games.iter().any(|game| game.route.rolls == route.rolls)
                || self.would_break_down(player, &route)
            {
                continue;
            }
            if player.is_spent() {
                return Ok(false);
            }
            let game = self.replay(player, &route, |_| {})?;
            self.games.push(game);
        }
        Ok(true)
    }

    /// A program that loops for ever on one kind of square is not sent there again.
    fn would_break_down(&self, player: &Player<'_>, route: &Route) -> bool {
        let Some(game) = &player.breakdown else { return false };
        let Some(square) = game.last_landing(&self.board) else { return false };
        let last = self.board.goal().last;
        let kind = |square: u32| {
            (self.board.rules.effect(square).as_ref().map(discriminant), square > last)
        };
        let is_alike =
            |other| other == square || kind(other) == kind(square) && kind(square) != (None, false);
        self.board.course(&route.rolls).filter_map(|state| state.landed).any(is_alike)
    }

    /// A program that ends early may take our answer for "play again", and go on rolling.
    fn notice_an_early_end(&self, game: &mut Game) {
        if game.went_as_planned() || !game.has_a_known_length() || self.closing.lines.is_empty() {
            return;
        }
        let closes = |text: &str| {
            2 * (&lines::shapes(text) & &self.closing.lines).len() > self.closing.lines.len()
        };
        let early = game
            .run
            .segments
            .iter()
            .take(game.route.rolls.len())
            .position(|it| it.asks && closes(&it.text));
        if let Some(roll) = early.filter(|&roll| roll > 0 && roll < game.run.rolls()) {
            game.length = Length::Exactly(roll);
        }
    }
}
