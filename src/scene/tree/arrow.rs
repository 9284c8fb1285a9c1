//! The way from a hit to its origin: along the corridors, and through the gaps between cards.

use std::ops::Range;

use super::density::Levels;
use super::layout::Layout;
use super::outline::Outline;
use super::shapes::{Point, Rect};

/// The room that an arrow's head needs.
const HEAD: f32 = 9.0;
/// The room that it needs to come in from the side, with a little of its line.
const SIDEWAYS: f32 = HEAD + 4.0;
/// From the middle of an arrow's line to a label.
const CLEARANCE: f32 = 1.5;
/// From the middle of an arrow's line to that of an edge beside it.
const APART: f32 = 5.0;
/// How far an arrow keeps from the cards that it passes, where there is room.
const BERTH: f32 = 14.0;

/// A node's index, and the box that the arrow touches.
pub(super) type End = (usize, Rect);

pub(super) fn route(
    outline: &Outline,
    layout: &Layout,
    (hit, from): End,
    (origin, to): End,
) -> Vec<Point> {
    let levels = &layout.levels;
    let (start, end) = (outline.nodes[hit].level(), outline.nodes[origin].level());
    // An origin comes earlier in the search, so within a level it is on the left.
    if start == end && hit == origin + 1 && from.x - (to.x + to.width) > SIDEWAYS {
        let y = levels.centre(start);
        return vec![(from.x, y), (to.x + to.width, y)];
    }
    let drop = lane_drop(levels);
    let lane = |level| levels.centre(level) + drop;
    let rows: Vec<_> = outline.levels().collect();
    let (mut x, mut level) = (from.centre_x(), start);
    let mut points = vec![(x, from.y + from.height), (x, lane(level))];
    // Beside the origin's own edge, which leaves from its centre.
    let goal = if x > to.centre_x() { to.x + to.width - HEAD - 3.0 } else { to.x + HEAD + 3.0 };
    while level != end {
        let next = if end > level { level + 1 } else { level - 1 };
        let row = rows[level.max(next) - outline.nodes[0].level()].clone();
        // From above it ends at the origin's side if it can, rather than hook round its foot.
        if next == end && end > level {
            let side = if x > to.centre_x() { 1.0 } else { -1.0 };
            let (gap, y) = (passage(layout, &row, origin, side), levels.centre(end));
            let tip = to.centre_x() + side * to.width / 2.0;
            if (gap - tip).abs() > SIDEWAYS {
                points.extend([(gap, lane(level)), (gap, y), (tip, y)]);
                return points;
            }
        }
        let sides = row
            .clone()
            .flat_map(|index| [-1.0, 1.0].map(|side| passage(layout, &row, index, side)));
        let detour = |gap: f32| (gap - x).abs() + 1.1 * (gap - goal).abs();
        x = sides.min_by(|&a, &b| detour(a).total_cmp(&detour(b))).unwrap_or(x);
        points.extend([(x, lane(level)), (x, lane(next))]);
        level = next;
    }
    points.extend([(goal, lane(end)), (goal, to.y + to.height)]);
    points
}

/// From a level's centre down to the arrows' lane. Edges run along the middle of the corridor, so it
/// is above them if there is room, and otherwise as far below them as the labels allow.
fn lane_drop(levels: &Levels) -> f32 {
    let (top, bottom) = (levels.drop(), levels.pitch - levels.rise());
    let (high, middle) = ((top + 2.0).max(levels.card_height / 2.0 + HEAD), (top + bottom) / 2.0);
    if high + APART <= middle { high } else { (middle + APART).min(bottom - CLEARANCE) }
}

/// Where an arrow passes a node of `row`: on its left if `side` is −1, and on its right if it is 1.
fn passage(layout: &Layout, row: &Range<usize>, index: usize, side: f32) -> f32 {
    let flank = |index: usize, side: f32| layout.x[index] + side * layout.footprints[index] / 2.0;
    let neighbour = index.checked_add_signed(side as isize).filter(|other| row.contains(other));
    let border = layout.bounds.centre_x() + side * layout.bounds.width / 2.0;
    let room = side * (neighbour.map_or(border, |other| flank(other, -side)) - flank(index, side));
    flank(index, side) + side * (room / 2.0).clamp(0.0, BERTH)
}
