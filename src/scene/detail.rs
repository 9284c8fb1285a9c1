//! A selected call: why its best move is best, and where else to look.

use serde::Serialize;
use tsify::Tsify;

use super::strip::{Strip, strip};
use crate::appraisal::{Appraiser, Move};
use crate::calls::{CallText, CallTree, CardText, Position, Source, format_path};
use crate::game::Player;
use crate::search::Search;
use crate::table::{BottomUp, Cell};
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
    /// False if the run ends within it.
    pub returns: bool,
    pub conversions: Vec<Conversion>,
    pub moves: Vec<Move>,
    /// If so, the scores of `moves` are the right code's, and not this run's.
    pub has_mistake: bool,
    /// For a hit or a repeat, the path of the first call of its state.
    pub origin: Option<String>,
    /// The paths of its neighbours, for walking the tree.
    pub caller: Option<String>,
    pub previous: Option<String>,
    pub next: Option<String>,
    pub first_child: Option<String>,
}

impl Detail {
    /// What any tree can say of the active call, without knowing the game.
    pub(crate) fn new(
        tree: &(dyn CallTree + 'static),
        position: &Position,
        card: CardText,
        summary: String,
    ) -> Self {
        let (call, path) = (position.active(), position.path());
        let above = path.split_last().map(|(_, above)| above);
        let child_of = |caller: &[usize], x: usize| {
            let child = [caller, &[x]].concat();
            tree.stack(&child).is_ok().then(|| format_path(&child))
        };
        Self {
            path: format_path(&path),
            player: card.player,
            signature: card.signature,
            key: card.key,
            summary,
            returns: call.returns,
            conversions: Vec::new(),
            moves: Vec::new(),
            has_mistake: tree.has_mistake(),
            origin: call.is_repeat().then(|| format_path(&tree.origin(call))),
            caller: above.map(format_path),
            previous: above.and_then(|above| child_of(above, call.x - 1)),
            next: above.and_then(|above| child_of(above, call.x + 1)),
            first_child: child_of(&path, 1),
        }
    }
}

/// A state's value in one convention, with the sum that gives it.
#[derive(Serialize, Tsify)]
pub struct Conversion {
    pub name: &'static str,
    pub sum: String,
}

/// The call at `path`, or the last one on the way that the run makes.
pub(crate) fn detail(search: &Search, path: &[usize]) -> Detail {
    let position = Position::call_of(search.tree().follow(path));
    let (call, path) = (position.active(), position.path());
    let (card, state) = (search.card(call, 0), call.state());
    let appraiser =
        Appraiser { piles: &search.rules.piles, mover: &|state| search.table.mover(state) };
    let Strip { alice: banked, bob, .. } = strip(&search.rules, &path, 1);
    let owner = format!("{} has {} so far", card.owner.name(), card.owner.pick(banked, bob));
    let summary = match (call.source, search.value(call)) {
        _ if search.rules.is_over(state) => {
            format!("No piles are left. Alice ends with {banked}, and Bob with {bob}.")
        }
        (_, None) => "The run crashes before this call returns.".to_owned(),
        (Source::Base, Some(value)) => format!("{owner}, and takes all the {value} that are left."),
        (Source::Cache, Some(value)) => format!("{owner}, and the cache says {value} more."),
        (Source::Search, Some(value)) => {
            let calls = words::calls(&search.tree().calls(call));
            let kind = if search.uses_cache() { "" } else { " of brute force" };
            format!("{owner}, and {calls}{kind} find {value} more.")
        }
    };
    // A wrong value converts to nothing that any solution has.
    let conversions = match search.has_mistake() || search.rules.is_over(state) {
        true => Vec::new(),
        false => conversions(
            search.rules.piles.remaining(state.i),
            search.table.mover(state),
            Some(state.player),
        ),
    };
    let moves = appraiser.state(state, banked).moves;
    Detail { conversions, moves, ..Detail::new(search, &position, card, summary) }
}

pub(crate) fn cell_conversions(table: &BottomUp, cell: Cell) -> Vec<Conversion> {
    conversions(table.rules.piles.remaining(cell.i), table.value(cell), None)
}

/// The mover gets `mover` of the `left` stones. A table's cell has no one `player`.
fn conversions(left: u64, mover: u64, player: Option<Player>) -> Vec<Conversion> {
    let other = left - mover;
    let (own, rest) = (mover.to_string(), format!("{left} − {mover} = {other}"));
    let sign = if mover < other { "−" } else { "" };
    let lead = format!("{mover} − {other} = {sign}{}", mover.abs_diff(other));
    let alice = match player {
        Some(player) => vec![("Alice's stones", player.pick(own, rest))],
        None => vec![("Alice's stones, if she moves", own), ("Alice's stones, if Bob moves", rest)],
    };
    let all = [("The mover's stones", format!("{mover} of the {left} left"))]
        .into_iter()
        .chain(alice)
        .chain([("The mover's lead", lead)]);
    all.map(|(name, sum)| Conversion { name, sum }).collect()
}
