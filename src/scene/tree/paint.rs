//! Turns placed nodes into cards, chips, edges and arrows.

use super::labels::{self, ANCESTORS_FOLD, LEAF_SIZE, Sizes, pill_width, siblings_fold};
use super::layout::{ANCESTORS_RISE, Layout};
use super::outline::{Content, Node, Outline};
use super::shapes::{Arrow, Band, Chip, Edge, EdgeStyle, Pill, Rect, Tree};
use super::values::{BestLine, best_move};
use super::{Request, Values};
use crate::calls::{Source, format_path};
use crate::scene::Snapshot;
use crate::scene::card::Card;
use crate::scene::snapshot::Progress;

const PILL_HEIGHT: f32 = 16.0;

pub(super) fn paint(
    snapshot: &Snapshot,
    request: &Request,
    sizes: &Sizes,
    outline: &Outline,
    layout: &Layout,
) -> Tree {
    let painter = Painter {
        snapshot,
        request,
        sizes,
        outline,
        layout,
        best_line: BestLine::new(snapshot, request),
    };
    let mut order = outline.depth_first();
    order.retain(|&index| !(request.hides_future && is_future(&outline.nodes[index])));
    let nodes = || order.iter().map(|&index| (index, &outline.nodes[index]));
    let band = |level: std::ops::Range<usize>| {
        let node = outline.nodes[level].iter().find(|node| node.is_call())?;
        let (text, level) = (snapshot.tree.card(node.visit.call, 0), node.level());
        Some(Band::new(&text, level, level as f32 * layout.pitch, layout.pitch))
    };
    Tree {
        cards: nodes().filter_map(|(index, node)| painter.card(index, node)).collect(),
        chips: nodes().filter_map(|(index, node)| painter.chip(index, node)).collect(),
        edges: nodes().filter_map(|(index, node)| painter.edge(index, node)).collect(),
        arrows: nodes().filter_map(|(index, node)| painter.arrow(index, node)).collect(),
        bands: outline.levels().filter_map(band).collect(),
        bounds: layout.bounds,
        focus: painter.rect(outline.nearest(&snapshot.position.path())),
        is_whole: outline.is_whole,
        is_still: request.values != Values::Run
            && snapshot.position.depth() + snapshot.position.tried == 0,
    }
}

fn is_future(node: &Node) -> bool {
    match &node.content {
        Content::Siblings { moves, .. } => moves.start > node.visit.tried,
        _ => node.visit.progress == Progress::Future,
    }
}

struct Painter<'a> {
    snapshot: &'a Snapshot<'a>,
    request: &'a Request,
    sizes: &'a Sizes,
    outline: &'a Outline,
    layout: &'a Layout,
    best_line: BestLine,
}

