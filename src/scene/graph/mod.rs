//! The graph view: each state once, placed by i and M, with its repeats merged into links.
//!
//! [`grid`] places the states and folds the far ones into blocks, and [`links`] joins the rest.

mod axis;
mod grid;
mod links;
mod shapes;
#[cfg(test)]
mod tests;

pub(crate) use shapes::Graph;

use super::card::Card;
use super::snapshot::{Progress, Visit};
use super::tree::shapes::{Pill, Rect};
use super::tree::{Request, labels};
use super::{Snapshot, cache};
use crate::calls::{Call, Source, StepKind, format_path, parse_path};
use crate::game::State;
use crate::search::Search;
use crate::words::counted;
use axis::Track;
use grid::Grid;
use shapes::Block;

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
    fn holds(&self, search: &Search, call: Call) -> bool {
        let own = self.first.call;
        own.state().i == call.state().i
            && (own.source == Source::Base
                || search.rules.key(own.state()) == search.rules.key(call.state()))
    }
}

/// The grid opens around the last path of `request.opened`, or else around the active call.
pub(crate) fn graph(search: &Search, snapshot: &Snapshot, request: &Request) -> Graph {
    let looked_at = request.opened.last().and_then(|path| parse_path(path).ok());
    let subject = looked_at.as_ref().and_then(|path| search.tree().follow(path).pop());
    let foci = foci(search, &looked_at.unwrap_or_else(|| current_move(snapshot)));
    let grid = Grid::new(search, request, &foci);
    let leaf_row = if grid.is_whole() { grid.rows.len() / 2 } else { foci[0].0 };

    let (mut nodes, mut blocks) = (Vec::new(), Vec::new());
    for column in &grid.columns {
        for row in &grid.rows {
            if row.is_folded || column.is_folded {
                blocks.extend(block(search, snapshot, request, &grid, row, column));
            } else if column.indices.start < search.rules.piles.len()
                || row.indices.start == leaf_row
            {
                nodes.extend(node(search, snapshot, &grid, row, column));
            }
        }
    }
    let subject = subject.unwrap_or(snapshot.position.active());
    let focus = nodes.iter().find(|node| node.holds(search, subject));
    let moves = links::moves(search, snapshot, request, &nodes);
    let card = |node: &Node| {
        let repeats = moves.iter().filter(|each| each.is_repeat && std::ptr::eq(each.to, node));
        let hits = if grid.is_roomy && search.uses_cache() { repeats.count() } else { 0 };
        card(search, snapshot, request, node, hits)
    };
    let is_shown = |node: &&Node| !request.hides_future || node.first.progress != Progress::Future;
    Graph {
        cards: nodes.iter().filter(is_shown).map(card).collect(),
        blocks,
        links: focus
            .map_or(Vec::new(), |focus| links::links(snapshot, &moves, focus, grid.is_roomy)),
        rows: grid.rows.iter().map(|row| grid.row_heading(row)).collect(),
        columns: grid.columns.iter().map(|column| grid.column_heading(column)).collect(),
        bounds: grid.bounds(),
        focus: focus.map_or(grid.bounds(), |node| node.rect),
        is_whole: grid.is_whole(),
    }
}

/// The path of the move that the step is about: an update is about the one that it weighs.
fn current_move(Snapshot { position, .. }: &Snapshot) -> Vec<usize> {
    let mut path = position.path();
    path.extend((position.kind == StepKind::Update).then_some(position.tried));
    path
}

/// The places of the call at `path` and of its caller.
fn foci(search: &Search, path: &[usize]) -> [(usize, usize); 2] {
    let stack = search.tree().follow(path);
    [1, 2].map(|up| {
        let depth = stack.len().saturating_sub(up);
        (cache::place(search, &path[..depth]).0, stack[depth].state().i)
    })
}

fn node(
    search: &Search,
    snapshot: &Snapshot,
    grid: &Grid,
    row: &Track,
    column: &Track,
) -> Option<Node> {
    let i = column.indices.start;
    let is_leaf = i == search.rules.piles.len();
    // The search first runs out of piles by taking one at a time.
    let path = match is_leaf {
        true => vec![1; i],
        false => search.first_path(cache::key(search, row.indices.start, i))?,
    };
    let first = Some(snapshot.visit(&path)).filter(|visit| visit.call.state().i == i)?;
    let cell = Rect::around(column.centre, row.centre, column.size, row.size);
    let mut node = Node { first, shown: first, path, rect: grid.card(row, column, is_leaf), cell };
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
    // A hit finds the value on the card, so the card keeps it.
    let valued = if shown.source == Source::Cache { &first } else { &shown };
    Card {
        value: valued.value.clone(),
        is_pending: valued.is_pending,
        note,
        is_stored: first.is_stored,
        is_marked: request.marked.iter().any(is_marked),
        ..shown
    }
}

fn block(
    search: &Search,
    snapshot: &Snapshot,
    request: &Request,
    grid: &Grid,
    row: &Track,
    column: &Track,
) -> Option<Block> {
    let now = search.cached_step(&snapshot.position);
    let (mut states, mut solved, mut first) = (0, 0, None);
    for row in row.indices.clone() {
        let row_key = cache::key(search, row, 0);
        for i in column.indices.clone() {
            let key = State { i, ..row_key };
            let Some(entry) = search.entry(key) else { continue };
            if !request.hides_future || entry.call_step <= now {
                states += 1;
                solved += u32::from(entry.stored.is_some_and(|(step, _)| step <= now));
                first = first.or(Some(key));
            }
        }
    }
    let opens = format_path(&search.first_path(first?)?);
    Some(Block { opens, rect: grid.block(row, column), states, solved })
}
