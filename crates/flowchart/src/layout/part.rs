//! A piece of a chart, with one way in and some arrows out that have no target yet.

use super::CLEARANCE;
use crate::chart::{Edge, Node, Point};

pub(super) struct Part {
    pub(super) nodes: Vec<Node>,
    pub(super) edges: Vec<Edge>,
    /// The arrows to whatever comes next. They all end on the spine.
    pub(super) exits: Vec<Edge>,
    pub(super) left: i32,
    pub(super) right: i32,
    pub(super) bottom: i32,
    /// Whether the lowest thing is a horizontal line, which the next turn may simply prolong.
    ends_on_a_line: bool,
}

impl Part {
    pub(super) fn empty(top: i32) -> Part {
        let (nodes, edges, exits) = Default::default();
        Part { nodes, edges, exits, left: 0, right: 0, bottom: top, ends_on_a_line: true }
    }

    /// The first node of a part is its way in.
    pub(super) fn starting_with(node: Node) -> Part {
        let mut part = Part::empty(node.y);
        part.add(node);
        part
    }

    pub(super) fn add(&mut self, node: Node) {
        self.cover(node.x, node.x + node.width);
        self.bottom = self.bottom.max(node.bottom());
        self.ends_on_a_line = false;
        self.nodes.push(node);
    }

    /// Reserves the room from `left` to `right`.
    pub(super) fn cover(&mut self, left: i32, right: i32) {
        (self.left, self.right) = (self.left.min(left), self.right.max(right));
    }

    /// Brings `edge`, which is on this part's spine, into it; or through it, if it is empty.
    pub(super) fn enter(&mut self, mut edge: Edge) {
        let Some(first) = self.nodes.first() else { return self.exits.push(edge) };
        edge.along_to(first.y);
        edge.target = first.id.clone();
        self.edges.push(edge);
    }

    /// Continues with `next`, which lies lower on the same spine.
    pub(super) fn then(&mut self, mut next: Part) {
        self.exits.drain(..).for_each(|exit| next.enter(exit));
        self.absorb(next);
    }

    /// Takes in another part, and its exits.
    pub(super) fn absorb(&mut self, other: Part) {
        self.cover(other.left, other.right);
        (self.bottom, self.ends_on_a_line) = (other.bottom, other.ends_on_a_line);
        self.nodes.extend(other.nodes);
        self.edges.extend(other.edges);
        self.exits.extend(other.exits);
    }

    /// How high up the exits may turn sideways.
    pub(super) fn turning_level(&self) -> i32 {
        if self.ends_on_a_line { self.bottom } else { self.bottom + CLEARANCE }
    }

    /// Leads every exit down to `level`, and across to the spine at 0.
    pub(super) fn gather(&mut self, level: i32) {
        for exit in &mut self.exits {
            exit.along_to(level);
            exit.across_to(0);
        }
        (self.bottom, self.ends_on_a_line) = (level, true);
    }

    pub(super) fn shift(&mut self, right: i32, down: i32) {
        for node in &mut self.nodes {
            (node.x, node.y) = (node.x + right, node.y + down);
        }
        for point in self.edges.iter_mut().chain(&mut self.exits).flat_map(|edge| &mut edge.points)
        {
            *point = Point { x: point.x + right, y: point.y + down };
        }
        (self.left, self.right, self.bottom) =
            (self.left + right, self.right + right, self.bottom + down);
    }
}
