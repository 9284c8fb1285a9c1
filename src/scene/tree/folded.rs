//! A tree that does not fit: the size of its cards, and how many rows it gets.

use super::density::{Density, Levels};
use super::labels::{Labels, card_width};
use super::layout::{Layout, MARGIN};
use super::outline::{Focus, Outline, Span};
use super::{MOST_NODES, Request};
use crate::scene::Snapshot;

/// It has small cards in a narrower view than this.
const WIDTH_FOR_FULL: f32 = 440.0;
/// Long values need more: the room of this many cards.
const CARDS_FOR_FULL: f32 = 5.0;
/// With no room to fill, a row has cards only for the moves that must have one.
const BARE_ROWS: f32 = 0.0;

/// The active path and its neighbours, and the branches to marked calls.
pub(super) fn folded(snapshot: &Snapshot, request: &Request) -> (Outline, Layout) {
    let Request { width, height, ref marked, ref exposed, ref opened, .. } = *request;
    let is_wide = width >= WIDTH_FOR_FULL.max(CARDS_FOR_FULL * card_width(snapshot.tree));
    let small = if is_wide { Density::SMALL } else { Density::SMALLER };
    let is_tall = Levels::rows(Density::FULL, height) >= Span::SHORT_WINDOW;
    let density = if is_wide && is_tall { Density::FULL } else { small };
    let rows = Levels::rows(density, height);
    let span = &Span::new(snapshot, request, rows, Levels::most_rows(small, 0.0, height));
    let lay_out = |density, room| {
        let labels = &Labels::new(snapshot.tree, request, density);
        let focus = Focus { snapshot, request, labels, density, span, room, opened };
        let outline = focus.outline(MOST_NODES);
        // A marked call may lie below the usual rows, which then close up.
        let rows = if opened.is_empty() { rows.max(outline.rows()) } else { rows };
        let levels = Levels::folded(density, rows, height);
        let footprints = labels.footprints(&outline, &levels);
        let layout = Layout::folded(&outline, footprints, levels, request);
        (outline, layout)
    };

    let mut scene = lay_out(density, width - MARGIN);
    if (marked.is_empty() && exposed.is_none()) || !opened.is_empty() {
        return scene;
    }
    // The branches to marked calls take room of their own, so the rest gives way to them.
    if scene.0.rows() > Levels::most_rows(density, 0.0, height) {
        scene = lay_out(small, width - MARGIN);
    }
    if scene.1.bounds.width > width {
        scene = lay_out(scene.1.levels.density, BARE_ROWS);
    }
    if scene.1.bounds.width > width && is_wide {
        scene = lay_out(Density::SMALLER, BARE_ROWS);
    }
    scene
}
