//! Turns placed nodes into cards, chips, edges and arrows.

use super::density::{NOTE_DROP, NOTE_HEIGHT};
use super::labels::{self, ANCESTORS_FOLD, FOLD_MARK, GAP_FOLD, LEAF_SIZE, Labels, siblings_fold};
use super::layout::{AIRY_PITCH, ANCESTORS_CORRIDOR, ANCESTORS_HEIGHT, Layout};
use super::outline::{Content, Node, Outline};
use super::shapes::{Arrow, Band, Chip, Edge, EdgeStyle, FoldedOrigin, Pill, Rect, Tree};
use super::values::{BestLine, best_move, is_again};
use super::{Request, Values, arrow};
use crate::calls::{Source, Wording, format_path};
use crate::game::Player;
use crate::scene::Snapshot;
use crate::scene::card::Card;
use crate::scene::snapshot::Progress;
use crate::words::{decimal, grouped};

/// With more hits than this, their arrows would hide the tree, so only those in question, or
/// on the best line, have one.
const MOST_ARROWS: usize = 2;

pub(super) struct Painter<'a> {
    pub snapshot: &'a Snapshot<'a>,
    pub request: &'a Request,
    pub labels: Labels<'a>,
    pub outline: &'a Outline,
    pub layout: Layout,
}

#[derive(Clone, Copy)]
struct Caller {
    /// Its box, with its note.
    rect: Rect,
    mover: Player,
    best: Option<usize>,
    is_on_best_line: bool,
}

