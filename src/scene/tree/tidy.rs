//! Places a tree's nodes side by side, given the room that each one takes.

use super::outline::Outline;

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

/// Moves the nodes of a row as little as it takes to part them and, if they fit, keep them
/// within `width`. Neighbours that collide become one block, which sits at their mean.
pub(super) fn separate(x: &mut [f32], footprints: &[f32], width: f32) {
    // A block is the sum of the shifts that its nodes want from their packed places, and their number.
    let mut blocks: Vec<(f32, f32)> = Vec::new();
    let mut packed = 0.0;
    for (x, room) in x.iter_mut().zip(footprints) {
        let mut block = (*x - (packed + room / 2.0), 1.0);
        *x = packed + room / 2.0;
        packed += room;
        while let Some(before) = blocks.pop_if(|before| before.0 / before.1 > block.0 / block.1) {
            block = (block.0 + before.0, block.1 + before.1);
        }
        blocks.push(block);
    }
    let shifts =
        blocks.iter().flat_map(|&(sum, count)| std::iter::repeat_n(sum / count, count as usize));
    for (x, shift) in x.iter_mut().zip(shifts) {
        *x += if packed <= width { shift.max(0.0).min(width - packed) } else { shift };
    }
}
