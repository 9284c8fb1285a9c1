//! The outline of a tree that does not fit: a few rows around the active call.
//!
//! The *spine* is the active path, carried on downward while there are rows to fill. Each row
//! holds the children of one call of the spine.

use std::ops::Range;

use super::{Content, Node, Outline};
use crate::calls::format_path;
use crate::scene::Snapshot;
use crate::scene::snapshot::{Progress, Visit};
use crate::scene::tree::Request;
use crate::scene::tree::labels::{ANCESTORS_FOLD, Sizes, siblings_fold};

const ROWS_PER_CLICK: usize = 6;
const SIBLINGS_PER_CLICK: usize = 16;

pub(in crate::scene::tree) struct Focus<'a> {
    pub snapshot: &'a Snapshot<'a>,
    pub request: &'a Request,
    pub sizes: &'a Sizes,
    pub rows: usize,
    pub opened: &'a [String],
}

impl Focus<'_> {
    pub fn outline(&self) -> Outline {
        let root = self.snapshot.visit(&self.request.root);
        let deepest = root.depth.saturating_add(self.request.depth.unwrap_or(usize::MAX));
        // Resting on the children's row keeps the view still while a call runs through its hits.
        let position = &self.snapshot.position;
        let children_row = position.depth() + self.snapshot.tree.moves(position.active()).min(1);
        let wanted = if root.is_on_stack { children_row } else { 0 };
        let bottom = wanted.max(root.depth + self.rows - 1).min(deepest);
        let clicks = self.opened.iter().filter(|fold| *fold == ANCESTORS_FOLD).count();
        let top = (bottom + 1).saturating_sub(self.rows + clicks * ROWS_PER_CLICK);

        let mut nodes = vec![if top > root.depth {
            let above = Node::root(self.snapshot.frame(top - 1), &position.path());
            Node { content: Content::Ancestors(top - root.depth), ..above }
        } else {
            Node::root(root, &self.request.root)
        }];
        let mut index = 0;
        while let Some(node) = nodes.get(index) {
            let fills_a_row = node.is_spine && node.level() < bottom;
            let was_opened = node.is_call()
                && node.level() < deepest
                && self.opened.contains(&format_path(&node.path));
            if fills_a_row || was_opened {
                let row = self.row(node, index);
                nodes[index].unfold();
                nodes.extend(row);
            }
            index += 1;
        }
        Outline { nodes, is_whole: false }
    }

    /// The children of `caller` that have room or were opened, with a chip for each gap.
    fn row(&self, caller: &Node, index: usize) -> Vec<Node> {
        let end = self.snapshot.tree.moves(caller.visit.call) + 1;
        let pivot = self.pivot(caller.visit);
        let mut shown = self.page(caller.visit, pivot, end);
        let chip = |moves: Range<usize>| {
            let reveals = if moves.start > pivot {
                moves.start..moves.end.min(moves.start + SIBLINGS_PER_CLICK)
            } else {
                moves.end.saturating_sub(SIBLINGS_PER_CLICK).max(moves.start)..moves.end
            };
            let content = Content::Siblings { moves, reveals };
            Node {
                parent: Some(index),
                visit: caller.visit,
                path: caller.path.clone(),
                content,
                is_spine: false,
            }
        };
        for revealed in self
            .opened
            .iter()
            .filter_map(|fold| siblings_fold::parse(fold, &format_path(&caller.path)))
        {
            if revealed.start <= shown.end && shown.start <= revealed.end {
                shown =
                    shown.start.min(revealed.start).max(1)..shown.end.max(revealed.end).min(end);
            }
        }
        let card = |x| Node {
            is_spine: caller.is_spine && x == pivot,
            ..caller.child(index, self.snapshot, x)
        };
        let before = (shown.start > 1).then(|| chip(1..shown.start));
        let after = (shown.end < end).then(|| chip(shown.end..end));
        before.into_iter().chain(shown.map(card)).chain(after).collect()
    }

    /// The move that matters most at this step.
    fn pivot(&self, visit: Visit) -> usize {
        let chosen = if visit.progress == Progress::Done {
            self.snapshot.tree.card(visit.call, visit.tried).best
        } else {
            None
        };
        self.snapshot.move_under_way(visit).or(chosen).unwrap_or(visit.tried.max(1))
    }

    /// A long row is cut into fixed pages, so its cards stay put while the search crosses one.
    fn page(&self, caller: Visit, pivot: usize, end: usize) -> Range<usize> {
        let slot = self.sizes.widest_child(self.snapshot.tree, caller.call);
        if (end - 1) as f32 * slot <= self.request.width {
            return 1..end;
        }
        let size = (((self.request.width - 2.0 * self.sizes.chip) / slot) as usize).max(1);
        let start = (pivot - 1) / size * size + 1;
        start..end.min(start + size)
    }
}
