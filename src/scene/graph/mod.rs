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

use super::moment::{Progress, Visit};
use super::tree::shapes::{Card, Pill, Rect};
use super::tree::{Request, Values, labels, values};
use super::{Moment, cache};
use crate::game::State;
use crate::search::{Call, Search, Source, StepKind, format_path, parse_path};
use crate::words::counted;
use axis::Span;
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
        own.state.i == call.state.i
            && (own.source == Source::Base
                || search.rules.key(own.state) == search.rules.key(call.state))
    }
}

/// The grid opens around the last path of `request.opened`, or else around the active call.
pub(crate) fn graph(moment: &Moment, request: &Request) -> Graph {
    let search = moment.search;
    let looked_at = request.opened.last().and_then(|path| parse_path(path).ok());
    let subject = looked_at.as_ref().and_then(|path| search.follow(path).pop());
    let foci = foci(search, &looked_at.unwrap_or_else(|| current_move(moment)));
    let grid = Grid::new(search, request, &foci);
    let leaf_row = if grid.is_whole() { grid.rows.len() / 2 } else { foci[0].0 };

    let (mut nodes, mut blocks) = (Vec::new(), Vec::new());
    for column in &grid.columns {
        for row in &grid.rows {
            if row.is_folded || column.is_folded {
                blocks.extend(block(moment, request, &grid, row, column));
            } else if column.indices.start < search.rules.piles.len()
                || row.indices.start == leaf_row
            {
                nodes.extend(node(moment, &grid, row, column));
            }
        }
    }
    let subject = subject.unwrap_or(moment.position.active());
    let focus = nodes.iter().find(|node| node.holds(search, subject));
    let moves = links::moves(moment, request, &nodes);
    let card = |node: &Node| {
        let repeats = moves.iter().filter(|each| each.is_repeat && std::ptr::eq(each.to, node));
        let hits = if grid.is_roomy && search.uses_cache() { repeats.count() } else { 0 };
        card(moment, request, node, hits)
    };
    let is_shown = |node: &&Node| !request.hides_future || node.first.progress != Progress::Future;
    Graph {
        cards: nodes.iter().filter(is_shown).map(card).collect(),
        blocks,
        links: focus.map_or(Vec::new(), |focus| links::links(moment, &moves, focus, grid.is_roomy)),
        rows: grid.rows.iter().map(|row| grid.row_heading(row)).collect(),
        columns: grid.columns.iter().map(|column| grid.column_heading(column)).collect(),
        bounds: grid.bounds(),
        focus: focus.map_or(grid.bounds(), |node| node.rect),
        is_whole: grid.is_whole(),
    }
}

/// The path of the move that the step is about: an update is about the one that it weighs.
fn current_move(Moment { position, .. }: &Moment) -> Vec<usize> {
    let mut path = position.path();
    path.extend((position.kind == StepKind::Update).then_some(position.tried));
    path
}

/// The places of the call at `path` and of its caller.
fn foci(search: &Search, path: &[usize]) -> [(usize, usize); 2] {
    let stack = search.follow(path);
    [1, 2].map(|up| {
        let depth = stack.len().saturating_sub(up);
        (cache::place(search, &path[..depth]).0, stack[depth].state.i)
    })
}

fn node(moment: &Moment, grid: &Grid, row: &Span, column: &Span) -> Option<Node> {
    let (search, i) = (moment.search, column.indices.start);
    let is_leaf = i == search.rules.piles.len();
    // The search first runs out of piles by taking one at a time.
    let path = match is_leaf {
        true => vec![1; i],
        false => search.first_path(cache::key(search, row.indices.start, i))?,
    };
    let first = Some(moment.visit(&path)).filter(|visit| visit.call.state.i == i)?;
    let cell = Rect::around(column.centre, row.centre, column.size, row.size);
    let mut node = Node { first, shown: first, path, rect: grid.card(row, column, is_leaf), cell };
    if let Some(depth) = moment.position.stack.iter().position(|&call| node.holds(search, call)) {
        node.shown = moment.frame(depth);
        node.path = moment.position.path();
        node.path.truncate(depth);
    }
    Some(node)
}

fn card(moment: &Moment, request: &Request, node: &Node, hits: usize) -> Card {
    let (search, Node { first, shown, rect, .. }) = (moment.search, node);
    let Visit { call, depth, progress, .. } = *shown;
    let is_marked = |path: &String| {
        let stack = parse_path(path).and_then(|path| search.stack(&path));
        stack.is_ok_and(|stack| node.holds(search, stack[stack.len() - 1]))
    };
    let note = (hits > 0).then(|| counted(hits, "hit")).map(|text| {
        let (x, y) = (rect.centre_x(), rect.y + rect.height + 5.0);
        Pill { rect: Rect::around(x, y, labels::pill_width(&text), 16.0), text }
    });
    Card {
        path: format_path(&node.path),
        rect: *rect,
        level: depth,
        player: call.state.player,
        i: call.state.i,
        m: call.state.m,
        progress,
        source: call.source,
        // A hit finds the value on the card, so the card keeps it.
        value: values::value(
            moment,
            request,
            if call.source == Source::Cache { *first } else { *shown },
        ),
        note,
        is_ghost: request.values == Values::Run && progress == Progress::Future,
        is_active: moment.is_active(*shown),
        is_stored: search.uses_cache() && first.call.is_first && first.progress == Progress::Done,
        is_repeat: !search.uses_cache() && call.is_repeat(),
        is_marked: request.marked.iter().any(is_marked),
        is_folded: false,
    }
}

fn block(
    moment: &Moment,
    request: &Request,
    grid: &Grid,
    row: &Span,
    column: &Span,
) -> Option<Block> {
    let search = moment.search;
    let now = search.cached_step(&moment.position);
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
