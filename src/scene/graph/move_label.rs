//! Where a move's label goes, so that no other move seems to be the one that it names.

use super::Node;
use super::shapes::Link;
use crate::scene::tree::labels::pill_width;
use crate::scene::tree::shapes::{Pill, Rect};

const HEIGHT: f32 = 14.0;
/// Between a label and its card: clear of the ring if there is room, and else of the card.
const GAPS: [f32; 2] = [4.0, 2.0];

/// The longest of `texts` that has room: at the card that `links[own]` leads to, as in the tree,
/// or else on its own lane. Where neither is clear, the explanation alone names the move.
pub(super) fn label(
    texts: &[String],
    to: &Node,
    links: &[Link],
    own: usize,
    is_roomy: bool,
) -> Option<Pill> {
    let is_clear = |rect: Rect, but: Option<usize>| {
        let mut others = links.iter().enumerate().filter(|&(index, _)| Some(index) != but);
        !others.any(|(_, link)| boxes(link).any(|part| part.overlaps(rect)))
    };
    let around = |x, y| {
        let pill = move |text: &String| Pill {
            rect: Rect::around(x, y, pill_width(text), HEIGHT),
            text: text.clone(),
        };
        texts.iter().map(pill)
    };
    let fits_cell = |Pill { rect, .. }: &Pill| rect.width <= (to.rect.width + to.cell.width) / 2.0;
    let Link { from, to: (_, middle), lane: [(left, y), (right, _)], .. } = links[own];
    // A small card has no note below, so there the label keeps to its own move's side.
    let side = if !is_roomy && from.1 > middle { 1.0 } else { -1.0 };
    // A lane lies near the edge of a row, and there a label is clear of the cards.
    let edge = (y / to.cell.height).round() * to.cell.height;
    GAPS.into_iter()
        .map(|gap| to.rect.height / 2.0 + gap + HEIGHT / 2.0)
        .filter(|distance| 2.0 * distance + HEIGHT <= to.cell.height)
        .flat_map(|distance| around(to.rect.centre_x(), middle + side * distance))
        .find(|pill| fits_cell(pill) && is_clear(pill.rect, None))
        .or_else(|| around((left + right) / 2.0, edge).find(|pill| is_clear(pill.rect, Some(own))))
}

/// A link's lane, its turns at both ends, and its label.
fn boxes(link: &Link) -> impl Iterator<Item = Rect> {
    let [start, end] = link.lane;
    let lines = [((start.0, link.from.1), start), (start, end), (end, (end.0, link.to.1))];
    lines.map(|(a, b)| Rect::along(a, b)).into_iter().chain(link.label.as_ref().map(|it| it.rect))
}
