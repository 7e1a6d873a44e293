//! The hand, with the cards being removed picked out.

use cards_core::Rank;
use game_core::{Group, Lang, Layout, Scene, Tile, Tone, tr};

use crate::{Event, words};

pub(crate) fn scene(events: &[Event], lang: Lang) -> Scene {
    let mut picked: &[usize] = &[];
    for event in events.iter().rev() {
        match event {
            Event::Pair { positions, .. } => picked = positions,
            Event::Triplet { positions } => picked = positions,
            Event::Hand { cards, deck } => {
                let tiles = cards
                    .iter()
                    .enumerate()
                    .map(|(at, &card)| tile(card, picked.contains(&at), lang));
                let caption =
                    tr!(lang, "Paquet : {}", "Deck: {}", words::cards(*deck as u32, lang));
                return Scene { groups: vec![Group::new(Layout::Row, tiles.collect(), caption)] };
            }
            Event::End(outcome) if outcome.won => break,
            Event::Start | Event::End(_) => {}
        }
    }
    Scene::default()
}

fn tile(card: Rank, picked: bool, lang: Lang) -> Tile {
    let tone = match (picked, card.is_face()) {
        (true, _) => Tone::Good,
        (false, true) => Tone::Special,
        (false, false) => Tone::Plain,
    };
    Tile::new(card.name(lang), if picked { "✓" } else { "" }, tone).picked(picked)
}
