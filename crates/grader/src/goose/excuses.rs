//! Before a square is blamed, looks for a setup under which it follows the rules: it may draw a
//! message at random, or ask a question of its own.

use std::collections::BTreeSet;

use ::goose::Effect;
use game_core::Result;

use super::board::{Board, Hold};
use super::fit;
use super::inquiry::Inquiry;
use super::player::{Game, Player, proven};
use super::routes::Aim;
use super::table::{Setup, Site};

const MOST_NEW_SITES: usize = 4;
const LEAST_COUNTS: u32 = 5;

/// `heard` holds the routes for which this was done already.
pub(super) fn hear(
    inquiry: &mut Inquiry<'_>,
    player: &mut Player<'_>,
    heard: &mut BTreeSet<Vec<u32>>,
) -> Result<()> {
    loop {
        let read = fit::readings(&inquiry.board, &inquiry.games);
        let failing = inquiry.games.iter().filter(|it| !it.fits(&read) && !it.run.timed_out);
        let unheard = failing.filter(|game| !heard.contains(&game.route.rolls));
        let Some(game) = unheard.min_by_key(|game| (!aims_at_a_trap(&read, game), game.route.aim))
        else {
            return Ok(());
        };
        let alike = |other: &&Game| match game.route.aim {
            Aim::Square(_) => other.route.aim == game.route.aim,
            _ => other.route == game.route,
        };
        let group: Vec<Game> = inquiry.games.iter().filter(alike).cloned().collect();
        heard.extend(group.iter().map(|game| game.route.rolls.clone()));
        for setup in sparing_more(inquiry, &group)
            .into_iter()
            .chain(answering_otherwise(inquiry, player, &group))
        {
            if let Some(games) = replay(inquiry, player, &read, &setup, &group)? {
                adopt(inquiry, player, proven(&setup, &inquiry.setup.spare, &games))?;
                break;
            }
        }
    }
}

/// Spare draws that come on few squares, in changing numbers and each with its words, are most
/// likely a pawn held by mistake and rolling to get free.
pub(super) fn revoke_waiting_loops(
    inquiry: &mut Inquiry<'_>,
    player: &mut Player<'_>,
) -> Result<()> {
    for site in inquiry.setup.spare.clone() {
        let mut counts = counts_of(site, &inquiry.games);
        let turns: usize = inquiry.games.iter().map(|game| game.run.rolls()).sum();
        let Some(game) = inquiry.games.iter().find(|game| !counts_of(site, [*game]).is_empty())
        else {
            continue;
        };
        if 2 * counts.len() > turns {
            continue;
        }
        for salt in
            (counts.len() as u32..LEAST_COUNTS).filter(|_| !player.is_spent()).collect::<Vec<_>>()
        {
            counts.extend(counts_of(
                site,
                [&inquiry.replay(player, &game.route, |it| it.salt = salt)?],
            ));
        }
        if counts.iter().any(|&count| count > 1 && counts.iter().any(|&other| other != count)) {
            inquiry.has_revoked = true;
            inquiry.die_sites.insert(site);
            let mut setup = inquiry.setup.clone();
            setup.spare.remove(&site);
            adopt(inquiry, player, setup)?;
        }
    }
    Ok(())
}

/// How often `site` drew, for each turn in which it did. The welcome and the end are left out.
fn counts_of<'a>(site: Site, games: impl IntoIterator<Item = &'a Game>) -> Vec<usize> {
    let turns =
        games.into_iter().flat_map(|game| game.run.segments[..game.run.rolls()].iter().skip(1));
    turns.filter_map(|segment| segment.spare_draws.get(&site).copied()).collect()
}

fn aims_at_a_trap(board: &Board<'_>, game: &Game) -> bool {
    matches!(game.route.aim, Aim::Square(at) if board.ruled_action(at).hold != Hold::Free)
}

