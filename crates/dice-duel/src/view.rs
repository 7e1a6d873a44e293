//! The scores, and the last throw with the dice that count picked out.

use game_core::{Group, Lang, Layout, Scene, Tile, Tone, tr};

use crate::{Event, Rules};

pub(crate) fn scene(rules: &Rules, events: &[Event], lang: Lang) -> Scene {
    let throw = events.iter().rev().find_map(|event| match event {
        Event::Throw { player, dice } => Some((player, dice)),
        _ => None,
    });

    let score = |name: &String| {
        let points = points(name, events);
        let tone = if points >= rules.target as i32 { Tone::Good } else { Tone::Special };
        Tile::new(name, points, tone).picked(throw.is_some_and(|(player, _)| player == name))
    };
    let mut groups =
        vec![Group::new(Layout::Row, rules.players.iter().map(score).collect(), String::new())];

    if let Some((player, dice)) = throw {
        let die = |&face: &u32| {
            let counts = face == rules.faces;
            Tile::new(face, "", if counts { Tone::Good } else { Tone::Plain }).picked(counts)
        };
        let caption = tr!(lang, "Dernier lancer : {player}", "Last throw: {player}");
        groups.push(Group::new(Layout::Row, dice.iter().map(die).collect(), caption));
    }
    Scene { groups }
}

fn points(name: &str, events: &[Event]) -> i32 {
    let last_score = events.iter().rev().find_map(|event| match event {
        Event::Score { player, points } if player == name => Some(*points),
        _ => None,
    });
    last_score.unwrap_or(0)
}
