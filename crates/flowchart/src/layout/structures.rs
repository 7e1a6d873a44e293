//! The three structures that start with a diamond: a branch, a loop and a many-way choice.

use game_core::machine::{Case, State};

use super::part::Part;
use super::{CLEARANCE, GAP, Layout};
use crate::chart::{Edge, Label, Node, Point, Side};
use crate::text::Paragraph;
use crate::wording;

/// The least length of an arrow out of a diamond's side or bottom, so that `oui` fits beside it.
const ROOM_BESIDE: i32 = 38;
const ROOM_BELOW: i32 = 28;
const CASE_TEXT: i32 = 210;

impl Layout<'_> {
    /// The longer branch stays on the spine. The other goes left if it is `oui`, right if `non`.
    pub(super) fn branch(&self, state: &State, yes: &[State], no: &[State], top: i32) -> Part {
        let diamond = self.diamond(state, top);
        let [yes, no] = [yes, no].map(|states| self.block(states, diamond.bottom() + ROOM_BELOW));
        let yes_on_spine = yes.nodes.len() >= no.nodes.len();
        let (mut straight, mut aside) = if yes_on_spine { (yes, no) } else { (no, yes) };

        let least = diamond.width / 2 + ROOM_BESIDE;
        let (side, x) = if yes_on_spine {
            (Side::Right, least.max(straight.right + CLEARANCE - aside.left))
        } else {
            (Side::Left, (-least).min(straight.left - CLEARANCE - aside.right))
        };
        aside.shift(x, 0);
        let mut sideways = self.answer(&diamond, side, !yes_on_spine);
        sideways.across_to(x);
        aside.enter(sideways);
        straight.enter(self.answer(&diamond, Side::Bottom, yes_on_spine));
        join(diamond, vec![straight, aside])
    }

    /// The body hangs on the spine and returns round the left; the way out goes round the right.
    pub(super) fn repeat(&self, state: &State, body: &[State], top: i32) -> Part {
        let diamond = self.diamond(state, top + CLEARANCE - 4);
        let mut body = self.block(body, diamond.bottom() + ROOM_BELOW);
        body.enter(self.answer(&diamond, Side::Bottom, true));
        let mut way_out = self.answer(&diamond, Side::Right, false);

        let left = body.left.min(diamond.x) - CLEARANCE;
        let right = (body.right + CLEARANCE).max(diamond.width / 2 + ROOM_BESIDE);
        let (under, over) = (body.turning_level(), diamond.y - CLEARANCE - 2);
        let mut part = Part::starting_with(diamond);
        for mut back in std::mem::take(&mut body.exits) {
            back.along_to(under);
            back.across_to(left);
            back.along_to(over);
            back.across_to(0);
            part.enter(back);
        }
        part.absorb(body);
        part.cover(left, right);

        way_out.across_to(right);
        part.exits.push(way_out);
        part.gather(under + CLEARANCE);
        part
    }

    /// The branches hang side by side from one line, each under its own label.
    pub(super) fn choice(&self, state: &State, cases: &[Case], top: i32) -> Part {
        let diamond = self.diamond(state, top);
        let labels: Vec<Paragraph> =
            cases.iter().map(|case| Paragraph::new(&case.label, CASE_TEXT)).collect();
        let line = diamond.bottom() + CLEARANCE;
        let labels_end = line + 12 + labels.iter().map(|label| label.height).max().unwrap_or(0);

        let (mut branches, mut spines, mut used) = (Vec::new(), Vec::new(), 0);
        for (case, label) in cases.iter().zip(&labels) {
            let mut branch = self.block(&case.body, labels_end + GAP);
            branch.cover(-label.width / 2 - 2, label.width / 2 + 2);
            spines.push(used - branch.left);
            used += branch.right - branch.left + CLEARANCE;
            branches.push(branch);
        }
        // The branch nearest the middle prolongs the spine.
        let middle =
            spines.iter().copied().min_by_key(|spine| (spine - used / 2).abs()).unwrap_or(0);

        for (exit, (branch, text)) in branches.iter_mut().zip(labels).enumerate() {
            let x = spines[exit] - middle;
            branch.shift(x, 0);
            let mut edge = diamond.leave(Side::Bottom, exit);
            let offset = Point { x, y: labels_end - text.height / 2 - diamond.bottom() };
            edge.label = Some(Label { text, offset });
            edge.along_to(line);
            edge.across_to(x);
            branch.enter(edge);
        }
        join(diamond, branches)
    }

    /// The arrow for `oui` or `non`, with its word next to the tip that it leaves.
    fn answer(&self, diamond: &Node, side: Side, yes: bool) -> Edge {
        let offset = match side {
            Side::Left => Point { x: -20, y: -12 },
            Side::Bottom => Point { x: 20, y: 10 },
            Side::Right => Point { x: 20, y: -12 },
        };
        let label =
            Label { text: Paragraph::new(wording::answer(yes, self.lang), CASE_TEXT), offset };
        Edge { label: Some(label), negated: !yes, ..diamond.leave(side, usize::from(!yes)) }
    }
}

/// Puts `branches` under their diamond, and joins them again below the longest.
fn join(diamond: Node, branches: Vec<Part>) -> Part {
    let level = branches.iter().map(Part::turning_level).fold(diamond.bottom(), i32::max);
    let mut part = Part::starting_with(diamond);
    branches.into_iter().for_each(|branch| part.absorb(branch));
    part.gather(level);
    part
}