impl Painter<'_> {
    pub fn paint(&self) -> Tree {
        let Self { snapshot, request, outline, .. } = self;
        let shows_hit = |path: &[usize]| {
            outline.nodes.iter().any(|node| node.path == path && self.is_hit(node))
        };
        let best_line = BestLine::new(snapshot, request).cut_at_hidden_hit(&shows_hit);
        let mut order = outline.depth_first();
        // The top node stays, so that there is a tree even before the search has come to it.
        order.retain(|&index| {
            index == 0 || !(request.hidden.future && is_future(&outline.nodes[index]))
        });
        let arrows = self.arrows(&order, &best_line);
        // An arrow that comes up to its origin from below leaves room for a fold's mark at most.
        let note = |index| {
            let is_in_the_way = |arrow: &Arrow| arrow.ends_at_foot_of(self.rect(index));
            let note = self.note(index).or_else(|| self.break_in_line(index, &best_line, &arrows));
            if note.is_none() || !arrows.iter().any(is_in_the_way) {
                return note;
            }
            outline.children(index).is_empty().then(|| FOLD_MARK.to_owned())
        };
        // What a caller's edges share is worked out once.
        let mut callers = vec![None; outline.nodes.len()];
        for (index, _) in outline.families() {
            let Node { visit, path, .. } = &outline.nodes[index];
            callers[index] = Some(Caller {
                rect: self.with_note(index, note(index)),
                mover: snapshot.tree.card(visit.call, 0).player,
                best: best_move(snapshot, request, *visit),
                is_on_best_line: best_line.contains(path),
            });
        }
        let edge = |&index: &usize| self.edge(index, callers[outline.nodes[index].parent?]?);
        Tree {
            cards: order.iter().filter_map(|&index| self.card(index, note(index))).collect(),
            chips: order.iter().filter_map(|&index| self.chip(index)).collect(),
            edges: order.iter().filter_map(edge).collect(),
            arrows,
            folded_origin: self.folded_origin(),
            bands: self.bands(),
            bounds: self.layout.bounds,
            focus: self.rect(self.focus()),
            is_whole: outline.is_whole,
            is_still: self.is_still(),
        }
    }

    fn is_still(&self) -> bool {
        let position = &self.snapshot.position;
        self.request.values != Values::Run && position.depth() + position.tried == 0
    }

    /// With final values, only where the active call's callers may be out of view.
    fn shows_stack(&self) -> bool {
        self.request.values == Values::Run || self.layout.needs_panning(self.request)
    }

    /// The node to keep in view: the active call or, in a still figure, the first marked one.
    fn focus(&self) -> usize {
        let marked = self.request.marked.first().filter(|_| self.is_still());
        self.outline.nearest(marked.unwrap_or(&self.snapshot.position.path()))
    }

    fn rect(&self, index: usize) -> Rect {
        let (node, levels) = (&self.outline.nodes[index], &self.layout.levels);
        let (x, y, call) = (self.layout.x[index], levels.centre(node.level()), node.visit.call);
        match node.content {
            Content::Call { .. } if self.labels.is_round(call) && !self.request.is_bare() => {
                Rect::around(x, y, LEAF_SIZE, LEAF_SIZE)
            }
            Content::Call { .. } => {
                Rect::around(x, y, self.labels.card_width(call), levels.card_height)
            }
            Content::Siblings { .. } => {
                Rect::around(x, y, self.labels.chip_width(call), levels.card_height)
            }
            Content::Ancestors(count) => {
                let width = labels::levels_width(&labels::ancestors_title(count));
                let bottom = y + levels.pitch - levels.rise() - ANCESTORS_CORRIDOR;
                Rect::around(x, bottom - ANCESTORS_HEIGHT / 2.0, width, ANCESTORS_HEIGHT)
            }
            Content::Gap(count) => {
                let width = labels::levels_width(&labels::gap_title(count));
                Rect::around(x, y, width, ANCESTORS_HEIGHT)
            }
        }
    }

    fn with_note(&self, index: usize, note: Option<String>) -> Rect {
        let rect = self.rect(index);
        Rect { height: rect.height + note.map_or(0.0, |_| NOTE_DROP), ..rect }
    }

    fn is_ghost(&self, node: &Node) -> bool {
        self.request.values == Values::Run && is_future(node)
    }

    fn is_hit(&self, node: &Node) -> bool {
        is_cached(node) && is_again(self.request, node.visit)
    }

    /// Whether it is the active call, or one that the user points at.
    fn is_in_question(&self, index: usize) -> bool {
        let node = &self.outline.nodes[index];
        self.snapshot.is_active(node.visit) || self.request.pointed.as_ref() == Some(&node.path)
    }

    fn note(&self, index: usize) -> Option<String> {
        let node = &self.outline.nodes[index];
        if !node.is_call() || !self.layout.levels.has_notes || self.is_ghost(node) {
            return None;
        }
        // Among other notes, tags would not stand out.
        if !self.request.tags.is_empty() {
            let place = self.request.marked.iter().position(|path| *path == node.path)?;
            return self.request.tags.get(place).cloned();
        }
        let is_wanted = !is_cached(node) || (self.is_hit(node) && self.is_in_question(index));
        // Over a gap a card is folded too, but there the gap's chip says so.
        let leads_on = !self.outline.children(index).is_empty();
        is_wanted.then(|| self.labels.note(node.visit.call, leads_on)).flatten()
    }

    /// Where no arrow carries the best line on from a hit, the game would seem to end.
    fn break_in_line(&self, index: usize, line: &BestLine, arrows: &[Arrow]) -> Option<String> {
        let (node, levels) = (&self.outline.nodes[index], &self.layout.levels);
        let has_arrow = || arrows.iter().any(|arrow| arrow.hit == format_path(&node.path));
        let has_room = levels.has_notes && levels.density.is_full();
        (has_room && self.is_hit(node) && line.contains(&node.path) && !has_arrow())
            .then(|| "goes on".to_owned())
    }

    fn card(&self, index: usize, note: Option<String>) -> Option<Card> {
        let node = &self.outline.nodes[index];
        let Content::Call { is_unfolded } = node.content else { return None };
        let (visit, rect) = (node.visit, self.rect(index));
        let levels_drawn = visit.depth.saturating_sub(self.request.root.len());
        let note_top = rect.y + rect.height + NOTE_DROP - NOTE_HEIGHT;
        let card = Card::new(self.snapshot, self.request, visit, &node.path, rect);
        let is_end = self.request.is_bare() && visit.call.source == Source::Base;
        let is_cut = self.request.depth == Some(levels_drawn);
        // A screen reader does not get the edges.
        let after = node.parent.map_or(String::new(), |parent| {
            let caller = self.outline.nodes[parent].visit.call;
            format!(", after {}", self.snapshot.tree.edge(caller, visit.call, Wording::Plain))
        });
        Some(Card {
            description: card.description + &after,
            holds_active: is_cut && visit.is_on_stack && !card.is_active && !self.is_still(),
            scores: is_end.then(|| self.snapshot.tree.scores(&node.path)).flatten(),
            label: self.layout.levels.density.card_label(&card.label),
            note: note.map(|text| self.pill(text, rect.centre_x(), note_top, NOTE_HEIGHT)),
            is_folded: !is_unfolded && self.snapshot.tree.moves(visit.call) > 0 && !is_cut,
            ..card
        })
    }

    fn chip(&self, index: usize) -> Option<Chip> {
        let node = &self.outline.nodes[index];
        let (opens, title, note, is_hits) = match &node.content {
            Content::Call { .. } => return None,
            Content::Ancestors(count) => {
                (ANCESTORS_FOLD.to_owned(), labels::ancestors_title(*count), None, false)
            }
            Content::Gap(count) => (GAP_FOLD.to_owned(), labels::gap_title(*count), None, false),
            Content::Siblings { moves, reveals } => {
                let (title, note, is_hits) = self.labels.siblings(node.visit, moves);
                (siblings_fold::name(&format_path(&node.path), reveals), title, Some(note), is_hits)
            }
        };
        let (rect, is_ghost) = (self.rect(index), self.is_ghost(node));
        Some(Chip { opens, rect, title, note, is_hits, is_ghost })
    }

    fn edge(
        &self,
        index: usize,
        Caller { rect: from, mover, best, is_on_best_line }: Caller,
    ) -> Option<Edge> {
        let (node, levels) = (&self.outline.nodes[index], &self.layout.levels);
        let caller = &self.outline.nodes[node.parent?];
        let style = match () {
            _ if self.is_ghost(node) => EdgeStyle::Ghost,
            _ if node.is_siblings() => EdgeStyle::Plain,
            _ if node.visit.is_on_stack && self.shows_stack() => EdgeStyle::Stack,
            _ if !node.is_call() || best != Some(node.visit.call.x) => EdgeStyle::Plain,
            _ if is_on_best_line => EdgeStyle::Line,
            _ => EdgeStyle::Best,
        };
        let (to, label_top) = (self.rect(index), levels.centre(node.level()) - levels.rise());
        let label = (node.is_call() && style != EdgeStyle::Ghost).then(|| {
            let text = self.labels.edge(caller.visit.call, node.visit.call);
            self.pill(text, to.centre_x(), label_top, levels.density.label_height)
        });
        let start = (from.centre_x(), from.y + from.height);
        let corridor_top = match caller.content {
            Content::Ancestors(_) => start.1,
            _ => levels.centre(caller.level()) + levels.drop(),
        };
        Some(Edge {
            from: start,
            corridor: (corridor_top, label_top),
            to: (to.centre_x(), to.y),
            mover,
            style,
            label,
        })
    }

    /// A band runs from its cards down to the labels of their moves, so that a move lies on the
    /// colour of the player who makes it.
    fn bands(&self) -> Vec<Band> {
        let levels = &self.layout.levels;
        let rise = (levels.card_height + levels.density.label_gap) / 2.0;
        let callers = self
            .outline
            .levels()
            .filter_map(|level| self.outline.nodes[level].iter().find(|node| !node.is_siblings()));
        let band = |node: &Node| {
            let (text, centre) =
                (self.snapshot.tree.card(node.visit.call, 0), levels.centre(node.level()));
            let band = Band::new(&text, self.request, node.level(), centre, levels.pitch);
            // A chip of whole levels stands for both players, and only its last moves are drawn.
            let title = if node.is_call() { band.title } else { String::new() };
            Band { y: centre - rise, title, ..band }
        };
        callers.map(band).collect()
    }

    /// The node of the call that stored the value of `hit`, if it has one.
    fn origin(&self, hit: &Node) -> Option<usize> {
        let origin = self.snapshot.tree.origin(hit.visit.call);
        self.outline.nodes.iter().position(|node| node.is_call() && node.path == origin)
    }

    fn arrows(&self, shown: &[usize], best_line: &BestLine) -> Vec<Arrow> {
        let nodes = &self.outline.nodes;
        let has_few = self.outline.is_whole
            && self.layout.levels.density.is_full()
            && nodes.iter().filter(|node| is_cached(node)).count() <= MOST_ARROWS;
        let arrow = |&hit: &usize| {
            let node = &nodes[hit];
            let is_in_question = self.is_in_question(hit);
            let is_leap = best_line.leaps_from(&node.path);
            if !is_in_question && !has_few && !is_leap {
                return None;
            }
            let origin = self.origin(node)?;
            let (from, to) = (self.with_note(hit, self.note(hit)), self.rect(origin));
            let points = arrow::route(self.outline, &self.layout, (hit, from), (origin, to));
            // In a low corridor a bent one would merge with the edges, the thick best line most of all.
            let is_clear = points.len() == 2 || self.layout.levels.pitch >= AIRY_PITCH;
            let (hit, is_faint) = (format_path(&node.path), !is_in_question && !is_leap);
            (is_in_question || is_clear).then_some(Arrow { hit, points, is_faint })
        };
        shown.iter().filter(|&&index| self.is_hit(&nodes[index])).filter_map(arrow).collect()
    }

    fn folded_origin(&self) -> Option<FoldedOrigin> {
        let (tree, nodes) = (self.snapshot.tree, &self.outline.nodes);
        let hit =
            nodes.iter().find(|node| node.is_call() && self.snapshot.is_active(node.visit))?;
        if !self.is_hit(hit) || self.origin(hit).is_some() {
            return None;
        }
        let origin = tree.origin(hit.visit.call);
        // Not rounded: a run with the cache has under 10⁹ steps, and a reader may type this one.
        let step = grouped(decimal(&tree.index_of(&tree.end_of(tree.follow(&origin)))));
        // A phone has room for so many digits only with fewer words.
        let text = format!("{} step {step}", if step.len() > 7 { "From" } else { "Computed at" });
        Some(FoldedOrigin { path: format_path(&origin), text })
    }

    fn pill(&self, text: String, x: f32, top: f32, height: f32) -> Pill {
        Pill {
            rect: Rect::around(x, top + height / 2.0, self.labels.pill_width(&text), height),
            text,
        }
    }
}

fn is_cached(node: &Node) -> bool {
    node.is_call() && node.visit.call.source == Source::Cache
}

fn is_future(node: &Node) -> bool {
    match &node.content {
        Content::Siblings { moves, .. } => moves.start > node.visit.tried,
        _ => node.visit.progress == Progress::Future,
    }
}
