//! The tree view: [`outline`] chooses the calls, [`layout`] places them, [`paint`] describes them.

mod arrow;
mod density;
mod folded;
pub(super) mod labels;
mod layout;
mod outline;
pub(crate) mod overview;
mod paint;
pub(crate) mod shapes;
#[cfg(test)]
mod tests;
mod tidy;
pub(super) mod values;

pub(crate) use shapes::Tree;

use super::Snapshot;
use crate::narration::Hidden;
use density::{Density, Levels};
use folded::folded;
use labels::Labels;
use layout::{AIRY_PITCH, Layout};
use outline::Outline;
use paint::Painter;

/// The most cards and chips in a scene, whatever the size of the run.
const MOST_NODES: usize = 480;
/// A larger tree is easier to read folded than whole in small cards.
const MOST_SMALL_CARDS: usize = 32;

/// What to draw, and the room there is for it.
#[derive(Clone, Default)]
pub(crate) struct Request {
    pub width: f32,
    pub height: f32,
    /// The path to draw from.
    pub root: Vec<usize>,
    /// The levels to draw below `root`.
    pub depth: Option<usize>,
    pub values: Values,
    /// The paths of the calls to mark.
    pub marked: Vec<Vec<usize>>,
    /// Words to put under the first few of them, in place of all other notes.
    pub tags: Vec<String>,
    /// The path of the call that the user points at.
    pub pointed: Option<Vec<usize>>,
    /// The path of a call that gets a card as a marked one does, but no mark.
    pub exposed: Option<Vec<usize>>,
    /// The `opens` of the folds that the user has opened, oldest first.
    pub opened: Vec<String>,
    /// A tree of up to this many calls is drawn whole even if it does not fit.
    pub whole_up_to: usize,
    /// Whether only the view's part of it shows at a time, unlike in a picture.
    pub is_panned: bool,
    pub hidden: Hidden,
    /// Beside brute force, a hit keeps the row of the calls that it skips, so both trees are level.
    pub is_compared: bool,
}

impl Request {
    /// A tree with no values shows how each line of play ends instead.
    pub fn is_bare(&self) -> bool {
        self.values == Values::From(usize::MAX)
    }
}

/// Which values the cards show.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Values {
    /// What is known at the step.
    #[default]
    Run,
    /// The results of this level and those below it.
    From(usize),
}

pub(crate) fn tree(snapshot: &Snapshot, request: &Request) -> Tree {
    let (outline, layout) = whole(snapshot, request).unwrap_or_else(|| folded(snapshot, request));
    let labels = Labels::new(snapshot.tree, request, layout.levels.density);
    Painter { snapshot, request, labels, outline: &outline, layout }.paint()
}

/// Every call, in places that do not depend on the step, and in the largest cards that fit.
fn whole(snapshot: &Snapshot, request: &Request) -> Option<(Outline, Layout)> {
    let calls = snapshot.tree.calls(snapshot.visit(&request.root).call);
    // A tag is a note, and a whole tree may have no room for notes.
    if (request.depth.is_none() && calls > MOST_NODES.into()) || !request.tags.is_empty() {
        return None;
    }
    let outline = Outline::breadth_first(snapshot, &request.root, request.depth, MOST_NODES);
    if !outline.is_whole {
        return None;
    }
    let count = outline.levels().count();
    let lay_out = |density, height| {
        let levels = Levels::whole(density, count, height);
        let footprints = Labels::new(snapshot.tree, request, density).footprints(&outline, &levels);
        Layout::whole(&outline, footprints, levels, request.width)
    };
    let densities = Density::ALL;
    let tried = if outline.nodes.len() <= MOST_SMALL_CARDS { densities.len() } else { 1 };
    let mut layouts =
        densities.into_iter().take(tried).map(|density| lay_out(density, request.height));
    let fitting = layouts.find(|layout| layout.fits(request));
    let overflowing = || {
        // A picture grows with its tree, so its levels need not be packed.
        let wanted = if request.is_panned { 0.0 } else { count as f32 * AIRY_PITCH };
        let layout = (outline.nodes.len() <= request.whole_up_to)
            .then(|| lay_out(Density::FULL, request.height.max(wanted)))?;
        Some(if layout.needs_panning(request) { layout.leaning(&outline) } else { layout })
    };
    let layout = fitting.or_else(overflowing)?;
    Some((outline, layout))
}
