//! Every role that a solution's arguments might have, the likeliest first.

use crate::check::log::Value;
use crate::check::node::{Graph, Node};
use crate::check::reading::{Limit, Meaning, Position, Roles, Side, Turn};

/// Further arguments get no role.
const MOST_ARGS: usize = 8;

pub(super) fn roles(graph: &Graph) -> Vec<Roles> {
    use Position::{Index, Left, Slice};
    let args = 0..graph.nodes.iter().map(|node| node.args.len()).max().unwrap_or(0).min(MOST_ARGS);
    let limits = [Limit::M, Limit::TwiceM, Limit::MLessOne];
    let limits = &limits[..if graph.is_table() { 3 } else { 2 }];
    let mut all = Vec::new();
    for turn in turns(graph, args.end) {
        let free = args.clone().filter(|&arg| turn.arg() != Some(arg));
        for position in [Index(0), Left(0), Slice, Index(1), Index(-1), Left(-1)] {
            for (at, m) in free.clone().flat_map(|at| free.clone().map(move |m| (at, m))) {
                let with = |&limit| Roles {
                    position: (at, position),
                    limit: (m, limit),
                    turn: turn.clone(),
                };
                all.extend(limits.iter().filter(|_| at != m).map(with));
            }
        }
    }
    all
}

fn turns(graph: &Graph, args: usize) -> Vec<Turn> {
    let nodes =
        || graph.root().into_iter().chain(graph.nodes.iter().filter(|node| !node.args.is_empty()));
    let mut turns = Vec::new();
    for arg in 0..args {
        match &distinct(nodes().filter_map(|node| node.args.get(arg)))[..] {
            // A turn that never passes is a mistake, and not just a constant.
            [only] if !matches!(only.integer(), Some(0 | 1)) => {}
            values @ [_, _, _] if values.iter().all(|value| value.integer() >= Some(0)) => {
                // A number among flags is a slip in the first call, and `true` stays Alice.
                let alice = values.iter().any(|value| matches!(value, Value::Flag { .. })).into();
                turns.extend([Turn::Count(arg, alice), Turn::Count(arg, 1 - alice)]);
            }
            [_, _, _] => {}
            values => {
                turns.extend(values.iter().map(|&value| Turn::Flag(arg, Value::clone(value))))
            }
        }
    }
    if let [first, second] = distinct(nodes().map(|node| node.function))[..] {
        turns.extend([Turn::Function(first), Turn::Function(second)]);
    }
    turns.push(if graph.is_table() { Turn::Either } else { Turn::Depth });
    // The first move has only two outcomes.
    if !graph.is_table() && graph.root().is_some_and(|root: &Node| root.children.len() > 2) {
        turns.push(Turn::Round);
    }
    turns
}

/// The first three that differ.
fn distinct<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut found = Vec::new();
    for item in items {
        if found.len() < 3 && !found.contains(&item) {
            found.push(item);
        }
    }
    found
}

pub(super) fn meanings(turn: &Turn) -> impl Iterator<Item = Meaning> {
    let sides: &[Side] = match turn {
        Turn::Round => &[Side::Alice, Side::Bob],
        _ if turn.is_explicit() => &[Side::Alice, Side::Bob, Side::Mover, Side::Opponent],
        // Without being told the turn, code cannot tell Alice from Bob.
        _ => &[Side::Mover, Side::Opponent],
    };
    let kinds = [Meaning::Stones, Meaning::Lead, Meaning::Pair];
    kinds.into_iter().flat_map(|kind| sides.iter().copied().map(kind))
}
