//! A selected call: why its best move is best, and where else to look.

use serde::Serialize;
use tsify::Tsify;

use super::strip::strip;
use crate::game::{Piles, Player, State};
use crate::search::{Position, Search, Source, format_path};
use crate::solver::Table;
use crate::words;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Detail {
    pub path: String,
    pub player: Player,
    pub i: usize,
    pub m: usize,
    pub summary: String,
    pub outcomes: Vec<Outcome>,
    /// For a hit or a repeat, the path of the first call of its state.
    pub origin: Option<String>,
    /// The paths of its neighbours, for walking the tree.
    pub caller: Option<String>,
    pub previous: Option<String>,
    pub next: Option<String>,
    pub first_child: Option<String>,
}

/// How the game ends after a move, with best play from there on.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Outcome {
    pub x: usize,
    pub alice: u64,
    pub bob: u64,
    /// The stones that the mover gives up by it.
    pub loss: u64,
    pub is_best: bool,
    /// The opponent's best answer, unless the move ends the game.
    pub reply: Option<usize>,
}

/// The call at `path`, or the last one on the way that the run makes.
pub(crate) fn detail(search: &Search, path: &[usize]) -> Detail {
    let position = Position::call_of(search.follow(path));
    let (call, path) = (position.active(), position.path());
    let State { player, i, m } = call.state;
    let banked = strip(&search.rules, &path, 1).alice;
    let summary = match (call.source, search.value(call)) {
        (Source::Base, _) => format!(
            "No piles are left. Alice ends with {banked}, and Bob with {}.",
            search.rules.piles.total() - banked
        ),
        (_, None) => "The run crashes before this call returns.".to_owned(),
        (Source::Cache, Some(value)) => {
            format!("Alice has {banked} so far, and the cache says {value} more.")
        }
        (Source::Search, Some(value)) => {
            let calls = words::calls(&search.calls(call));
            format!("Alice has {banked} so far, and {calls} find {value} more.")
        }
    };
    let above = path.split_last().map(|(_, above)| above);
    let child_of = |caller: &[usize], x: usize| {
        let child = [caller, &[x]].concat();
        search.stack(&child).is_ok().then(|| format_path(&child))
    };
    Detail {
        caller: above.map(format_path),
        previous: above.and_then(|above| child_of(above, call.x - 1)),
        next: above.and_then(|above| child_of(above, call.x + 1)),
        first_child: child_of(&path, 1),
        path: format_path(&path),
        player,
        i,
        m,
        summary,
        outcomes: outcomes(&search.rules.piles, &search.table, call.state, banked),
        origin: call.is_repeat().then(|| format_path(&search.origin(call))),
    }
}

/// Every legal move from `state`, where Alice has `banked` stones so far.
pub(crate) fn outcomes(piles: &Piles, table: &Table, state: State, banked: u64) -> Vec<Outcome> {
    let (best_move, best) = (table.best_move(state), banked + table.alice(state));
    let outcome = |x| {
        let next = state.after(x);
        let alice = banked + state.player.pick(piles.sum(state.i, x), 0) + table.alice(next);
        let reply = Some(table.best_move(next)).filter(|&reply| reply > 0);
        Outcome {
            x,
            alice,
            bob: piles.total() - alice,
            loss: best.abs_diff(alice),
            is_best: x == best_move,
            reply,
        }
    };
    (1..state.largest_move(piles.len()) + 1).map(outcome).collect()
}
