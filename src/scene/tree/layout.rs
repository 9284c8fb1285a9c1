//! Where each node sits. In every layout, a caller stands over the row of its own children.

use super::Request;
use super::density::{Density, Levels, NOTE_DROP};
use super::outline::Outline;
use super::shapes::Rect;
use super::tidy::{extent, lean, squeeze, tidy};

/// For the ring of the active card.
pub(super) const MARGIN: f32 = 6.0;
pub(super) const ANCESTORS_HEIGHT: f32 = 22.0;
/// From the chip of ancestors down to the top row's labels.
pub(super) const ANCESTORS_CORRIDOR: f32 = 12.0;
/// Under a folded tree, for an arrow or for the way to a hit's origin.
const FOOTER: f32 = 26.0;
/// Wide rows need air, so they are only packed tighter to show four of them.
pub(super) const AIRY_PITCH: f32 = 88.0;
/// Between neighbours, for their rings, where there is room or a mark.
const AIRY_GAP: f32 = 8.0;
const MOST_STRETCH: f32 = 1.35;

pub(super) struct Layout {
    /// The centre of each node, and the room that it takes.
    pub x: Vec<f32>,
    pub footprints: Vec<f32>,
    pub levels: Levels,
    pub bounds: Rect,
}

impl Levels {
    /// For a whole tree of `count` levels.
    pub fn whole(density: Density, count: usize, height: f32) -> Self {
        let gaps = (count - 1).max(1) as f32;
        let tightest = Self::new(density, 0.0, false);
        let first = Self::new(density, (height - tightest.margins()) / gaps, false);
        // Taller cards and their notes need wider margins.
        Self::new(density, (height - first.margins()) / gaps, false)
    }

    /// How many rows a folded tree gets.
    pub fn rows(density: Density, height: f32) -> usize {
        let rows = |pitch| Self::most_rows(density, pitch, height);
        rows(AIRY_PITCH).max(rows(0.0).min(4)).clamp(2, 8)
    }

    /// How many have room at this pitch, or at the least that `density` allows.
    pub fn most_rows(density: Density, pitch: f32, height: f32) -> usize {
        let levels = Self::new(density, pitch, true);
        (levels.between_rows(height) / levels.pitch) as usize + 1
    }

    /// For a folded tree of so many rows.
    pub fn folded(density: Density, rows: usize, height: f32) -> Self {
        let spread = |levels: Self| {
            Self::new(density, levels.between_rows(height) / (rows - 1) as f32, true)
        };
        spread(spread(Self::new(density, 0.0, true)))
    }

    /// What is left of `height` between the centres of a folded tree's outer rows.
    fn between_rows(&self, height: f32) -> f32 {
        height - self.headroom() - self.drop() - FOOTER
    }

    /// Above and below the centres of a whole tree's outer levels.
    fn margins(&self) -> f32 {
        self.card_height + 2.0 * MARGIN + if self.has_notes { NOTE_DROP } else { 0.0 }
    }

    /// Above the centre of a folded tree's top row.
    fn headroom(&self) -> f32 {
        self.rise() + ANCESTORS_CORRIDOR + ANCESTORS_HEIGHT + MARGIN / 2.0
    }
}

impl Layout {
    /// A tidy tree: stretched a little if there is room, and squeezed if that makes it fit,
    /// with its margins if it can.
    pub fn whole(outline: &Outline, footprints: Vec<f32>, levels: Levels, width: f32) -> Self {
        let tidy = tidy(outline, &footprints);
        let (left, right) = extent(&tidy, &footprints);
        let scaled = |width: f32| -> Vec<f32> {
            tidy.iter().map(|x| (x - left) * width / (right - left)).collect()
        };
        let squeezed = [width - 2.0 * MARGIN, width].into_iter().find_map(|width| {
            let width = width.min((right - left) * MOST_STRETCH);
            Some((squeeze(outline, &scaled(width), &footprints, width)?, width))
        });
        let (x, width) = squeezed.unwrap_or_else(|| (scaled(right - left), right - left));
        let y = levels.centre(outline.nodes[0].level()) - levels.card_height / 2.0 - MARGIN;
        let height = (outline.levels().count() - 1) as f32 * levels.pitch + levels.margins();
        Self { x, footprints, levels, bounds: Rect { x: 0.0, y, width, height } }
    }

