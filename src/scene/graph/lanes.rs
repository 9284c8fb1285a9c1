//! The heights at which moves pass the columns between their two states.

use super::Node;
use crate::calls::Source;

/// Between neighbouring lanes, where there is room.
const MOST_PITCH: f32 = 6.0;
/// What the lanes of even the lowest gap have to share.
const LEAST_ROOM: f32 = 13.0;

/// Moves into one state share a lane, and no other move has it.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Lane {
    /// The border between two rows that it follows.
    border: f32,
    /// The height between the cards of those rows.
    gap: f32,
    /// Lanes lie in this order from the top. The first to turn off is nearest to its row.
    order: isize,
}

impl Lane {
    pub fn of(from: &Node, to: &Node, piles: usize) -> Self {
        // Both players' moves end the game, so those keep beside the row that they leave.
        let (beside, is_above) = match to.first.call.source {
            Source::Base => (from, to.cell.y <= from.cell.y),
            _ => (to, from.cell.y <= to.cell.y),
        };
        let nearness = (piles + 1 - to.first.call.state().i) as isize;
        Self {
            border: beside.cell.y + if is_above { 0.0 } else { beside.cell.height },
            gap: beside.cell.height - beside.rect.height,
            order: if is_above { nearness } else { -nearness },
        }
    }

    /// Its height, when `all` the lanes share out their gaps.
    pub fn y(self, all: &[Self]) -> f32 {
        let others = || all.iter().filter(|&&other| other.border == self.border && other != self);
        let count = others().count() as f32;
        let above = others().filter(|other| other.order < self.order).count() as f32;
        // The rest of the gap is for the cards' notes and labels.
        let room = (self.gap / 3.0).max(LEAST_ROOM);
        self.border + (above - count / 2.0) * MOST_PITCH.min(room / count)
    }
}