impl Painter<'_> {
    fn rect(&self, index: usize) -> Rect {
        let node = &self.outline.nodes[index];
        let (x, y) = (self.layout.x[index], node.level() as f32 * self.layout.pitch);
        match node.content {
            Content::Call { .. } if node.visit.call.source == Source::Base => {
                Rect::around(x, y, LEAF_SIZE, LEAF_SIZE)
            }
            Content::Call { .. } => Rect::around(x, y, self.sizes.card, self.layout.card_height()),
            Content::Siblings { .. } => {
                Rect::around(x, y, self.sizes.chip_width(), self.layout.card_height())
            }
            Content::Ancestors(count) => {
                let width = pill_width(&labels::ancestors_title(count)) + 10.0;
                Rect::around(x, y + self.layout.pitch - ANCESTORS_RISE, width, 24.0)
            }
        }
    }

    fn is_ghost(&self, node: &Node) -> bool {
        self.request.values == Values::Run && is_future(node)
    }

    fn card(&self, index: usize, node: &Node) -> Option<Card> {
        let Content::Call { is_unfolded } = node.content else { return None };
        let (tree, visit, rect) = (self.snapshot.tree, node.visit, self.rect(index));
        let card = Card::new(self.snapshot, self.request, visit, &node.path, rect);
        let note = labels::note(tree, visit.call, is_unfolded).filter(|_| !card.is_ghost);
        let levels_drawn = visit.depth.saturating_sub(self.request.root.len());
        Some(Card {
            note: note.map(|text| pill(text, rect.centre_x(), rect.y + rect.height + 5.0)),
            is_folded: !is_unfolded
                && tree.moves(visit.call) > 0
                && self.request.depth != Some(levels_drawn),
            ..card
        })
    }

    fn chip(&self, index: usize, node: &Node) -> Option<Chip> {
        let (opens, title, note) = match &node.content {
            Content::Call { .. } => return None,
            Content::Ancestors(count) => {
                (ANCESTORS_FOLD.to_owned(), labels::ancestors_title(*count), None)
            }
            Content::Siblings { moves, reveals } => (
                siblings_fold::name(&format_path(&node.path), reveals),
                labels::siblings_title(moves),
                Some(self.sizes.siblings_note(self.snapshot.tree, node.visit, moves)),
            ),
        };
        let (note, is_hits) = note.unzip();
        Some(Chip {
            opens,
            rect: self.rect(index),
            title,
            note,
            is_hits: is_hits == Some(true),
            is_ghost: self.is_ghost(node),
        })
    }

    fn edge(&self, index: usize, node: &Node) -> Option<Edge> {
        let parent = node.parent?;
        let (caller, from, to) =
            (self.outline.nodes[parent].visit, self.rect(parent), self.rect(index));
        let x = node.visit.call.x;
        let (key, moves) = match &node.content {
            Content::Siblings { moves, .. } => {
                (siblings_fold::name(&format_path(&node.path), moves), moves.clone())
            }
            _ => (format_path(&node.path), x..x + 1),
        };
        let style = if self.is_ghost(node) {
            EdgeStyle::Ghost
        } else if self.request.values == Values::Run && node.is_call() && node.visit.is_on_stack {
            EdgeStyle::Stack
        } else if best_move(self.snapshot, self.request, caller)
            .is_some_and(|best| moves.contains(&best))
        {
            if self.best_line.contains(&self.outline.nodes[parent].path) {
                EdgeStyle::Line
            } else {
                EdgeStyle::Best
            }
        } else {
            EdgeStyle::Plain
        };
        let label = (node.is_call() && style != EdgeStyle::Ghost).then(|| {
            let text = self.snapshot.tree.edge(caller.call, node.visit.call).concat();
            pill(text, to.centre_x(), to.y + to.height / 2.0 - self.layout.label_rise())
        });
        Some(Edge {
            key,
            from: (from.centre_x(), from.y + from.height),
            to: (to.centre_x(), to.y),
            mover: self.snapshot.tree.card(caller.call, 0).player,
            style,
            label,
        })
    }

    /// In a folded tree most origins are out of sight, so only the active hit points to its own.
    fn arrow(&self, index: usize, node: &Node) -> Option<Arrow> {
        let is_hit =
            node.is_call() && node.visit.call.source == Source::Cache && !self.is_ghost(node);
        if !is_hit || !(self.outline.is_whole || self.snapshot.is_active(node.visit)) {
            return None;
        }
        let origin = self.snapshot.tree.origin(node.visit.call);
        let target = self.outline.nearest(&origin);
        origin.starts_with(&self.request.root).then(|| Arrow {
            hit: format_path(&node.path),
            from: self.rect(index),
            to: self.rect(self.chip_holding(target, &origin).unwrap_or(target)),
        })
    }

    /// The chip under `caller` into which the next move of `path` is folded.
    fn chip_holding(&self, caller: usize, path: &[usize]) -> Option<usize> {
        self.outline.nodes.iter().position(|node| match &node.content {
            Content::Siblings { moves, .. }
                if node.parent == Some(caller) && self.outline.nodes[caller].is_call() =>
            {
                path.get(node.visit.depth).is_some_and(|x| moves.contains(x))
            }
            _ => false,
        })
    }
}

fn pill(text: String, x: f32, y: f32) -> Pill {
    Pill { rect: Rect::around(x, y, pill_width(&text), PILL_HEIGHT), text }
}
