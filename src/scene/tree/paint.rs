//! Turns placed nodes into cards, chips, edges and arrows.

use super::labels::{self, ANCESTORS_FOLD, LEAF_SIZE, Sizes, pill_width, siblings_fold};
use super::layout::{ANCESTORS_RISE, Layout};
use super::outline::{Content, Node, Outline};
use super::shapes::{Arrow, Band, Card, Chip, Edge, Pill, Rect, Tone, Tree};
use super::values::{best_line, best_move, value};
use super::{Request, Values};
use crate::game::State;
use crate::scene::Moment;
use crate::scene::moment::{Progress, Visit};
use crate::search::{Source, format_path};

const PILL_HEIGHT: f32 = 16.0;

pub(super) fn paint(
    moment: &Moment,
    request: &Request,
    sizes: &Sizes,
    outline: &Outline,
    layout: &Layout,
) -> Tree {
    let painter =
        Painter { moment, request, sizes, outline, layout, best_line: best_line(moment, request) };
    let mut order = outline.depth_first();
    order.retain(|&index| !(request.hides_future && is_future(&outline.nodes[index])));
    let nodes = || order.iter().map(|&index| (index, &outline.nodes[index]));
    let levels = outline.nodes[0].level()..outline.nodes[outline.nodes.len() - 1].level() + 1;
    let skipped_bands = usize::from(!outline.nodes[0].is_call());
    let band =
        |level| Band::new(&moment.search.rules, level, level as f32 * layout.pitch, layout.pitch);
    Tree {
        cards: nodes().filter_map(|(index, node)| painter.card(index, node)).collect(),
        chips: nodes().filter_map(|(index, node)| painter.chip(index, node)).collect(),
        edges: nodes().filter_map(|(index, node)| painter.edge(index, node)).collect(),
        arrows: nodes().filter_map(|(index, node)| painter.arrow(index, node)).collect(),
        bands: levels.skip(skipped_bands).map(band).collect(),
        bounds: layout.bounds,
        focus: painter.rect(outline.nearest(&format_path(&moment.position.path()))),
        is_whole: outline.is_whole,
        is_still: request.values != Values::Run
            && moment.position.depth() + moment.position.tried == 0,
    }
}

fn is_future(node: &Node) -> bool {
    match &node.content {
        Content::Siblings { moves, .. } => moves.start > node.visit.tried,
        _ => node.visit.progress == Progress::Future,
    }
}

struct Painter<'a> {
    moment: &'a Moment<'a>,
    request: &'a Request,
    sizes: &'a Sizes,
    outline: &'a Outline,
    layout: &'a Layout,
    best_line: Vec<State>,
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
        let (search, visit, rect) = (self.moment.search, node.visit, self.rect(index));
        let Visit { call, depth, progress, .. } = visit;
        let is_ghost = self.is_ghost(node);
        let note = labels::note(search, call, is_unfolded).filter(|_| !is_ghost);
        let levels_drawn = depth - self.request.root.len().min(depth);
        Some(Card {
            path: node.path.clone(),
            rect,
            level: depth,
            player: call.state.player,
            i: call.state.i,
            m: call.state.m,
            progress,
            source: call.source,
            value: value(self.moment, self.request, visit),
            note: note.map(|text| pill(text, rect.centre_x(), rect.y + rect.height + 5.0)),
            is_ghost,
            is_active: self.moment.is_active(visit),
            is_stored: search.uses_cache() && call.is_first && progress == Progress::Done,
            is_repeat: !search.uses_cache() && call.is_repeat() && !is_ghost,
            is_marked: self.request.marked.contains(&node.path),
            is_folded: !is_unfolded
                && search.moves(call) > 0
                && self.request.depth != Some(levels_drawn),
        })
    }

    fn chip(&self, index: usize, node: &Node) -> Option<Chip> {
        let (opens, title, note) = match &node.content {
            Content::Call { .. } => return None,
            Content::Ancestors(count) => {
                (ANCESTORS_FOLD.to_owned(), labels::ancestors_title(*count), None)
            }
            Content::Siblings { moves, reveals } => (
                siblings_fold::name(&node.path, reveals),
                labels::siblings_title(moves),
                Some(self.sizes.siblings_note(self.moment.search, node.visit, moves)),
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
                (siblings_fold::name(&node.path, moves), moves.clone())
            }
            _ => (node.path.clone(), x..x + 1),
        };
        let tone = if self.is_ghost(node) {
            Tone::Ghost
        } else if self.request.values == Values::Run && node.is_call() && node.visit.is_on_stack {
            Tone::Stack
        } else if best_move(self.moment, self.request, caller)
            .is_some_and(|best| moves.contains(&best))
        {
            if self.is_on_best_line(parent) { Tone::Line } else { Tone::Best }
        } else {
            Tone::Plain
        };
        let label = (node.is_call() && tone != Tone::Ghost).then(|| {
            let text = labels::edge(self.moment.search, caller.call, node.visit.call);
            pill(text, to.centre_x(), to.y + to.height / 2.0 - self.layout.label_rise())
        });
        Some(Edge {
            key,
            from: (from.centre_x(), from.y + from.height),
            to: (to.centre_x(), to.y),
            mover: caller.call.state.player,
            tone,
            label,
        })
    }

    /// With the cache, the line carries on from a hit at its origin, so the state alone decides.
    fn is_on_best_line(&self, index: usize) -> bool {
        let nodes = &self.outline.nodes;
        if self.moment.search.uses_cache() {
            return self.best_line.contains(&nodes[index].visit.call.state);
        }
        let mut ancestors =
            std::iter::successors(Some(&nodes[index]), |node| Some(&nodes[node.parent?]));
        ancestors.all(|node| self.best_line.get(node.visit.depth) == Some(&node.visit.call.state))
    }

    /// In a folded tree most origins are out of sight, so only the active hit points to its own.
    fn arrow(&self, index: usize, node: &Node) -> Option<Arrow> {
        let is_hit =
            node.is_call() && node.visit.call.source == Source::Cache && !self.is_ghost(node);
        if !is_hit || !(self.outline.is_whole || self.moment.is_active(node.visit)) {
            return None;
        }
        let origin = self.moment.search.origin(node.visit.call);
        let target = self.outline.nearest(&format_path(&origin));
        origin.starts_with(&self.request.root).then(|| Arrow {
            hit: node.path.clone(),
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
