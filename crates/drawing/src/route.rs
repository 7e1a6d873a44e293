//! The path of an arrow. A file keeps only the ends and the points that the student dragged;
//! draw.io works out the other bends each time, and so must we.

mod dragged;
mod orthogonal;

use crate::geometry::{Axis, Point, Rectangle};
use crate::shape::Shape;
use crate::style::Style;

#[derive(Clone, Copy)]
pub(crate) struct End<'page> {
    shape: Option<&'page Shape>,
    /// Without one, the end floats to wherever the path meets the shape.
    fixed: Option<Point>,
    bounds: Rectangle,
}

pub(crate) fn path(ends: [End; 2], waypoints: &[Point], style: &Style) -> Vec<Point> {
    let router = if style.is_on("noEdgeStyle") { "" } else { style.get("edgeStyle") };
    let is_loop = ends.iter().all(|end| end.fixed.is_none()) && ends[0].bounds == ends[1].bounds;
    let (bends, is_square) = match router {
        "orthogonalEdgeStyle" | "segmentEdgeStyle" if !waypoints.is_empty() => {
            (dragged::bends(ends, waypoints), true)
        }
        "orthogonalEdgeStyle" | "entityRelationEdgeStyle" => (orthogonal::bends(ends), true),
        "segmentEdgeStyle" => (vec![ends[0].aim().with(Axis::X, ends[1].aim().x)], true),
        "elbowEdgeStyle" => (elbow(ends, waypoints.first().copied(), style), true),
        _ if is_loop && waypoints.is_empty() => (orthogonal::bends(ends), true),
        _ => (waypoints.to_vec(), false),
    };
    let is_hidden = |bend| ends.iter().any(|end| end.fixed.is_none() && end.bounds.contains(bend));
    let mut path: Vec<_> =
        bends.into_iter().filter(|&bend| !(is_square && is_hidden(bend))).collect();
    let tip = ends[1].meet(path.last().copied().unwrap_or(ends[0].aim()), is_square);
    path.insert(0, ends[0].meet(path.first().copied().unwrap_or(tip), is_square));
    path.dedup_by(|one, other| (*one - *other).length() < 0.5);
    if path.len() > 1 {
        path.pop_if(|last| (*last - tip).length() < 0.5);
    }
    path.push(tip);
    path
}

impl<'page> End<'page> {
    pub(crate) fn loose(point: Point) -> End<'page> {
        End { shape: None, fixed: Some(point), bounds: Rectangle::at(point) }
    }

    pub(crate) fn on(shape: &'page Shape, fixed: Option<Point>) -> End<'page> {
        End { shape: Some(shape), fixed, bounds: shape.bounds }
    }

    fn aim(self) -> Point {
        self.fixed.unwrap_or(self.bounds.centre())
    }

    /// Where the end may be.
    fn reach(self) -> Rectangle {
        self.fixed.map_or(self.bounds, Rectangle::at)
    }

    /// Where a path that comes from `neighbour` ends.
    fn meet(self, neighbour: Point, is_square: bool) -> Point {
        let (None, Some(shape)) = (self.fixed, self.shape) else { return self.aim() };
        let level =
            Axis::BOTH.into_iter().find(|&axis| is_square && self.bounds.spans(axis, neighbour));
        let inside = level.map_or(self.aim(), |axis| self.aim().with(axis, neighbour[axis]));
        shape.exit(inside, neighbour).unwrap_or(inside)
    }
}

/// Three segments, of which the middle one passes through the handle.
fn elbow(ends: [End; 2], handle: Option<Point>, style: &Style) -> Vec<Point> {
    let [from, to] = ends.map(End::reach);
    let is_beside = |axis| match handle {
        Some(handle) => !from.union(to).spans(axis, handle),
        None => from.gap(to, Axis::other(axis)) == 0.0,
    };
    let is_vertical =
        !is_beside(Axis::X) && (is_beside(Axis::Y) || style.get("elbow") == "vertical");
    let axis = if is_vertical { Axis::Y } else { Axis::X };
    let middle = handle.map_or(from.midway(to, axis), |handle| handle[axis]);
    let bend = |end: Rectangle| {
        handle.filter(|&it| end.spans(axis.other(), it)).unwrap_or(end.centre()).with(axis, middle)
    };
    vec![bend(from), bend(to)]
}
