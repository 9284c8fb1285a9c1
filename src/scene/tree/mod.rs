//! The tree view: [`outline`] chooses the calls, [`layout`] places them, [`paint`] describes them.

pub(super) mod labels;
mod layout;
mod outline;
pub(crate) mod overview;
mod paint;
pub(super) mod shapes;
#[cfg(test)]
mod tests;
pub(super) mod values;

pub(crate) use shapes::Tree;

use super::Snapshot;
use labels::Sizes;
use layout::Layout;
use outline::{Focus, Outline};

/// The most cards and chips in a scene, whatever the size of the run.
const MOST_NODES: usize = 480;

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
    /// The `opens` of the folds that the user has opened, oldest first.
    pub opened: Vec<String>,
    /// A tree of up to this many calls is drawn whole even if it does not fit.
    pub whole_up_to: usize,
    /// Leaves out the calls to come, which would answer a quiz.
    pub hides_future: bool,
    /// Wrong code has no best line to trace.
    pub is_wrong_code: bool,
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
    let sizes = Sizes::new(snapshot.tree, request.width);
    let (outline, layout) =
        whole(snapshot, request, &sizes).unwrap_or_else(|| folded(snapshot, request, &sizes));
    paint::paint(snapshot, request, &sizes, &outline, &layout)
}

/// Every call, in places that do not depend on the step.
fn whole(snapshot: &Snapshot, request: &Request, sizes: &Sizes) -> Option<(Outline, Layout)> {
    let calls = snapshot.tree.calls(snapshot.visit(&request.root).call);
    if request.depth.is_none() && calls > MOST_NODES.into() {
        return None;
    }
    let outline = Outline::breadth_first(snapshot, &request.root, request.depth, MOST_NODES);
    if !outline.is_whole {
        return None;
    }
    let layout = Layout::whole(&outline, &sizes.footprints(snapshot, &outline), request);
    (layout.fits || outline.nodes.len() <= request.whole_up_to).then_some((outline, layout))
}

/// The active path and its neighbours. Past the most cards, the oldest opened folds close again.
fn folded(snapshot: &Snapshot, request: &Request, sizes: &Sizes) -> (Outline, Layout) {
    let rows = layout::rows_around_focus(request.height);
    let mut opened = request.opened.as_slice();
    loop {
        let outline = Focus { snapshot, request, sizes, rows, opened }.outline();
        match opened {
            [_, newer @ ..] if outline.nodes.len() > MOST_NODES => opened = newer,
            _ => {
                let layout =
                    Layout::focused(&outline, &sizes.footprints(snapshot, &outline), request, rows);
                return (outline, layout);
            }
        }
    }
}
