//! Counts the decks that keep a game going.
//!
//! A game is lost exactly when the cards seen so far leave a full hand unmatched, whatever the
//! order of the removals. So the ways to deal n cards without that happening are counted for each
//! state of the pairs and of the faces, one card after another.

use dashu_int::{UBig, Word};
use dashu_ratio::RBig;
use onze::Rules;

use super::family::{Family, Levels, State};

type Pairs = Family<2, 5>;
type Faces = Family<3, 1>;

/// With these limits a variant takes a few seconds at most, and under 300 MB.
const MOST_PAIR_STATES: u64 = 1_000_000;
const MOST_STATES_TIMES_SUITS: u64 = 150_000_000;

/// For n from 0 to the whole deck, the chance that the first n cards do not block the game.
/// `None`, at once, if there are too many states.
pub(super) fn survival(rules: &Rules) -> Option<Vec<RBig>> {
    if is_too_large(rules) {
        return None;
    }
    let solver =
        Solver { hand: rules.hand, pairs: Pairs::levels(rules), faces: Faces::levels(rules) };
    let mut layer = solver.empty_layer(0, 1);
    layer.ways[0][0][0] = 1;

    let (mut survival, mut deals) = (vec![RBig::ONE], UBig::ONE);
    for left in (1..=rules.cards()).rev() {
        deals *= left;
        layer = solver.deal(&layer, deals.as_words().len());
        survival.push(RBig::from_parts(layer.total().into(), deals.clone()));
    }
    Some(survival)
}

fn is_too_large(rules: &Rules) -> bool {
    let (pairs, faces) = (Pairs::census(rules), Faces::census(rules));
    let with_faces = |(unmatched, count): (usize, &u64)| {
        count * pairs[..pairs.len() - unmatched].iter().sum::<u64>()
    };
    let states: u64 = faces.iter().enumerate().map(with_faces).sum();
    // The counts grow longer with the deck.
    pairs.iter().sum::<u64>() > MOST_PAIR_STATES
        || states * u64::from(rules.suits) > MOST_STATES_TIMES_SUITS
}

struct Solver {
    hand: u32,
    pairs: Levels,
    faces: Levels,
}

/// The ways to reach each state with a given number of cards.
///
/// There are millions of these long numbers, so they lie side by side, `width` words each, rather
/// than each in an allocation of its own.
struct Layer {
    cards: usize,
    width: usize,
    /// By level of the faces, then state of the faces, then state of the pairs.
    ways: Vec<Vec<Vec<Word>>>,
}

impl Solver {
    fn empty_layer(&self, cards: usize, width: usize) -> Layer {
        let level = |(face_cards, faces): (usize, &Vec<State>)| {
            let pairs = self.pairs_beside(face_cards, cards);
            // The states of the pairs that fit in the hand beside these faces come first.
            let room = |faces: &State| {
                pairs.partition_point(|pairs| pairs.unmatched + faces.unmatched < self.hand)
            };
            faces.iter().map(|faces| vec![0; room(faces) * width]).collect()
        };
        Layer { cards, width, ways: self.faces.iter().enumerate().map(level).collect() }
    }

    /// The states of the pairs, when `face_cards` of the `cards` seen are faces.
    fn pairs_beside(&self, face_cards: usize, cards: usize) -> &[State] {
        let level = cards.checked_sub(face_cards).and_then(|level| self.pairs.get(level));
        level.map_or(&[], Vec::as_slice)
    }

    /// Deals one more card in every way.
    fn deal(&self, layer: &Layer, width: usize) -> Layer {
        let mut next = self.empty_layer(layer.cards + 1, width);
        for (level, (faces, ways)) in self.faces.iter().zip(&layer.ways).enumerate() {
            let pairs = self.pairs_beside(level, layer.cards);
            for (face_state, (faces, ways)) in faces.iter().zip(ways).enumerate() {
                for (pair_state, (pairs, ways)) in
                    pairs.iter().zip(ways.chunks_exact(layer.width)).enumerate()
                {
                    for &(to, cards) in &pairs.next {
                        next.add((level, face_state, to as usize), ways, cards);
                    }
                    for &(to, cards) in &faces.next {
                        next.add((level + 1, to as usize, pair_state), ways, cards);
                    }
                }
            }
        }
        next
    }
}

impl Layer {
    /// Adds `ways × cards` to a state, unless that state fills the hand and so has no place here.
    #[inline]
    fn add(&mut self, (level, faces, pairs): (usize, usize, usize), ways: &[Word], cards: u32) {
        let place = pairs * self.width..(pairs + 1) * self.width;
        if let Some(sum) = self.ways[level][faces].get_mut(place) {
            add_multiple(sum, ways, cards);
        }
    }

    fn total(&self) -> UBig {
        let mut total = vec![0; self.width];
        for ways in self.ways.iter().flatten().flat_map(|all| all.chunks_exact(self.width)) {
            add_multiple(&mut total, ways, 1);
        }
        UBig::from_words(&total)
    }
}

/// Low words come first. `sum` has room for the result, and at most one word more than `number`.
#[inline]
fn add_multiple(sum: &mut [Word], number: &[Word], times: u32) {
    let mut carry = 0;
    for (sum, word) in sum.iter_mut().zip(number) {
        (*sum, carry) = word.carrying_mul_add(times.into(), *sum, carry);
    }
    if let Some(highest) = sum.get_mut(number.len()) {
        *highest += carry;
    }
}
