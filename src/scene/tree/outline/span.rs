//! The depths that a folded tree draws: a window on the active call, and those of marked calls.

use std::iter::successors;
use std::ops::Range;

use crate::calls::{Source, StepKind};
use crate::scene::Snapshot;
use crate::scene::snapshot::Progress;
use crate::scene::tree::Request;

/// A gap's chip takes a level itself, so a shorter gap would save nothing.
const LEAST_GAP: usize = 2;

#[derive(Clone)]
pub(in crate::scene::tree) struct Span<'a> {
    /// The rows that fill the view's width.
    pub window: Range<usize>,
    /// The paths of the marked calls that may be drawn, as far as the run follows them.
    pub marks: Vec<&'a [usize]>,
    /// The other depths that must be drawn: where a mark is, and where its branch parts.
    pinned: Vec<usize>,
    /// Whether the depths between those are folded.
    has_gaps: bool,
    /// The first and the last depth that were asked for.
    shallowest: usize,
    pub deepest: usize,
}

impl<'a> Span<'a> {
    /// A row each for the active call, its caller and its children.
    pub const SHORT_WINDOW: usize = 3;

    /// A window of `rows`, which gives way if it and the marked calls span more than `most_rows`.
    pub fn new(snapshot: &Snapshot, request: &'a Request, rows: usize, most_rows: usize) -> Self {
        let Snapshot { tree, position } = snapshot;
        let (root, active) = (snapshot.visit(&request.root), position.path());
        let deepest = root.depth.saturating_add(request.depth.unwrap_or(usize::MAX));
        // Resting on the children's row keeps the view still while a call runs through its hits.
        let has_children = tree.moves(position.active()) > 0
            || (request.is_compared && position.active().source == Source::Cache);
        // That M drops shows only beside the caller's card.
        let drops_m = position.caller().is_some_and(|from| tree.drops_m(from, position.active()));
        let needs_caller = drops_m && position.kind == StepKind::Call && rows < Self::SHORT_WINDOW;
        let children_row = position.depth() + usize::from(has_children && !needs_caller);
        let wanted = if root.is_on_stack { children_row } else { 0 };
        let marks = marks(snapshot, request);
        let mut pinned = Vec::new();
        for path in &marks {
            let forks = marks.iter().copied().chain([&active[..]]).map(|other| fork(path, other));
            pinned.extend(forks.chain([path.len()]).map(|depth| depth.clamp(root.depth, deepest)));
        }
        let span = |rows: usize, has_gaps| {
            let end = wanted.max(root.depth + rows - 1).min(deepest) + 1;
            let (window, marks, pinned) =
                (end.saturating_sub(rows)..end, marks.clone(), pinned.clone());
            Self { window, marks, pinned, has_gaps, shallowest: root.depth, deepest }
        };
        // The caller's row goes last, and only if that brings the marks into view.
        let short = rows.min(Self::SHORT_WINDOW);
        let shortest = Self::SHORT_WINDOW - 1;
        // Failing that, the forks above the first mark are left to run out of view.
        let first_mark = marks.iter().map(|path| path.len()).fold(wanted, usize::min);
        let choices = [
            (rows, false, 0),
            (short, true, 0),
            (shortest, true, 0),
            (short, true, first_mark),
            (shortest, true, first_mark),
        ];
        let fitting = choices.into_iter().find_map(|(window, has_gaps, from)| {
            Some(span(window, has_gaps)).filter(|span| span.levels(from) <= most_rows.max(rows))
        });
        fitting.unwrap_or_else(|| span(short, true))
    }

    /// With so many more rows above its top, and so many taken from the foot of each gap.
    pub fn opened(&self, above: usize, in_gaps: usize) -> Self {
        let (mut span, top) = (self.clone(), self.top());
        let raised = |depth: usize| match depth <= top {
            true => depth.saturating_sub(above),
            false => depth.saturating_sub(in_gaps).max(top),
        };
        span.window.start = raised(self.window.start);
        span.pinned.extend(self.pinned.iter().flat_map(|&depth| raised(depth)..depth));
        span
    }

    pub fn top(&self) -> usize {
        self.pinned.iter().copied().fold(self.window.start, usize::min).max(self.shallowest)
    }

    /// How many depths under this one are folded into a gap.
    pub fn gap_below(&self, depth: usize) -> Option<usize> {
        let next = self.drawn_below(depth).filter(|_| self.has_gaps)?;
        Some(next - depth - 1).filter(|&levels| levels >= LEAST_GAP)
    }

    fn drawn_below(&self, depth: usize) -> Option<usize> {
        self.pinned.iter().copied().chain(self.window.clone()).filter(|&other| other > depth).min()
    }

    /// How many levels it takes from this depth down, with one for each gap.
    fn levels(&self, from: usize) -> usize {
        let next = |&depth: &usize| {
            self.drawn_below(depth).map(|_| depth + self.gap_below(depth).unwrap_or(1))
        };
        successors(Some(self.top().max(from)), next).count()
    }
}

fn marks<'a>(snapshot: &Snapshot, request: &'a Request) -> Vec<&'a [usize]> {
    let drawn = |path: &'a Vec<usize>| {
        let visit = snapshot.visit(path);
        let is_hidden = request.hidden.future && visit.progress == Progress::Future;
        (path.starts_with(&request.root) && !is_hidden).then(|| &path[..visit.depth])
    };
    request.marked.iter().chain(&request.exposed).filter_map(drawn).collect()
}

/// The depth at which `path` leaves `other`, or else ends.
fn fork(path: &[usize], other: &[usize]) -> usize {
    let shared = path.iter().zip(other).take_while(|(a, b)| a == b).count();
    path.len().min(shared + 1)
}
