//! The game as the page's script reads it. Whatever repeats is stored once and given a number.

use std::collections::HashMap;
use std::hash::Hash;

use game_core::machine::Machine;
use game_core::{Game, Lang, Layout, Record, Scene, Tile};
use serde::Serialize;

/// Keeps a page within a few megabytes.
pub(crate) const MOST_STEPS: usize = 20_000;

#[derive(Default, Serialize)]
pub(crate) struct Film {
    /// Each step's box, and how many events have been told once it has run.
    steps: Vec<(usize, usize)>,
    /// The scene after 0, 1, 2… events.
    moments: Vec<usize>,
    /// What each event adds to the transcript.
    words: Vec<Option<String>>,
    boxes: Numbered<String>,
    scenes: Numbered<Vec<Group>>,
    tiles: Numbered<Tile>,
}

#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
struct Group {
    layout: Layout,
    tiles: Vec<usize>,
    caption: String,
}

impl Film {
    pub(crate) fn new<G: Game>(
        rules: &G::Rules,
        game: &Machine,
        record: &Record<G::Event>,
        lang: Lang,
    ) -> Film {
        let mut entered = vec![(flowchart::start_id(game), 0)];
        entered.extend(
            record.states().iter().take(MOST_STEPS + 1).map(|&(id, told)| (id.to_owned(), told)),
        );
        let all_told = record.events().len();
        if record.states().len() <= MOST_STEPS {
            entered.extend([(flowchart::end_id(game), all_told), (String::new(), all_told)]);
        }

        let mut film = Film::default();
        // A box shows what it tells, so it takes the count of events from the step after it.
        for ((id, _), &(_, told)) in entered.iter().zip(&entered[1..]) {
            film.steps.push((film.boxes.number(id), told));
        }
        let events = &record.events()[..entered.last().map_or(0, |&(_, told)| told)];
        film.words = events.iter().map(|event| G::words(rules, event, lang)).collect();
        for told in 0..=events.len() {
            film.add_moment(G::scene(rules, &events[..told], lang));
        }
        film
    }

    fn add_moment(&mut self, scene: Scene) {
        let groups = scene.groups.into_iter().map(|group| Group {
            layout: group.layout,
            tiles: group.tiles.iter().map(|tile| self.tiles.number(tile)).collect(),
            caption: group.caption,
        });
        self.moments.push(self.scenes.number(&groups.collect()));
    }
}

/// Distinct values, which serialize as a list in the order in which they were met.
#[derive(Serialize)]
#[serde(transparent)]
struct Numbered<T> {
    values: Vec<T>,
    #[serde(skip)]
    numbers: HashMap<T, usize>,
}

impl<T: Clone + Eq + Hash> Numbered<T> {
    fn number(&mut self, value: &T) -> usize {
        if let Some(&number) = self.numbers.get(value) {
            return number;
        }
        self.numbers.insert(value.clone(), self.values.len());
        self.values.push(value.clone());
        self.values.len() - 1
    }
}

impl<T> Default for Numbered<T> {
    fn default() -> Numbered<T> {
        Numbered { values: Vec::new(), numbers: HashMap::new() }
    }
}