/// The draws that free a pawn look spare in any one game, since sooner or later they do free it.
/// Only the routes made for that square can tell, so those are heard first, and have the last word.
fn sparing_more(inquiry: &Inquiry<'_>, group: &[Game]) -> Vec<Setup> {
    let mut settled = inquiry.die_sites.clone();
    let is_blamed =
        inquiry.board.wrong_actions().any(|it| group[0].route.aim == Aim::Square(it.at));
    if is_blamed || !aims_at_a_trap(&inquiry.board, &group[0]) {
        let at_traps = inquiry.games.iter().filter(|game| aims_at_a_trap(&inquiry.board, game));
        settled.extend(at_traps.flat_map(|game| sites_while_held(&inquiry.board, game)));
    }
    let sites: BTreeSet<Site> = group.iter().flat_map(|game| game.run.sites()).collect();
    let mut new: Vec<Site> = sites.difference(&settled).copied().collect();
    // Keep those met first: the others may come from a pawn that had already gone astray.
    new.sort_by_key(|&site| {
        group
            .iter()
            .filter_map(|game| game.run.segments.iter().position(|it| it.site == site))
            .min()
    });
    new.truncate(MOST_NEW_SITES);
    let with = |subset: u32| {
        let mut setup = inquiry.setup.clone();
        setup.spare.extend((0..new.len()).filter(|bit| subset >> bit & 1 == 1).map(|bit| new[bit]));
        setup
    };
    (1..1 << new.len()).map(with).collect()
}

fn sites_while_held(board: &Board<'_>, game: &Game) -> Vec<Site> {
    let next_draws = board.course(&game.route.rolls).zip(game.run.segments.iter().skip(2));
    let is_a_trap = |at: u32| matches!(board.rules.effect(at), Some(Effect::WaitFor(_)));
    let held = next_draws.filter(|(state, _)| {
        state.landed.is_some_and(is_a_trap) || matches!(state.hold, Hold::Until { .. })
    });
    held.map(|(_, segment)| segment.site).collect()
}

fn answering_otherwise(inquiry: &Inquiry<'_>, player: &Player<'_>, group: &[Game]) -> Vec<Setup> {
    let asks_on_the_way = |game: &Game| {
        game.run.segments.iter().take(game.route.rolls.len()).skip(1).any(|it| it.asks)
    };
    if !(player.facts.listens
        && matches!(group[0].route.aim, Aim::Square(_))
        && group.iter().any(asks_on_the_way))
    {
        return Vec::new();
    }
    let [opening, playing, closing] = &inquiry.setup.answers;
    let others = player.facts.answers.iter().map(String::as_str).chain(["n", "2"]);
    let with = |answer| Setup {
        answers: [opening.as_str(), answer, closing].map(String::from),
        ..inquiry.setup.clone()
    };
    others.filter(|answer| answer != playing).map(with).collect()
}

/// The games of `group` under `setup`, if they all follow the rules whatever the spare draws give.
fn replay(
    inquiry: &Inquiry<'_>,
    player: &mut Player<'_>,
    board: &Board<'_>,
    setup: &Setup,
    group: &[Game],
) -> Result<Option<Vec<Game>>> {
    let mut games = Vec::new();
    for (salt, game) in (0..).zip(group.iter().cycle().take(group.len().max(3))) {
        if player.is_spent() {
            return Ok(None);
        }
        // A wrong guess of ours is no breakdown of the program's.
        let breakdown = player.breakdown.clone();
        games
            .push(inquiry.replay(player, &game.route, |it| *it = Setup { salt, ..setup.clone() })?);
        player.breakdown = breakdown;
        let read = fit::readings(board, &games);
        if !games.iter().all(|game| game.fits(&read)) {
            return Ok(None);
        }
    }
    Ok(Some(games))
}

/// Plays again the games that the new setup changes.
fn adopt(inquiry: &mut Inquiry<'_>, player: &mut Player<'_>, setup: Setup) -> Result<()> {
    let answers_changed = setup.answers != inquiry.setup.answers;
    inquiry.setup = setup;
    if answers_changed {
        player.breakdown = None;
    }
    for index in 0..inquiry.games.len() {
        let game = &inquiry.games[index];
        let spare = &inquiry.setup.spare;
        let draws_changed =
            !game.run.sites().is_disjoint(spare) || !game.run.spared().is_subset(spare);
        if (answers_changed || draws_changed) && !player.is_spent() {
            inquiry.games[index] = inquiry.replay(player, &game.route, |_| {})?;
        }
    }
    Ok(())
}
