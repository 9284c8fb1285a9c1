//! A selected call: why its best move is best, and where else to look.

use serde::Serialize;
use tsify::Tsify;

use super::strip::strip;
use crate::appraisal::{Appraiser, Move};
use crate::calls::{CallText, CallTree, Position, Source, format_path};
use crate::game::Player;
use crate::search::Search;
use crate::words;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Detail {
    pub path: String,
    pub player: Player,
    pub signature: String,
    /// Calls with one key share a cell of the cache.
    pub key: Option<u32>,
    pub summary: String,
    pub moves: Vec<Move>,
    /// For a hit or a repeat, the path of the first call of its state.
    pub origin: Option<String>,
    /// The paths of its neighbours, for walking the tree.
    pub caller: Option<String>,
    pub previous: Option<String>,
    pub next: Option<String>,
    pub first_child: Option<String>,
}

/// The call at `path`, or the last one on the way that the run makes.
pub(crate) fn detail(search: &Search, path: &[usize]) -> Detail {
    let position = Position::call_of(search.tree().follow(path));
    let (call, path) = (position.active(), position.path());
    let card = search.card(call, 0);
    let appraiser =
        Appraiser { piles: &search.rules.piles, mover: &|state| search.table.mover(state) };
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
            let calls = words::calls(&search.tree().calls(call));
            format!("Alice has {banked} so far, and {calls} find {value} more.")
        }
    };
    let above = path.split_last().map(|(_, above)| above);
    let child_of = |caller: &[usize], x: usize| {
        let child = [caller, &[x]].concat();
        search.tree().stack(&child).is_ok().then(|| format_path(&child))
    };
    Detail {
        caller: above.map(format_path),
        previous: above.and_then(|above| child_of(above, call.x - 1)),
        next: above.and_then(|above| child_of(above, call.x + 1)),
        first_child: child_of(&path, 1),
        path: format_path(&path),
        player: card.player,
        signature: card.signature,
        key: card.key,
        summary,
        moves: appraiser.state(call.state(), banked).moves,
        origin: call.is_repeat().then(|| format_path(&search.origin(call))),
    }
}
