//! The outline of a tree that does not fit: a few rows around the active call.
//!
//! The *spine* is the active path, carried on downward while there are rows to fill. Each row
//! holds the children of one call. A move that is best, or leads to a marked call, has a card.

use std::ops::Range;

use super::{Content, Node, Outline, Span};
use crate::calls::format_path;
use crate::scene::Snapshot;
use crate::scene::snapshot::Progress;
use crate::scene::tree::Request;
use crate::scene::tree::density::Density;
use crate::scene::tree::labels::{ANCESTORS_FOLD, GAP_FOLD, Labels, siblings_fold};
use crate::scene::tree::values::best_move;

const ROWS_PER_CLICK: usize = 6;
const SIBLINGS_PER_CLICK: usize = 16;

pub(in crate::scene::tree) struct Focus<'a> {
    pub snapshot: &'a Snapshot<'a>,
    pub request: &'a Request,
    pub labels: &'a Labels<'a>,
    pub density: Density,
    pub span: &'a Span<'a>,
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
        let rows = |name| ROWS_PER_CLICK * self.opened.iter().filter(|fold| *fold == name).count();
        let span = self.span.opened(rows(ANCESTORS_FOLD), rows(GAP_FOLD));
        let root = self.snapshot.visit(&self.request.root);
        let mut nodes = vec![if span.top() > root.depth {
            let above = self.snapshot.frame(span.top() - 1);
            let content = Content::Ancestors(span.top() - root.depth);
            Node { content, ..Node::root(above, &self.snapshot.position.path()) }
        } else {
            Node::root(root, &self.request.root)
        }];
        let mut level = 0..1;
        while !level.is_empty() {
            let depth = nodes[level.start].depth();
            // A level is folded for all of its branches or for none, as it has one mover.
            let is_closed = !nodes[level.clone()].iter().any(|node| self.was_opened(node));
            let gap = span.gap_below(depth).filter(|_| is_closed);
            for index in level.clone() {
                let node = &nodes[index];
                if node.is_siblings() || depth >= span.deepest {
                    continue;
                }
                let was_opened = self.was_opened(node);
                if let Some(levels) = gap {
                    nodes.extend(self.gap(node, index, levels));
                } else if was_opened
                    || self.spine_goes_on(node)
                    || self.marked_moves(node).next().is_some()
                {
                    let is_in_window = node.is_spine && span.window.contains(&(depth + 1));
                    let row = self.row(node, index, was_opened || is_in_window);
                    nodes[index].unfold();
                    nodes.extend(row);
                }
            }
            level = level.end..nodes.len();
        }
        Outline { nodes, is_whole: false }
    }

    fn was_opened(&self, node: &Node) -> bool {
        !self.opened.is_empty()
            && !node.is_siblings()
            && self.opened.contains(&format_path(&node.path))
    }

    fn spine_goes_on(&self, caller: &Node) -> bool {
        caller.is_spine && caller.visit.depth + 1 < self.span.window.end
    }

    /// The chip for so many levels of the one branch that goes on from `caller`.
    fn gap(&self, caller: &Node, index: usize, levels: usize) -> Option<Node> {
        let follow = |node: &Node| {
            // A gap ends above the window, so there the spine is still the stack.
            let spine =
                self.snapshot.move_under_way(node.visit).filter(|_| self.spine_goes_on(node));
            let x = spine.or_else(|| self.marked_moves(node).next())?;
            let child = node.child(index, self.snapshot, x);
            Some(Node { is_spine: node.is_spine && child.visit.is_on_stack, ..child })
        };
        let last = (1..levels).try_fold(follow(caller)?, |node, _| follow(&node))?;
        Some(Node { content: Content::Gap(levels), lift: caller.lift + levels - 1, ..last })
    }

    /// The children of `caller` that have a card, with a chip for each stretch of the others.
    fn row(&self, caller: &Node, index: usize, fills_width: bool) -> Vec<Node> {
        let end = self.snapshot.tree.moves(caller.visit.call) + 1;
        let best = best_move(self.snapshot, self.request, caller.visit);
        // Before its first move, a call has a best one only in a figure with final values.
        let chosen =
            best.filter(|_| caller.visit.progress == Progress::Done || caller.visit.tried == 0);
        let under_way = self.snapshot.move_under_way(caller.visit);
        let pivot = under_way.or(chosen).unwrap_or(caller.visit.tried.max(1));

        let spine = caller.is_spine.then_some(pivot);
        let pinned: Vec<_> = self.marked_moves(caller).chain(best).chain(spine).collect();
        let page = if fills_width { self.page(caller, pivot, &pinned, end) } else { 0..0 };
        let path = format_path(if self.opened.is_empty() { &[] } else { &caller.path });
        // An opened card stays too: it may have had its place only while the cards were smaller.
        let reveal = |fold: &String| {
            let card = || opened_move(fold, &path).map(|x| x..x + 1);
            siblings_fold::parse(fold, &path).or_else(card)
        };
        let revealed: Vec<_> = self.opened.iter().filter_map(reveal).collect();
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
        self.span.marks.iter().filter_map(|path| path.strip_prefix(&*caller.path)?.first().copied())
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

/// The move from `caller` to the card that `fold` names, if that is one of its children.
fn opened_move(fold: &str, caller: &str) -> Option<usize> {
    let (above, x) = fold.rsplit_once('.').unwrap_or(("", fold));
    x.parse().ok().filter(|_| above == caller)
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