    /// For a whole tree that is panned across: its top drawn together around the root.
    pub fn leaning(self, outline: &Outline) -> Self {
        let x = lean(outline, self.x.clone(), &self.footprints);
        let x = squeeze(outline, &x, &self.footprints, self.bounds.width).unwrap_or(self.x);
        Self { x, ..self }
    }

    pub fn folded(
        outline: &Outline,
        mut footprints: Vec<f32>,
        levels: Levels,
        request: &Request,
    ) -> Self {
        let is_one_line = outline.families().count() + 1 == outline.levels().count();
        let air = AIRY_GAP - levels.density.gap;
        let x = if is_one_line {
            let room = request.width - 2.0 * MARGIN;
            outline.levels().for_each(|row| loosen(&mut footprints[row], room, air));
            rows_under_callers(outline, &footprints, request.width)
        } else {
            for (node, footprint) in outline.nodes.iter().zip(&mut footprints) {
                *footprint += if request.marked.contains(&node.path) { air } else { 0.0 };
            }
            centred(tidy(outline, &footprints), &footprints, request.width)
        };
        let last = &outline.nodes[outline.nodes.len() - 1];
        let top = levels.centre(outline.top_row()) - levels.headroom();
        let bottom = levels.centre(last.level()) + levels.drop() + FOOTER;
        let (left, right) = extent(&x, &footprints);
        // Where a row runs out of one side, empty room on the other would keep it out of view.
        let right = right.max(left.min(0.0) + request.width);
        let left = left.min(right - request.width);
        let height = request.height.max(bottom - top);
        Self {
            x,
            footprints,
            levels,
            bounds: Rect { x: left, y: top, width: right - left, height },
        }
    }

    pub fn needs_panning(&self, request: &Request) -> bool {
        request.is_panned && self.bounds.width > request.width
    }

    pub fn fits(&self, request: &Request) -> bool {
        self.bounds.width <= request.width && self.bounds.height <= request.height
    }
}

/// Shares out what a row leaves of `width`, up to `most` for each node.
fn loosen(row: &mut [f32], width: f32, most: f32) {
    let spare = (width - row.iter().sum::<f32>()) / row.len() as f32;
    row.iter_mut().for_each(|footprint| *footprint += spare.floor().min(most).max(0.0));
}

/// Each row is centred under its caller, as far as the view allows. No row moves one above it.
/// In a row that is wider than the view the spine runs straight on, so that it stays in sight.
fn rows_under_callers(outline: &Outline, footprints: &[f32], width: f32) -> Vec<f32> {
    let mut x = vec![width / 2.0; footprints.len()];
    for (caller, row) in outline.families() {
        let room: f32 = footprints[row.clone()].iter().sum();
        let spare = width - room;
        let spine = row.clone().find(|&index| spare < 0.0 && outline.nodes[index].is_spine);
        let before = |index| footprints[row.start..index].iter().sum::<f32>();
        let wanted = x[caller] - spine.map_or(room / 2.0, |at| before(at) + footprints[at] / 2.0);
        let is_in_view = spare >= 0.0 && (0.0..=width).contains(&x[caller]);
        let margin = (spare / 2.0).floor().min(MARGIN);
        let mut left = if is_in_view { wanted.min(spare - margin).max(margin) } else { wanted };
        for index in row {
            x[index] = left + footprints[index] / 2.0;
            left += footprints[index];
        }
    }
    x
}

fn centred(mut x: Vec<f32>, footprints: &[f32], width: f32) -> Vec<f32> {
    let (left, right) = extent(&x, footprints);
    x.iter_mut().for_each(|x| *x += (width - left - right) / 2.0);
    x
}
