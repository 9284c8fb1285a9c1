//! The way from a hit to its origin: along the corridors, and through the gaps between cards.

use super::layout::Layout;
use super::outline::Outline;
use super::shapes::{Point, Rect};

/// The room that an arrow's head needs.
const HEAD: f32 = 9.0;
/// From the middle of an arrow's line to a label.
const CLEARANCE: f32 = 1.5;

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
    if start == end && hit == origin + 1 && from.x - (to.x + to.width) > HEAD + 4.0 {
        let y = levels.centre(start);
        return vec![(from.x, y), (to.x + to.width, y)];
    }
    // In a low corridor the head shrinks, or the lane would run behind the labels below.
    let lowest = levels.pitch - levels.rise() - CLEARANCE;
    let drop = (levels.drop() + 2.0).max(levels.card_height / 2.0 + HEAD).min(lowest);
    let lane = |level| levels.centre(level) + drop;
    let rows: Vec<_> = outline.levels().collect();
    let (mut x, mut level) = (from.centre_x(), start);
    let mut points = vec![(x, from.y + from.height), (x, lane(level))];
    // Beside the origin's own edge, which leaves from its centre.
    let goal = if x > to.centre_x() { to.x + to.width - HEAD - 3.0 } else { to.x + HEAD + 3.0 };
    while level != end {
        let next = if end > level { level + 1 } else { level - 1 };
        let row = rows[level.max(next) - outline.nodes[0].level()].clone();
        let sides = row.flat_map(|index| {
            [-0.5, 0.5].map(|side| layout.x[index] + side * layout.footprints[index])
        });
        let detour = |gap: f32| (gap - x).abs() + 1.1 * (gap - goal).abs();
        x = sides.min_by(|&a, &b| detour(a).total_cmp(&detour(b))).unwrap_or(x);
        points.extend([(x, lane(level)), (x, lane(next))]);
        level = next;
    }
    points.extend([(goal, lane(end)), (goal, to.y + to.height)]);
    points
}
