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

use super::Moment;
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
    pub marked: Vec<String>,
    /// The `opens` of the folds that the user has opened, oldest first.
    pub opened: Vec<String>,
    /// A tree of up to this many calls is drawn whole even if it does not fit.
    pub whole_up_to: usize,
    /// Leaves out the calls to come, which would answer a quiz.
    pub hides_future: bool,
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

pub(crate) fn tree(moment: &Moment, request: &Request) -> Tree {
    let sizes = Sizes::new(moment.search, request.width);
    let (outline, layout) =
        whole(moment, request, &sizes).unwrap_or_else(|| folded(moment, request, &sizes));
    paint::paint(moment, request, &sizes, &outline, &layout)
}

/// Every call, in places that do not depend on the step.
fn whole(moment: &Moment, request: &Request, sizes: &Sizes) -> Option<(Outline, Layout)> {
    let root = moment.visit(&request.root);
    // The line of single piles is the longest, unless a hit cuts it short.
    let levels = (moment.search.rules.piles.len() - root.call.state.i)
        .min(request.depth.unwrap_or(usize::MAX))
        + 1;
    let could_fit = layout::levels_that_fit(request.height) >= levels || !root.call.is_first;
    let most = if could_fit { MOST_NODES } else { request.whole_up_to.min(MOST_NODES) };
    let outline = Outline::breadth_first(moment, &request.root, request.depth, most);
    if !outline.is_whole {
        return None;
    }
    let layout = Layout::whole(&outline, &sizes.footprints(moment, &outline), request);
    (layout.fits || outline.nodes.len() <= request.whole_up_to).then_some((outline, layout))
}

/// The active path and its neighbours. Past the most cards, the oldest opened folds close again.
fn folded(moment: &Moment, request: &Request, sizes: &Sizes) -> (Outline, Layout) {
    let rows = layout::rows_around_focus(request.height);
    let mut opened = request.opened.as_slice();
    loop {
        let outline = Focus { moment, request, sizes, rows, opened }.outline();
        match opened {
            [_, newer @ ..] if outline.nodes.len() > MOST_NODES => opened = newer,
            _ => {
                let layout =
                    Layout::focused(&outline, &sizes.footprints(moment, &outline), request, rows);
                return (outline, layout);
            }
        }
    }
}
