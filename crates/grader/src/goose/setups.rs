//! The setups worth trying on a program: the simplest, then what each failure suggests.

use std::collections::BTreeSet;

use super::dice::Dice;
use super::facts::USUAL_ANSWERS;
use super::lines;
use super::menu::Menu;
use super::player::{Game, Length, Player};
use super::table::{Ending, Run, Setup, Site};

/// Each of these declines to play again, or leaves a menu, in some program.
pub(super) const CLOSING_ANSWERS: [&str; 6] = ["n", "0", "9", "2", "3", "q"];

impl Setup {
    /// The same, with these opening, playing and closing answers.
    pub(super) fn answering(&self, answers: [&str; 3]) -> Setup {
        Setup { answers: answers.map(String::from), ..self.clone() }
    }
}

pub(super) fn first_setups(player: &Player<'_>, dice: &Dice) -> Vec<Setup> {
    let setup = |opening: &str, playing: &str| Setup {
        dice: dice.clone(),
        spare: BTreeSet::new(),
        repeat: 1,
        draws_ahead: false,
        answers: [opening, playing, playing].map(String::from),
        salt: 0,
        stack_byte: 0,
    };
    if !player.facts.listens {
        return vec![setup("", "")];
    }
    let answers = &player.facts.answers;
    let alike = answers.iter().map(|answer| setup(answer, answer));
    let openings = ["1", "o", "2", "", "18"].into_iter();
    alike
        .chain(openings.flat_map(|opening| answers.iter().map(move |it| setup(opening, it))))
        .collect()
}

/// In case `game` opened on a numbered menu.
pub(super) fn menu_keys(player: &Player<'_>, setup: &Setup, game: &Game) -> Vec<Setup> {
    let opening = &game.run.segments[0];
    let is_a_question = player.facts.listens && opening.asks;
    let Some(Menu { play, quit }) = Menu::read(&opening.text).filter(|_| is_a_question) else {
        return Vec::new();
    };
    // Quitting all along is tried first: it leaves the menu wherever the game ends.
    let between_rolls = quit.as_deref().into_iter().chain(USUAL_ANSWERS);
    let answers = between_rolls.map(|playing| [&play, playing, quit.as_deref().unwrap_or(playing)]);
    answers.map(|it| setup.answering(it)).collect()
}

/// In case `game` stalled because the program insists on a key of its own before each roll.
pub(super) fn own_keys(player: &Player<'_>, setup: &Setup, game: &Game) -> Vec<Setup> {
    if game.run.ending != Ending::Waiting {
        return Vec::new();
    }
    player.facts.own_answers().map(|key| setup.answering([&setup.answers[0], key, key])).collect()
}

/// In case `game` ended when planned, and our answer started another.
pub(super) fn other_closings(player: &Player<'_>, setup: &Setup, game: &Game) -> Vec<Setup> {
    let (run, planned) = (&game.run, game.route.rolls.len());
    let mut setups = Vec::new();
    let asks_at_the_end = run.segments.iter().skip(planned).take(2).any(|it| it.asks);
    let stops_at_the_end = game.went_as_planned() && game.run.last().asks;
    if player.facts.listens
        && asks_at_the_end
        && setup.answers[1] == setup.answers[2]
        && (stops_at_the_end || says_something_new(run, planned))
    {
        let [opening, playing, _] = &setup.answers;
        for closing in CLOSING_ANSWERS.into_iter().chain(player.facts.own_answers()) {
            setups.push(setup.answering([opening, playing, closing]));
        }
    }
    setups
}

/// In case some draws of `game` were not rolls.
pub(super) fn other_draws(setup: &Setup, game: &Game) -> Vec<Setup> {
    let (run, planned, mut setups) = (&game.run, game.route.rolls.len(), Vec::new());
    // The rarest sites are the likeliest to be spare, alone or all together.
    let mut sites: Vec<Site> = run.sites().into_iter().collect();
    sites.sort_by_key(|&site| run.segments[1..].iter().filter(|it| it.site == site).count());
    let sparing = |more: &[Site]| Setup {
        spare: setup.spare.iter().chain(more).copied().collect(),
        ..setup.clone()
    };
    for (index, &site) in sites.iter().enumerate().rev() {
        setups.push(sparing(&[&sites[..index], &sites[index + 1..]].concat()));
        setups.push(sparing(&[site]));
    }
    if setup.repeat == 1 {
        // Two players who are dealt the same rolls play the same game.
        let two_players = (run.rolls() > planned + 3).then_some(2);
        let repeats = draws_per_roll(run).into_iter().chain(two_players);
        setups.extend(repeats.map(|repeat| Setup { repeat, ..setup.clone() }));
    }
    if game.length == Length::Exactly(planned + 1) {
        setups.push(Setup { draws_ahead: true, ..setup.clone() });
    }
    setups
}

/// Whether something new is printed around this roll, as at the end of a game.
fn says_something_new(run: &Run, roll: usize) -> bool {
    let shapes = |from, count| -> BTreeSet<String> {
        run.segments.iter().skip(from).take(count).flat_map(|it| lines::shapes(&it.text)).collect()
    };
    !shapes(roll, 2).is_subset(&shapes(1, roll.saturating_sub(1)))
}

/// The first draw after which more is said than after the very first.
fn draws_per_roll(run: &Run) -> Option<usize> {
    let mut sizes = run.segments[1..].iter().map(|it| lines::visible(&it.text).len());
    let first = sizes.next()?;
    sizes.position(|size| size > first).map(|index| index + 2)
}
