//! Draws among outcomes with exactly their weights, however long those numbers are.

use dashu_int::UBig;
use game_core::Seeded;

/// The first bits of a draw choose where its search starts.
const GUIDE_BITS: u32 = 10;

/// All the tickets are lined up, outcome after outcome. A draw is a place along that line, of which
/// the first 64 bits nearly always tell the outcome.
pub(crate) struct Lottery<T> {
    /// Each with the first 64 bits of the share of the line at which its tickets end.
    outcomes: Vec<(T, u64)>,
    /// The same ends, in tickets.
    ends: Vec<UBig>,
    guide: Box<[u8; 1 << GUIDE_BITS]>,
}

impl<T: Copy> Lottery<T> {
    /// Up to 256 outcomes, each with its number of tickets. At least one must have some.
    pub(crate) fn new(tickets: impl IntoIterator<Item = (T, UBig)>) -> Lottery<T> {
        let (mut kinds, mut ends, mut total) = (Vec::new(), Vec::new(), UBig::ZERO);
        for (kind, count) in tickets.into_iter().filter(|(_, count)| !count.is_zero()) {
            total += count;
            kinds.push(kind);
            ends.push(total.clone());
        }
        let rough = |end: &UBig| u64::try_from((end << 64) / &total).unwrap_or(u64::MAX);
        let outcomes: Vec<(T, u64)> = kinds.into_iter().zip(ends.iter().map(rough)).collect();
        let guide = std::array::from_fn(|first_bits| {
            outcomes.partition_point(|&(_, end)| end >> (64 - GUIDE_BITS) < first_bits as u64) as u8
        });
        Lottery { outcomes, ends, guide: Box::new(guide) }
    }

    #[inline]
    pub(crate) fn draw(&self, chance: &mut Seeded) -> T {
        self.outcome(chance.bits(), chance)
    }

    #[inline]
    fn outcome(&self, bits: u64, chance: &mut Seeded) -> T {
        let mut index = usize::from(self.guide[(bits >> (64 - GUIDE_BITS)) as usize]);
        while self.outcomes[index].1 < bits {
            index += 1;
        }
        if self.outcomes[index].1 == bits {
            index = self.on_a_border(bits, chance);
        }
        self.outcomes[index].0
    }

    /// Draws the rest of the place.
    #[cold]
    fn on_a_border(&self, bits: u64, chance: &mut Seeded) -> usize {
        let total = &self.ends[self.ends.len() - 1];
        let ticket = (total * bits + below(total, chance)) >> 64;
        self.ends.partition_point(|end| *end <= ticket)
    }
}

/// A number from 0 up to `bound`, which is excluded, each exactly as likely as the others.
fn below(bound: &UBig, chance: &mut Seeded) -> UBig {
    let mut bytes = bound.to_le_bytes();
    loop {
        bytes.fill_with(|| chance.bits() as u8);
        let draw = UBig::from_le_bytes(&bytes);
        if draw < *bound {
            return draw;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_outcome_gets_its_share_of_the_line_to_the_last_bit() {
        let lottery = Lottery::new([('a', 4_u8), ('b', 0), ('c', 5)].map(|(it, n)| (it, n.into())));
        let (border, mut chance) = (((4_u128 << 64) / 9) as u64, Seeded::new(1));
        let sure = [0, border - 1, border + 1, u64::MAX].map(|it| lottery.outcome(it, &mut chance));
        assert_eq!(sure, ['a', 'a', 'c', 'c']);
        // 2⁶⁴ × 4 / 9 is a whole number and a ninth.
        let before = (0..9_000).filter(|_| lottery.outcome(border, &mut chance) == 'a').count();
        assert!((900..1_100).contains(&before), "{before}");
    }
}
