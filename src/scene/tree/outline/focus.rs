//! The outline of a tree that does not fit: a few rows around the active call.
//!
//! The *spine* is the active path, carried on downward while there are rows to fill. Each row
//! holds the children of one call. A move that is best, or leads to a marked call, has a card.

use std::ops::Range;

use super::{Content, Node, Outline};
use crate::calls::format_path;
use crate::scene::Snapshot;
use crate::scene::snapshot::Progress;
use crate::scene::tree::Request;
use crate::scene::tree::density::Density;
use crate::scene::tree::labels::{ANCESTORS_FOLD, Labels, siblings_fold};
use crate::scene::tree::values::best_move;

const ROWS_PER_CLICK: usize = 6;
const SIBLINGS_PER_CLICK: usize = 16;

pub(in crate::scene::tree) struct Focus<'a> {
    pub snapshot: &'a Snapshot<'a>,
    pub request: &'a Request,
    pub labels: &'a Labels<'a>,
    pub density: Density,
    pub rows: usize,
    /// The width that one row may fill.
    pub room: f32,
    pub opened: &'a [String],
}

impl Focus<'_> {
    /// Past `most` nodes, the oldest opened folds close again.
    pub fn outline(mut self, most: usize) -> Outline {
        loop {
            let outline = self.with_all_opened();
            match self.opened {
                [_, newer @ ..] if outline.nodes.len() > most => self.opened = newer,
                _ => return outline,
            }
        }
    }

    fn with_all_opened(&self) -> Outline {
        let Snapshot { tree, position } = self.snapshot;
        let (root, active) = (self.snapshot.visit(&self.request.root), position.path());
        let deepest = root.depth.saturating_add(self.request.depth.unwrap_or(usize::MAX));
        // Resting on the children's row keeps the view still while a call runs through its hits.
        let children_row = position.depth() + tree.moves(position.active()).min(1);
        let wanted = if root.is_on_stack { children_row } else { 0 };
        let bottom = wanted.max(root.depth + self.rows - 1).min(deepest);
        let clicks = self.opened.iter().filter(|fold| *fold == ANCESTORS_FOLD).count();
        let window = (bottom + 1).saturating_sub(self.rows + clicks * ROWS_PER_CLICK);
        let branches = self.request.marked.iter().map(|marked| {
            let shared = marked.iter().zip(&active).take_while(|(a, b)| a == b).count();
            marked.len().min(shared + 1)
        });
        let top = branches.fold(window, usize::min);

        let mut nodes = vec![if top > root.depth {
            let above = Node::root(self.snapshot.frame(top - 1), &active);
            Node { content: Content::Ancestors(top - root.depth), ..above }
        } else {
            Node::root(root, &self.request.root)
        }];
        let mut index = 0;
        while let Some(node) = nodes.get(index) {
            let (level, has_row) =
                (node.level(), !matches!(node.content, Content::Siblings { .. }));
            let is_spine = node.is_spine && level < bottom;
            let was_opened =
                !self.opened.is_empty() && self.opened.contains(&format_path(&node.path));
            let is_needed = is_spine || was_opened || self.marked_moves(node).next().is_some();
            if has_row && level < deepest && is_needed {
                let row = self.row(node, index, was_opened || (is_spine && level + 1 >= window));
                nodes[index].unfold();
                nodes.extend(row);
            }
            index += 1;
        }
        Outline { nodes, is_whole: false }
    }

    /// The children of `caller` that have a card, with a chip for each gap.
    fn row(&self, caller: &Node, index: usize, fills_width: bool) -> Vec<Node> {
        let end = self.snapshot.tree.moves(caller.visit.call) + 1;
        let best = best_move(self.snapshot, self.request, caller.visit);
        let chosen = best.filter(|_| caller.visit.progress == Progress::Done);
        let under_way = self.snapshot.move_under_way(caller.visit);
        let pivot = under_way.or(chosen).unwrap_or(caller.visit.tried.max(1));

        let spine = caller.is_spine.then_some(pivot);
        let pinned: Vec<_> = self.marked_moves(caller).chain(best).chain(spine).collect();
        let page = if fills_width { self.page(caller, pivot, &pinned, end) } else { 0..0 };
        let path = format_path(if self.opened.is_empty() { &[] } else { &caller.path });
        let revealed: Vec<_> =
            self.opened.iter().filter_map(|fold| siblings_fold::parse(fold, &path)).collect();
        let has_card = |x: &usize| {
            page.contains(x) || pinned.contains(x) || revealed.iter().any(|moves| moves.contains(x))
        };
        let node = |moves: Range<usize>| match has_card(&moves.start) {
            true => Node {
                is_spine: spine == Some(moves.start),
                ..caller.child(index, self.snapshot, moves.start)
            },
            false => caller.chip(index, nearest(&moves, pivot), moves),
        };
        stretches(end, &has_card).into_iter().map(node).collect()
    }

    /// The moves from `caller` on the way to marked calls.
    fn marked_moves(&self, caller: &Node) -> impl Iterator<Item = usize> {
        let moves = 1..self.snapshot.tree.moves(caller.visit.call) + 1;
        let below = self.request.marked.iter().filter_map(|path| path.strip_prefix(&*caller.path));
        below.filter_map(move |rest| rest.first().copied().filter(|x| moves.contains(x)))
    }

    /// A long row is cut into fixed pages, so its cards stay put while the search crosses one.
    fn page(&self, caller: &Node, pivot: usize, pinned: &[usize], end: usize) -> Range<usize> {
        let slot = self.labels.slot(caller.visit.call);
        let chip = self.labels.chip_width(caller.visit.call) + self.density.gap;
        let fits = |page: &Range<usize>| {
            let has_card = |x: &usize| page.contains(x) || pinned.contains(x);
            let room = |moves: &Range<usize>| if has_card(&moves.start) { slot } else { chip };
            stretches(end, &has_card).iter().map(room).sum::<f32>() <= self.room
        };
        let pages = (1..(self.room / slot) as usize + 1).rev().map(|size| {
            let start = (pivot - 1) / size * size + 1;
            start.min(end.saturating_sub(size).max(1))..end.min(start + size)
        });
        pages.into_iter().find(fits).unwrap_or(pivot..pivot + 1)
    }
}

/// The moves from 1 up to `end`: alone if they have a card, and otherwise with their neighbours.
fn stretches(end: usize, has_card: &dyn Fn(&usize) -> bool) -> Vec<Range<usize>> {
    let (mut stretches, mut start) = (Vec::new(), 1);
    while start < end {
        let next = (start..end).find(has_card).unwrap_or(end).max(start + 1);
        stretches.push(start..next);
        start = next;
    }
    stretches
}

/// The few of `moves` nearest to `pivot`, which a click reveals.
fn nearest(moves: &Range<usize>, pivot: usize) -> Range<usize> {
    if moves.start > pivot {
        moves.start..moves.end.min(moves.start + SIBLINGS_PER_CLICK)
    } else {
        moves.end.saturating_sub(SIBLINGS_PER_CLICK).max(moves.start)..moves.end
    }
}
