//! The board that a program is believed to play on: the rules, with its departures from them.
//!
//! The `goose` crate plays every turn. Some departures are readings that the assignment allows.

use ::goose::{Effect, Finish, Pawn, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Board<'a> {
    pub(super) rules: &'a Rules,
    /// The rules with this board's start and end, and no release that moves.
    played: Rules,
    /// Whether a pawn that passes the last square goes on for ever.
    runs_past: bool,
    actions: Vec<Action>,
}

/// What landing on a square does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Action {
    pub(super) at: u32,
    pub(super) to: u32,
    pub(super) hold: Hold,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Hold {
    Free,
    /// This many rolls are drawn and ignored.
    Ignores(u32),
    /// Until this face shows, which then moves the pawn or not.
    Until {
        face: u32,
        moves: bool,
    },
    ForEver,
}

/// Where the game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Goal {
    pub(super) last: u32,
    /// `None` if a pawn that passes it goes on for ever.
    pub(super) finish: Option<Finish>,
}

/// The pawn, just before a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct State {
    pub(super) square: u32,
    pub(super) hold: Hold,
    /// The square that the last roll moved it onto, before its effect.
    pub(super) landed: Option<u32>,
}

impl<'a> Board<'a> {
    pub(super) fn new(rules: &'a Rules) -> Board<'a> {
        let mut played = rules.clone();
        played.release_moves = false;
        Board { rules, played, runs_past: false, actions: Vec::new() }
    }

    pub(super) fn starting_on(&self, start: u32) -> Board<'a> {
        let mut board = self.clone();
        board.played.start = start;
        board
    }

    pub(super) fn ending_at(&self, goal: Goal) -> Board<'a> {
        let mut board = self.clone();
        (board.played.last, board.runs_past) = (goal.last, goal.finish.is_none());
        board.played.finish = goal.finish.unwrap_or(Finish::Reach);
        board
    }

    pub(super) fn with(&self, action: Action) -> Board<'a> {
        let mut board = self.clone();
        board.actions.retain(|other| other.at != action.at);
        board.actions.extend((action != self.ruled_action(action.at)).then_some(action));
        board.actions.sort_by_key(|action| action.at);
        board
    }

    pub(super) fn start(&self) -> State {
        State { square: self.played.start, hold: Hold::Free, landed: None }
    }

    pub(super) fn goal(&self) -> Goal {
        Goal { last: self.played.last, finish: (!self.runs_past).then_some(self.played.finish) }
    }

    pub(super) fn is_over(&self, state: State) -> bool {
        state.square == self.played.last || state.square > self.played.last && !self.runs_past
    }

    pub(super) fn after(&self, state: State, roll: u32) -> State {
        let still = |hold| State { hold, landed: None, ..state };
        match state.hold {
            Hold::Free | Hold::Ignores(0) => self.advance(state, roll),
            Hold::Ignores(1) => still(Hold::Free),
            Hold::Ignores(rolls) => still(Hold::Ignores(rolls - 1)),
            Hold::Until { face, moves: true } if face == roll => self.advance(state, roll),
            Hold::Until { face, .. } if face == roll => still(Hold::Free),
            held => still(held),
        }
    }

    /// The state after each roll, up to the end of the game.
    pub(super) fn course(&self, rolls: &[u32]) -> impl Iterator<Item = State> {
        rolls.iter().scan(self.start(), |state, &roll| {
            *state = (!self.is_over(*state)).then(|| self.after(*state, roll))?;
            Some(*state)
        })
    }

    /// How many of these rolls the game takes, if they are enough.
    pub(super) fn length(&self, rolls: &[u32]) -> Option<usize> {
        self.course(rolls).position(|state| self.is_over(state)).map(|index| index + 1)
    }

    pub(super) fn is_special(&self, square: u32) -> bool {
        self.rules.square(square).is_some() || self.actions.iter().any(|it| it.at == square)
    }

    pub(super) fn special_squares(&self) -> Vec<u32> {
        (1..self.played.last).filter(|&square| self.is_special(square)).collect()
    }

    /// What the rules say of a square. A skipped turn has no roll, so it does not show here.
    pub(super) fn ruled_action(&self, at: u32) -> Action {
        self.action_of(at, Pawn::on(at - 1).after_turn(self.rules, 1).pawn)
    }

    /// The starts that the assignment allows: the text does not say whether 0 is a square.
    fn allowed_starts(&self) -> Vec<u32> {
        let may_be_one = self.rules.start == 0 && self.rules.last > 1;
        [self.rules.start].into_iter().chain(may_be_one.then_some(1)).collect()
    }

    /// This board, once for each allowed start.
    pub(super) fn on_each_start(&self) -> Vec<Board<'a>> {
        self.allowed_starts().into_iter().map(|start| self.starting_on(start)).collect()
    }

    /// The other way in which the assignment allows a square to act, if there is one.
    pub(super) fn other_reading(&self, at: u32) -> Option<Action> {
        let hold = match self.rules.effect(at)? {
            Effect::Skip(turns) => Hold::Ignores(turns),
            Effect::WaitFor(face) => Hold::Until { face, moves: true },
            _ => return None,
        };
        Some(Action { at, to: at, hold })
    }

    pub(super) fn action(&self, at: u32) -> Action {
        let changed = self.actions.iter().find(|action| action.at == at);
        changed.copied().unwrap_or_else(|| self.ruled_action(at))
    }

    pub(super) fn wrong_actions(&self) -> impl Iterator<Item = Action> {
        self.actions.iter().copied().filter(|it| Some(*it) != self.other_reading(it.at))
    }

    pub(super) fn wrong_start(&self) -> Option<u32> {
        Some(self.played.start).filter(|start| !self.allowed_starts().contains(start))
    }

    pub(super) fn wrong_goal(&self) -> Option<Goal> {
        Some(self.goal()).filter(|goal| *goal != self.ruled_goal())
    }

    pub(super) fn ruled_goal(&self) -> Goal {
        Goal { last: self.rules.last, finish: Some(self.rules.finish) }
    }

    pub(super) fn fault_count(&self) -> usize {
        self.wrong_actions().count()
            + self.wrong_start().iter().len()
            + self.wrong_goal().iter().len()
    }

    fn advance(&self, from: State, roll: u32) -> State {
        let turn = Pawn::on(from.square).after_turn(&self.played, roll);
        let changed = self.actions.iter().find(|action| Some(action.at) == turn.landed);
        let action = changed.copied().unwrap_or(self.action_of(from.square, turn.pawn));
        State { square: action.to, hold: action.hold, landed: turn.landed }
    }

    fn action_of(&self, at: u32, pawn: Pawn) -> Action {
        let moves = self.rules.release_moves;
        let hold = pawn.waiting_for.map_or(Hold::Free, |face| Hold::Until { face, moves });
        Action { at, to: pawn.square, hold }
    }
}
