//! Which of a program's rolls end up in which throw.
//!
//! A test may use up rolls before the game, a turn may draw more than it shows, and the players'
//! dice may be drawn together. A few games left to chance reveal the pattern.

use dice_duel::Rules;

use super::plan::Plan;
use super::python::Script;
use super::transcript::Transcript;

const MOST_STARTS_TRIED: usize = 40;

/// Distances are counted in rolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    /// How many dice the program throws, rightly or not.
    pub(super) dice: usize,
    players: usize,
    first: usize,
    next_die: usize,
    next_player: usize,
    next_round: usize,
}

impl Layout {
    /// Each roll is the next die shown.
    pub(super) fn plain(dice: usize, players: usize) -> Layout {
        Layout {
            dice,
            players,
            first: 0,
            next_die: 1,
            next_player: dice,
            next_round: dice * players,
        }
    }

    /// The simplest layout that explains every throw of these games.
    pub(super) fn find(games: &[Transcript], rules: &Rules) -> Option<Layout> {
        let game = games.iter().find(|game| !game.turns.is_empty())?;
        let (dice, players) = (game.turns[0].dice.len(), rules.players.len());
        let plausible = rules.gain_at as usize..=2 * rules.dice as usize;
        let plain = plausible.contains(&dice).then(|| Layout::plain(dice, players))?;
        let interleaved = Layout { next_die: players, next_player: 1, ..plain };
        [plain, interleaved].into_iter().find_map(|shape| {
            let starts = (0..game.run.rolls.len()).map(|first| Layout { first, ..shape });
            let starts = starts.filter(|layout| games.iter().all(|game| layout.explains(game, 1)));
            let mut layouts = starts.take(MOST_STARTS_TRIED).flat_map(Layout::with_spare_rolls);
            layouts.find(|layout| games.iter().all(|game| layout.explains(game, usize::MAX)))
        })
    }

    /// The script that makes a program with this layout throw what `plan` holds.
    pub(super) fn script(&self, plan: &Plan, seed: u64) -> Script {
        let mut faces = Vec::new();
        for (turn, throw) in plan.throws.iter().enumerate() {
            for (die, &face) in throw.iter().enumerate() {
                let place = self.place(turn, die) - self.first;
                faces.resize(faces.len().max(place + 1), 0);
                faces[place] = face;
            }
        }
        Script { seed, hands_off: false, first: self.first, faces }
    }

    /// Whether the first `turns` throws of `game` are the rolls at their places, in any order.
    pub(super) fn explains(&self, game: &Transcript, turns: usize) -> bool {
        game.turns.iter().take(turns).enumerate().all(|(index, turn)| {
            let rolls = (0..self.dice).filter_map(|die| game.run.rolls.get(self.place(index, die)));
            let mut rolled: Vec<i64> = rolls.map(|&face| face.into()).collect();
            rolled.sort_unstable();
            rolled == turn.sorted_dice()
        })
    }

    fn with_spare_rolls(self) -> impl Iterator<Item = Layout> {
        let most_in_a_turn = if self.next_die == 1 { 3 * self.dice } else { 0 };
        (0..=most_in_a_turn).flat_map(move |in_a_turn| {
            (0..=2 * self.dice).map(move |in_a_round| Layout {
                next_player: self.next_player + in_a_turn,
                next_round: self.next_round + in_a_turn * self.players + in_a_round,
                ..self
            })
        })
    }

    fn place(&self, turn: usize, die: usize) -> usize {
        let (round, player) = (turn / self.players, turn % self.players);
        self.first + round * self.next_round + player * self.next_player + die * self.next_die
    }
}
