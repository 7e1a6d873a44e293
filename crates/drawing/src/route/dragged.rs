//! A square path whose segments the student dragged. Each waypoint places one segment, and the
//! segments are level and upright in turn.

use super::End;
use crate::geometry::{Axis, Point};

/// A waypoint this near to being in line with an end is in line with it.
const TOLERANCE: f64 = 1.0;

/// `waypoints` is not empty.
pub(super) fn bends(ends: [End; 2], waypoints: &[Point]) -> Vec<Point> {
    let (first, last) = (waypoints[0], waypoints[waypoints.len() - 1]);
    let mut level = first_level(ends, waypoints);
    let mut pen = ends[0].aim().with(level, first[level]);
    let mut bends = Vec::new();
    if !is_in_line(ends[0], level, first) {
        bends.push(pen);
    }
    for waypoint in waypoints {
        level = level.other();
        pen[level] = waypoint[level];
        bends.push(pen);
    }
    if !is_in_line(ends[1], level, last) {
        bends.push(ends[1].aim().with(level, last[level]));
    }
    bends
}

/// The coordinate that stays the same along the segment that leads to the first waypoint.
fn first_level(ends: [End; 2], waypoints: &[Point]) -> Axis {
    let in_line = |end, waypoint| [Axis::Y, Axis::X].map(|axis| is_in_line(end, axis, waypoint));
    match (in_line(ends[0], waypoints[0]), in_line(ends[1], waypoints[waypoints.len() - 1])) {
        ([true, false], _) => Axis::Y,
        ([false, true], _) => Axis::X,
        (_, [false, false]) => Axis::Y,
        // The start does not tell, so count the turns back from the tip.
        (_, [is_level, is_upright]) => {
            let is_even = waypoints.len().is_multiple_of(2);
            if (is_even && is_level) || (!is_even && is_upright) { Axis::Y } else { Axis::X }
        }
    }
}

fn is_in_line(end: End, axis: Axis, waypoint: Point) -> bool {
    end.reach().grown(if end.fixed.is_some() { TOLERANCE } else { 0.0 }).spans(axis, waypoint)
}
