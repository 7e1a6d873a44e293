//! Ranks that behave alike: the five pairs that make 11, or the one triplet of faces.
//!
//! All that matters is how many cards of each rank have been seen. Neither the order of the ranks
//! in a group nor the order of the groups does, so both are kept sorted.

use std::collections::{HashMap, HashSet};

use onze::Rules;

/// The states that leave less than a full hand unmatched, by the number of cards seen.
pub(super) type Levels = Vec<Vec<State>>;

/// `GROUPS` groups, each of `SIZE` ranks that are removed together.
pub(super) struct Family<const SIZE: usize, const GROUPS: usize>;

type Seen<const SIZE: usize, const GROUPS: usize> = [[u8; SIZE]; GROUPS];

/// Each level lists its states from the fewest unmatched cards to the most.
pub(super) struct State {
    pub(super) unmatched: u32,
    /// Each state of the next level that one more card leads to, and how many cards do so.
    pub(super) next: Vec<(u32, u32)>,
}

impl<const SIZE: usize, const GROUPS: usize> Family<SIZE, GROUPS> {
    /// How many states leave 0, 1, 2… cards unmatched, at most. Much faster than listing them.
    pub(super) fn census(rules: &Rules) -> Vec<u64> {
        let base = rules.suits + 1;
        let digits =
            |code: u32| std::array::from_fn(|at| (code / base.pow(at as u32) % base) as u8);
        let groups =
            (0..base.pow(SIZE as u32)).map(digits).filter(|it: &[u8; SIZE]| it.is_sorted());

        // `ways[n][u]` counts the choices of n groups, with repeats, that leave u cards unmatched.
        let mut ways = vec![vec![0; rules.hand as usize]; GROUPS + 1];
        ways[0][0] = 1;
        for added in groups.map(|group| unmatched(&[group]) as usize) {
            for chosen in 1..=GROUPS {
                for total in added..rules.hand as usize {
                    ways[chosen][total] += ways[chosen - 1][total - added];
                }
            }
        }
        ways.swap_remove(GROUPS)
    }

    pub(super) fn levels(rules: &Rules) -> Levels {
        let (mut levels, mut level) = (Vec::new(), vec![[[0; SIZE]; GROUPS]]);
        while !level.is_empty() {
            let draws: Vec<_> = level.iter().map(|seen| draws(rules, seen)).collect();
            let reached: HashSet<_> = draws.iter().flatten().map(|&(seen, _)| seen).collect();
            let mut following = Vec::from_iter(reached);
            following.sort_by_cached_key(unmatched);
            let numbers: HashMap<_, u32> = following.iter().zip(0..).collect();

            let state = |(seen, draws): (_, &Vec<_>)| State {
                unmatched: unmatched(seen),
                next: draws.iter().map(|(seen, cards)| (numbers[seen], *cards)).collect(),
            };
            levels.push(level.iter().zip(&draws).map(state).collect());
            level = following;
        }
        levels
    }
}

/// The cards that stay in the hand once every complete group has been removed.
fn unmatched<const SIZE: usize, const GROUPS: usize>(seen: &Seen<SIZE, GROUPS>) -> u32 {
    seen.iter().flat_map(|group| group.iter().map(|count| u32::from(count - group[0]))).sum()
}

/// Where one more card can lead without filling the hand, and how many cards lead there.
fn draws<const SIZE: usize, const GROUPS: usize>(
    rules: &Rules,
    seen: &Seen<SIZE, GROUPS>,
) -> Vec<(Seen<SIZE, GROUPS>, u32)> {
    let mut draws: Vec<(Seen<SIZE, GROUPS>, u32)> = Vec::with_capacity(SIZE * GROUPS);
    for (group, rank) in (0..GROUPS).flat_map(|group| (0..SIZE).map(move |rank| (group, rank))) {
        let cards = rules.suits - u32::from(seen[group][rank]);
        let mut next = *seen;
        next[group][rank] += 1;
        next[group].sort_unstable();
        if cards > 0 && unmatched(&next) < rules.hand {
            next.sort_unstable();
            match draws.iter_mut().find(|(other, _)| *other == next) {
                Some((_, others)) => *others += cards,
                None => draws.push((next, cards)),
            }
        }
    }
    draws
}
