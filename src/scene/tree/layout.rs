//! Where each node sits. Levels are a fixed pitch apart, so only x takes any work.

use super::Request;
use super::outline::{Content, Outline};
use super::shapes::Rect;

/// From the top level's centre up to the centre of the chip of ancestors.
pub(super) const ANCESTORS_RISE: f32 = 64.0;

/// A card, its note, a stretch of edge and the next label.
const LEAST_PITCH: f32 = 66.0;
const AIRY_PITCH: f32 = 86.0;
const MOST_PITCH: f32 = 100.0;
const TOP_MARGIN: f32 = 28.0;
const TOP_MARGIN_WITH_ANCESTORS: f32 = ANCESTORS_RISE + 16.0;
const BOTTOM_MARGIN: f32 = 35.0;
const MOST_STRETCH: f32 = 1.35;

pub(super) struct Layout {
    /// The centre of each node.
    pub x: Vec<f32>,
    /// The centre of level k is at k × pitch.
    pub pitch: f32,
    pub bounds: Rect,
    pub fits: bool,
}

pub(super) fn levels_that_fit(height: f32) -> usize {
    ((height - TOP_MARGIN - BOTTOM_MARGIN) / LEAST_PITCH) as usize + 1
}

/// Wide fans of edges need air, so rows are only packed tight to show a caller, a call and its children.
pub(super) fn rows_around_focus(height: f32) -> usize {
    let rows =
        |pitch: f32| ((height - TOP_MARGIN_WITH_ANCESTORS - BOTTOM_MARGIN) / pitch) as usize + 1;
    rows(AIRY_PITCH).max(rows(LEAST_PITCH).min(3)).clamp(2, 8)
}

impl Layout {
    /// Cards are a little flatter when the levels are close.
    pub fn card_height(&self) -> f32 {
        (2.0 * (self.pitch / 4.0).ceil()).min(42.0)
    }

    /// From a level's centre up to the centre of its edges' labels.
    pub fn label_rise(&self) -> f32 {
        self.card_height() / 2.0 + if self.pitch < 76.0 { 11.0 } else { 14.0 }
    }

    /// A tidy tree: stretched a little if there is room, squeezed level by level if that makes it fit.
    pub fn whole(outline: &Outline, footprints: &[f32], request: &Request) -> Self {
        let tidy = tidy(outline, footprints);
        let (left, right) = extent(&tidy, footprints);
        let room_of = |level: std::ops::Range<usize>| footprints[level].iter().sum::<f32>();
        let can_squeeze = outline.levels().all(|level| room_of(level) <= request.width);
        let width = if can_squeeze {
            request.width.min((right - left) * MOST_STRETCH)
        } else {
            right - left
        };
        let mut x: Vec<f32> = tidy.iter().map(|x| (x - left) * width / (right - left)).collect();
        for level in outline.levels() {
            separate(&mut x[level.clone()], &footprints[level], width);
        }
        let levels = outline.levels().count();
        let pitch = pitch(request.height - TOP_MARGIN, levels);
        let bounds = Rect {
            x: 0.0,
            y: outline.nodes[0].level() as f32 * pitch - TOP_MARGIN,
            width,
            height: TOP_MARGIN + (levels - 1) as f32 * pitch + BOTTOM_MARGIN,
        };
        Self { x, pitch, bounds, fits: can_squeeze && levels <= levels_that_fit(request.height) }
    }

    /// Each row of the spine is centred in the view, so it stays put as other rows come and go.
    pub fn focused(outline: &Outline, footprints: &[f32], request: &Request, rows: usize) -> Self {
        let nodes = &outline.nodes;
        let mut x = vec![request.width / 2.0; nodes.len()];
        for level in outline.levels() {
            for index in level.clone() {
                if let Some(parent) = nodes[index].parent.filter(|&parent| !nodes[parent].is_spine)
                {
                    x[index] = x[parent];
                }
            }
            let room: f32 = footprints[level.clone()].iter().sum();
            let stretch = ((request.width - 1.0) / room).clamp(1.0, MOST_STRETCH);
            let stretched: Vec<f32> =
                footprints[level.clone()].iter().map(|room| room * stretch).collect();
            separate(&mut x[level], &stretched, request.width);
        }
        let pitch = pitch(request.height - TOP_MARGIN_WITH_ANCESTORS, rows);
        let top = match nodes[0].content {
            Content::Ancestors(_) => {
                (nodes[0].level() + 1) as f32 * pitch - TOP_MARGIN_WITH_ANCESTORS
            }
            _ => nodes[0].level() as f32 * pitch - TOP_MARGIN - 10.0,
        };
        let bottom = nodes[nodes.len() - 1].level() as f32 * pitch + BOTTOM_MARGIN;
        let (left, right) = extent(&x, footprints);
        let (left, right) = (left.min(0.0), right.max(request.width));
        let bounds =
            Rect { x: left, y: top, width: right - left, height: request.height.max(bottom - top) };
        Self { x, pitch, bounds, fits: false }
    }
}

fn pitch(height_below_top: f32, levels: usize) -> f32 {
    ((height_below_top - BOTTOM_MARGIN) / (levels - 1).max(1) as f32)
        .floor()
        .clamp(LEAST_PITCH, MOST_PITCH)
}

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
fn separate(x: &mut [f32], footprints: &[f32], width: f32) {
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
