//! The moves between the states in view. They run in the gaps, so none crosses a card.

use super::Node;
use super::lanes::Lane;
use super::move_label::label;
use super::shapes::Link;
use crate::calls::{CallTree, StepKind, Wording};
use crate::scene::Snapshot;
use crate::scene::snapshot::Progress;
use crate::scene::tree::shapes::{EdgeStyle, Rect};
use crate::scene::tree::{Request, Values, values};
use crate::search::Search;

/// With more moves than this between the cards, only those of interest show.
const MOST_LINKS: usize = 160;
/// With more than this they are a crowd, and only the focus has its best move marked.
const MOST_WITH_BEST: usize = 30;
/// In a narrower gap between columns even a few moves run together.
const LEAST_GAP: f32 = 28.0;

pub(super) struct Move<'a> {
    from: &'a Node,
    pub to: &'a Node,
    x: usize,
    style: EdgeStyle,
    pub is_repeat: bool,
    lane: Lane,
}

/// Every move from one node to another, and the lanes that the long ones take.
pub(super) fn moves<'a>(
    search: &Search,
    snapshot: &Snapshot,
    request: &Request,
    nodes: &'a [Node],
) -> (Vec<Move<'a>>, Vec<Lane>) {
    let on_line: Vec<_> =
        values::BestLine::new(snapshot, request).calls.iter().map(|call| call.state()).collect();
    let (mut moves, mut lanes) = (Vec::new(), Vec::new());
    for from in nodes {
        let caller = from.first;
        let best = values::best_move(snapshot, request, from.valued(from.first, from.shown));
        let under_way =
            snapshot.move_under_way(from.shown).filter(|_| request.values == Values::Run);
        for to in nodes {
            let x = to.first.call.state().i.saturating_sub(caller.call.state().i);
            if !(1..=search.moves(caller.call)).contains(&x) {
                continue;
            }
            let child = snapshot.child(caller, x);
            if !to.holds(search, child.call) {
                continue;
            }
            let lane = Lane::of(from, to, search.rules.piles.len());
            // A hidden move has its lane too, or the others would shift when it shows.
            if x > 1 && !lanes.contains(&lane) {
                lanes.push(lane);
            }
            let is_made = child.progress != Progress::Future;
            let style = match () {
                _ if !is_made && request.hidden.future => continue,
                _ if !is_made && request.values == Values::Run => EdgeStyle::Ghost,
                _ if under_way == Some(x) => EdgeStyle::Stack,
                _ if best != Some(x) => EdgeStyle::Plain,
                _ if on_line.contains(&caller.call.state()) => EdgeStyle::Line,
                _ => EdgeStyle::Best,
            };
            let is_repeat = is_made && values::is_again(request, child);
            moves.push(Move { from, to, x, style, is_repeat, lane });
        }
    }
    (moves, lanes)
}

/// In a crowd, what stands out is the stack, the best line, and the ways in and out of the `focus`.
pub(super) fn links(
    snapshot: &Snapshot,
    moves: &[Move],
    lanes: &[Lane],
    focus: &Node,
    is_roomy: bool,
) -> Vec<Link> {
    let matters = |each: &Move| match each.style {
        EdgeStyle::Stack | EdgeStyle::Line => true,
        _ if std::ptr::eq(each.from, focus) => true,
        style => style != EdgeStyle::Ghost && std::ptr::eq(each.to, focus),
    };
    let is_shown = |each: &&Move| {
        matters(each)
            || if each.style == EdgeStyle::Ghost { is_roomy } else { moves.len() <= MOST_LINKS }
    };
    let position = &snapshot.position;
    let is_current = |each: &Move| match position.kind {
        StepKind::Update => snapshot.is_active(each.from.shown) && each.x == position.tried,
        _ => each.style == EdgeStyle::Stack && snapshot.is_active(each.to.shown),
    };
    let is_crowd = moves.len() > MOST_WITH_BEST;
    let is_tight =
        moves.first().is_some_and(|it| it.from.cell.width - it.from.rect.width < LEAST_GAP);
    let draw = |each: &&Move| {
        let mut link = link(each, lanes);
        if link.style == EdgeStyle::Best && is_crowd && !std::ptr::eq(each.from, focus) {
            link.style = EdgeStyle::Plain;
        }
        link.is_faint = (is_crowd || is_tight) && !matters(each);
        link
    };
    let shown: Vec<_> = moves.iter().filter(is_shown).collect();
    let mut links: Vec<_> = shown.iter().map(draw).collect();
    for (index, each) in shown.iter().enumerate() {
        let is_on_a_line = matches!(each.style, EdgeStyle::Stack | EdgeStyle::Line);
        if is_current(each) || (is_roomy && is_on_a_line) {
            let caller = each.from.first.call;
            let child = snapshot.tree.child(caller, each.x);
            let texts = Wording::ALL.map(|wording| snapshot.tree.edge(caller, child, wording));
            links[index].label = label(&texts, each.to, &links, index, is_roomy);
        }
    }
    links
}

fn link(&Move { from, to, style, is_repeat, lane, .. }: &Move, lanes: &[Lane]) -> Link {
    let middle = |rect: Rect| rect.y + rect.height / 2.0;
    let start = (from.rect.x + from.rect.width, middle(from.rect));
    let end = (to.rect.x, middle(to.rect));
    let y = lane.y(lanes);
    // A move out of one column and a move into the next turn apart, or they would seem to join.
    let (left, right) = (from.cell.x + from.cell.width, to.cell.x);
    let (left, right) = (left - (left - start.0) / 4.0, right + (end.0 - right) / 4.0);
    Link {
        from: start,
        lane: [(left, y), (right, y)],
        to: end,
        mover: from.first.call.state().player,
        style,
        is_repeat,
        is_faint: false,
        label: None,
    }
}
