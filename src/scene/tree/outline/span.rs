//! The depths that a folded tree draws: a window on the active call, and those of marked calls.

use std::ops::Range;

use crate::scene::Snapshot;
use crate::scene::tree::Request;

/// The active call, its caller and its children.
const LEAST_WINDOW: usize = 3;
/// A gap's chip takes a level itself, so a shorter gap would save nothing.
const LEAST_GAP: usize = 2;

#[derive(Clone)]
pub(in crate::scene::tree) struct Span {
    /// The rows that fill the view's width.
    pub window: Range<usize>,
    /// The depths of the marked calls, and those at which their branches part.
    marked: Vec<usize>,
    /// Whether the depths between those are folded.
    has_gaps: bool,
    /// The last depth that was asked for.
    pub deepest: usize,
}

impl Span {
    /// A window of `rows`, which gives way if it and the marked calls span more than `most_rows`.
    pub fn new(snapshot: &Snapshot, request: &Request, rows: usize, most_rows: usize) -> Self {
        let Snapshot { tree, position } = snapshot;
        let (root, active) = (snapshot.visit(&request.root), position.path());
        let deepest = root.depth.saturating_add(request.depth.unwrap_or(usize::MAX));
        // Resting on the children's row keeps the view still while a call runs through its hits.
        let children_row = position.depth() + tree.moves(position.active()).min(1);
        let wanted = if root.is_on_stack { children_row } else { 0 };
        let window = |rows: usize| {
            let end = wanted.max(root.depth + rows - 1).min(deepest) + 1;
            end.saturating_sub(rows)..end
        };
        let mut marked = Vec::new();
        for path in request.marked.iter().filter(|path| path.starts_with(&request.root)) {
            for other in request.marked.iter().chain([&active]) {
                let shared = path.iter().zip(other).take_while(|(a, b)| a == b).count();
                marked.push(path.len().min(shared + 1).clamp(root.depth, deepest));
            }
        }
        let whole = Self { window: window(rows), marked, has_gaps: false, deepest };
        let end = whole.marked.iter().fold(whole.window.end, |end, depth| end.max(depth + 1));
        if end - whole.top().max(root.depth) <= most_rows.max(rows) {
            return whole;
        }
        Self { window: window(rows.min(LEAST_WINDOW)), has_gaps: true, ..whole }
    }

    /// With so many more rows above each of its parts.
    pub fn raised(&self, rows: usize) -> Self {
        let mut span = self.clone();
        span.window.start = self.window.start.saturating_sub(rows);
        span.marked.extend(self.marked.iter().flat_map(|&depth| depth.saturating_sub(rows)..depth));
        span
    }

    pub fn top(&self) -> usize {
        self.marked.iter().copied().fold(self.window.start, usize::min)
    }

    /// How many depths under this one are folded into a gap.
    pub fn gap_below(&self, depth: usize) -> Option<usize> {
        let drawn = self.marked.iter().copied().chain(self.window.clone());
        let next = drawn.filter(|&other| self.has_gaps && other > depth).min()?;
        Some(next - depth - 1).filter(|&levels| levels >= LEAST_GAP)
    }
}
