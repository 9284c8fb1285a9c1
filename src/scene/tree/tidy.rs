//! Places a tree's nodes side by side, given the room that each one takes.

use std::iter::successors;

use super::outline::Outline;

/// How far past its outer child a caller may stand, and still read as standing over it.
const OVERHANG: f32 = 16.0;

pub(super) fn extent(x: &[f32], footprints: &[f32]) -> (f32, f32) {
    let edges = x.iter().zip(footprints).map(|(x, room)| (x - room / 2.0, x + room / 2.0));
    edges.fold((f32::MAX, f32::MIN), |(left, right), edge| (left.min(edge.0), right.max(edge.1)))
}

/// Reingold and Tilford's layout: subtrees pushed together until their contours touch, and each
/// parent midway above its children.
pub(super) fn tidy(outline: &Outline, footprints: &[f32]) -> Vec<f32> {
    let nodes = &outline.nodes;
    // For each node, the left and right ends of every level below it, and each node's
    // offset from its rightmost sibling. Children come last, so going backward meets them first.
    let mut contours: Vec<Vec<(f32, f32)>> = vec![Vec::new(); nodes.len()];
    let mut offsets = vec![0.0; nodes.len()];
    let mut centres = vec![0.0; nodes.len()];
    for (index, node) in nodes.iter().enumerate().rev() {
        let Some(parent) = node.parent else { break };
        let half = footprints[index] / 2.0;
        let below = std::mem::take(&mut contours[index]).into_iter();
        let below = below.map(|(left, right)| (left - centres[index], right - centres[index]));
        let own: Vec<_> = [(-half, half)].into_iter().chain(below).collect();
        let family = &mut contours[parent];
        let clearances = own.iter().zip(family.iter()).map(|(own, family)| family.0 - own.1);
        let offset = clearances.reduce(f32::min).unwrap_or(0.0);
        for (level, (left, right)) in own.into_iter().enumerate() {
            match family.get_mut(level) {
                Some(ends) => ends.0 = left + offset,
                None => family.push((left + offset, right + offset)),
            }
        }
        offsets[index] = offset;
        centres[parent] = offset / 2.0;
    }
    let mut x = vec![0.0; nodes.len()];
    for (index, node) in nodes.iter().enumerate() {
        x[index] = node.parent.map_or(0.0, |parent| x[parent] - centres[parent] + offsets[index]);
    }
    x
}

/// Each caller as near to the seam between the root's subtrees as its children reach. A view of
/// the root then holds the top of the tree, which `tidy` spreads far apart. Nodes may overlap.
pub(super) fn lean(outline: &Outline, mut x: Vec<f32>, footprints: &[f32]) -> Vec<f32> {
    // The root's children are the nodes from 1 on, so a move is also its node's index.
    let moves = outline.children(0).len();
    let middle_move = moves.div_ceil(2);
    let last_child = |&index: &usize| outline.children(index).next_back();
    let seam = x[successors(Some(middle_move), last_child).last().unwrap_or(0)];
    for index in (1..x.len()).rev() {
        let next = outline.nodes.get(index + 1);
        if let [first, .., last] | [first @ last] = x[outline.children(index)] {
            x[index] = seam.max(first).min(last);
        } else if next.is_some_and(|next| next.parent == outline.nodes[index].parent) {
            // A family often starts with hits, which would hold its callers back.
            let room = (footprints[index] + footprints[index + 1]) / 2.0;
            x[index] = x[index].min(x[index + 1] - room);
        }
    }
    x[0] = (x[middle_move] + x[moves.min(middle_move + 1)]) / 2.0;
    x
}

/// Moves nodes from `x` until they are apart and within `width`, with each caller over its
/// children. `None` if that cannot be.
pub(super) fn squeeze(
    outline: &Outline,
    x: &[f32],
    footprints: &[f32],
    width: f32,
) -> Option<Vec<f32>> {
    // Each rule keeps one node at least so far to the right of another.
    let mut rules = Vec::new();
    for level in outline.levels() {
        for right in level.start + 1..level.end {
            rules.push((right - 1, right, (footprints[right - 1] + footprints[right]) / 2.0));
        }
    }
    for (caller, row) in outline.families() {
        rules.push((row.start, caller, -OVERHANG));
        rules.push((caller, row.end - 1, -OVERHANG));
    }
    // Moves nodes only one way: off the wall behind them, and then as the rules demand.
    let push = |x: &mut [f32], is_rightward: bool| {
        for (x, room) in x.iter_mut().zip(footprints) {
            *x = if is_rightward { x.max(room / 2.0) } else { x.min(width - room / 2.0) };
        }
        for _ in 0..x.len() {
            let mut is_settled = true;
            for &(left, right, distance) in &rules {
                let lack = x[left] + distance - x[right];
                if lack > 0.01 {
                    if is_rightward {
                        x[right] += lack
                    } else {
                        x[left] -= lack
                    }
                    is_settled = false;
                }
            }
            if is_settled {
                break;
            }
        }
    };
    // There and back gives a layout if there is one. The mean of both orders leans to neither side.
    let (mut first, mut second) = (x.to_vec(), x.to_vec());
    for is_rightward in [true, false] {
        push(&mut first, is_rightward);
        push(&mut second, !is_rightward);
    }
    let fits = extent(&first, footprints).0 >= -0.1;
    fits.then(|| first.iter().zip(second).map(|(first, second)| (first + second) / 2.0).collect())
}
