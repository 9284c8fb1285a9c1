//! The graph view: each state once, placed by i and M, with its repeats merged into links.
//!
//! [`layout`] places the states, and [`links`] joins them along [`lanes`].

mod lanes;
mod layout;
mod links;
mod move_label;
mod shapes;
#[cfg(test)]
mod tests;

pub(crate) use shapes::Graph;

use super::card::Card;
use super::snapshot::{Progress, Visit};
use super::tree::shapes::{Pill, Rect};
use super::tree::{Request, labels};
use super::{Snapshot, cache};
use crate::calls::{Call, Source};
use crate::search::Search;
use crate::words::counted;
use layout::Layout;

/// A state in view. One node stands for all the states with no piles left.
struct Node {
    /// The first call of its key.
    first: Visit,
    /// Its call on the stack, or else the first one.
    shown: Visit,
    path: Vec<usize>,
    rect: Rect,
    /// Its row and column's whole room, gaps included.
    cell: Rect,
}

impl Node {
    /// Of its first call and the one shown, whose value and best move count. A hit finds the first's.
    fn valued<T>(&self, first: T, shown: T) -> T {
        if self.shown.call.source == Source::Cache { first } else { shown }
    }

    fn holds(&self, search: &Search, call: Call) -> bool {
        let own = self.first.call;
        own.state().i == call.state().i
            && (own.source == Source::Base
                || search.rules.key(own.state()) == search.rules.key(call.state()))
    }
}

/// `None` if the states do not all fit, or if the solution ends in states that take all.
pub(crate) fn graph(search: &Search, snapshot: &Snapshot, request: &Request) -> Option<Graph> {
    let layout = Layout::new(search, request).filter(|_| !search.rules.counts_for_mover())?;
    let (rows, piles) = (layout.rows.len(), layout.piles);
    let places =
        (0..piles).flat_map(|i| (0..rows).map(move |row| (row, i))).chain([(rows / 2, piles)]);
    let nodes: Vec<_> =
        places.filter_map(|(row, i)| node(search, snapshot, &layout, row, i)).collect();
    let pointed = request.pointed.as_ref().and_then(|path| search.tree().follow(path).pop());
    let subject = pointed.unwrap_or(snapshot.position.active());
    let focus = nodes.iter().find(|node| node.holds(search, subject));
    let (moves, lanes) = links::moves(search, snapshot, request, &nodes);
    let card = |node: &Node| {
        let repeats = moves.iter().filter(|each| each.is_repeat && std::ptr::eq(each.to, node));
        let hits = if layout.is_roomy && search.uses_cache() { repeats.count() } else { 0 };
        card(search, snapshot, request, node, hits)
    };
    let is_shown = |node: &&Node| !request.hidden.future || node.first.progress != Progress::Future;
    Some(Graph {
        cards: nodes.iter().filter(is_shown).map(card).collect(),
        links: focus.map_or(Vec::new(), |focus| {
            links::links(snapshot, &moves, &lanes, focus, layout.is_roomy)
        }),
        rows: (0..rows).map(|row| layout.row_heading(row)).collect(),
        columns: (0..piles + 1).map(|i| layout.column_heading(i)).collect(),
        bounds: layout.bounds(),
    })
}

fn node(
    search: &Search,
    snapshot: &Snapshot,
    layout: &Layout,
    row: usize,
    i: usize,
) -> Option<Node> {
    let is_leaf = i == search.rules.piles.len();
    // The search first runs out of piles by taking one at a time.
    let path = match is_leaf {
        true => vec![1; i],
        false => search.first_path(cache::Keys::of(search).at((row, i)))?,
    };
    let first = Some(snapshot.visit(&path)).filter(|visit| visit.call.state().i == i)?;
    let cell = layout.cell(row, i);
    let mut node = Node { first, shown: first, path, rect: layout.card(row, i), cell };
    if let Some(depth) = snapshot.position.stack.iter().position(|&call| node.holds(search, call)) {
        node.shown = snapshot.frame(depth);
        node.path = snapshot.position.path();
        node.path.truncate(depth);
    }
    Some(node)
}

fn card(search: &Search, snapshot: &Snapshot, request: &Request, node: &Node, hits: usize) -> Card {
    let Node { first, shown, rect, path, .. } = node;
    let is_marked = |path: &Vec<usize>| {
        search.tree().stack(path).is_ok_and(|stack| node.holds(search, stack[stack.len() - 1]))
    };
    let note = (hits > 0).then(|| counted(hits, "hit")).map(|text| {
        let (x, y) = (rect.centre_x(), rect.y + rect.height + 5.0);
        Pill { rect: Rect::around(x, y, labels::pill_width(&text), 16.0), text }
    });
    let [first, shown] =
        [first, shown].map(|&visit| Card::new(snapshot, request, visit, path, *rect));
    let valued = node.valued(&first, &shown);
    Card {
        value: valued.value.clone(),
        is_pending: valued.is_pending,
        note,
        // A small card leaves its i and M to the headings.
        label: if rect.height < 30.0 { String::new() } else { shown.label.clone() },
        is_stored: first.is_stored,
        is_marked: request.marked.iter().any(is_marked),
        ..shown
    }
}
