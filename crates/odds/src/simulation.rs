//! Plays many games on many threads, with figures that depend only on the seed.

mod tally;

use std::collections::BTreeMap;
use std::ops::Range;

use game_core::{Error, Lang, Result, Seeded, Text, text, tr};
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;
use serde::Serialize;
pub(crate) use tally::Tally;

use crate::{Figure, Odds, Quantity, show};

/// Games are played in blocks of this many, each with a generator of its own.
const BLOCK: u64 = 4096;

/// Which games to play, and how.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Plan<'a> {
    /// From 1 to [`Plan::MOST_GAMES`].
    pub games: u64,
    /// It decides every game.
    pub seed: u64,
    /// One for each core by default.
    pub threads: Option<usize>,
    /// Called from any thread, each time with how many more games are over.
    pub progress: &'a (dyn Fn(u64) + Sync),
}

/// What the games showed. It serializes as `recre simulate --json` prints it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Simulation {
    /// Each figure, with its 95 % interval.
    #[serde(flatten)]
    pub estimates: Odds,
    /// How many games were played.
    pub games: u64,
    /// The seed that plays them again.
    pub seed: u64,
    /// How many were stopped by the game's limit of turns. They count with that length.
    pub cut_short: u64,
    /// The figures after 100 games, after 1,000, and so on to the last.
    #[serde(skip)]
    pub(crate) milestones: Vec<(u64, BTreeMap<Quantity, Figure>)>,
}

/// A game made ready to be played fast.
pub(crate) trait Simulator: Sync {
    /// No game is longer.
    fn limit(&self) -> u32;

    /// Plays one game, and writes it down.
    fn play(&self, chance: &mut Seeded, tally: &mut Tally);

    fn estimates(&self, tally: &Tally) -> Odds;
}

impl Plan<'_> {
    /// Up to here, every sum is exact.
    pub const MOST_GAMES: u64 = 1_000_000_000_000;

    /// On all cores, in silence.
    pub fn new(games: u64, seed: u64) -> Self {
        Plan { games, seed, threads: None, progress: &|_| () }
    }

    pub(crate) fn run(self, simulator: &impl Simulator) -> Result<Simulation> {
        let Plan { games, seed, threads, .. } = self;
        if !(1..=Plan::MOST_GAMES).contains(&games) {
            return Err(Error::input(text!(
                "il faut simuler de 1 à 10¹² parties, pas {games}",
                "from 1 to 10¹² games can be simulated, not {games}"
            )));
        }
        let pool = ThreadPoolBuilder::new().num_threads(threads.unwrap_or_default()).build();
        let pool = pool.map_err(|error| {
            Error::failure(text!(
                "impossible de lancer les fils d'exécution ({error}) : essayez --threads 1",
                "cannot start the threads ({error}): try --threads 1"
            ))
        })?;

        let (mut tally, mut played, mut milestones) =
            (Tally::new(simulator.limit()), 0, Vec::new());
        while played < games {
            let next = games.min(10 * played.max(10));
            tally = tally.merged(pool.install(|| self.play(simulator, played..next)));
            milestones.push((next, simulator.estimates(&tally).figures));
            played = next;
        }
        let mut estimates = simulator.estimates(&tally);
        let cut_short = tally.cut_short();
        estimates.warnings.extend((cut_short > 0).then(|| warning(cut_short, simulator.limit())));
        Ok(Simulation { estimates, games, seed, cut_short, milestones })
    }

    fn play(&self, simulator: &impl Simulator, games: Range<u64>) -> Tally {
        // Scrambled, so that neighbouring seeds share no block.
        let origin = Seeded::new(self.seed).bits();
        let play_block = |mut tally: Tally, block: u32| {
            let first = games.start + u64::from(block) * BLOCK;
            let count = BLOCK.min(games.end - first);
            let mut chance = Seeded::new(origin.wrapping_add(first));
            for _ in 0..count {
                simulator.play(&mut chance, &mut tally);
            }
            (self.progress)(count);
            tally
        };
        let empty = || Tally::new(simulator.limit());
        let blocks = 0..(games.end - games.start).div_ceil(BLOCK) as u32;
        // Short runs of blocks let a thread that is ahead take over from one that is behind.
        blocks.into_par_iter().with_max_len(32).fold(empty, play_block).reduce(empty, Tally::merged)
    }
}

impl Simulation {
    /// The estimates closing in on the `exact` figures, if given, then tables and a histogram:
    /// within 80 columns, with ANSI styles.
    pub fn text(&self, exact: Option<&Odds>, lang: Lang) -> String {
        show::terminal::simulation(self, exact, lang)
    }
}

fn warning(cut_short: u64, limit: u32) -> Text {
    Text::new(|lang| {
        let [count, limit] = [cut_short, limit.into()].map(|it| show::numbers::whole(it, lang));
        let games = match cut_short {
            1 => lang.pick("partie arrêtée", "game was stopped"),
            _ => lang.pick("parties arrêtées", "games were stopped"),
        };
        tr!(
            lang,
            "{count} {games} à la limite de {limit} tours.\nLa vraie durée moyenne est donc plus grande que celle qui est mesurée.",
            "{count} {games} at the limit of {limit} turns.\nThe true mean length is therefore greater than the one measured."
        )
    })
}
