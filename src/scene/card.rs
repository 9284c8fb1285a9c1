//! A call as a card, for the tree and the graph alike.

use serde::Serialize;
use tsify::Tsify;

use super::Snapshot;
use super::snapshot::{Progress, Visit};
use super::tree::shapes::{Pill, Rect};
use super::tree::{Request, Values, values};
use crate::calls::{Source, format_path};
use crate::game::Player;

#[derive(PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Card {
    pub path: String,
    pub rect: Rect,
    pub level: usize,
    pub player: Player,
    /// Whose stones its value is.
    pub owner: Player,
    pub signature: String,
    pub label: String,
    pub description: String,
    /// Cards with one key share a cell of the cache.
    pub key: Option<u32>,
    pub progress: Progress,
    pub source: Source,
    /// `?`, `≥ 10`, `≤ 13`, the result, or nothing.
    pub value: String,
    /// Whether the value may still change.
    pub is_pending: bool,
    /// At the end of a line in a bare tree, what Alice and Bob have won.
    pub scores: Option<(u64, u64)>,
    pub note: Option<Pill>,
    /// Drawn faintly, as a call to come.
    pub is_ghost: bool,
    pub is_active: bool,
    /// The active call is below it, deeper than the figure goes.
    pub holds_active: bool,
    pub is_stored: bool,
    pub is_hit: bool,
    /// Brute force is solving this state again.
    pub is_repeat: bool,
    pub is_marked: bool,
    pub is_first_wrong: bool,
    /// It has children that a click reveals.
    pub is_folded: bool,
}

impl Card {
    /// The card of the call at `path`, with no note and no fold.
    pub(super) fn new(
        snapshot: &Snapshot,
        request: &Request,
        visit: Visit,
        path: &[usize],
        rect: Rect,
    ) -> Self {
        let Visit { call, depth, progress, tried, .. } = visit;
        let text = snapshot.tree.card(call, tried);
        let (value, is_pending) = values::value(snapshot, request, visit, &text);
        let is_ghost = request.values == Values::Run && progress == Progress::Future;
        let is_again = values::is_again(request, visit);
        Self {
            path: format_path(path),
            rect,
            level: depth,
            player: text.player,
            owner: text.owner,
            signature: text.signature,
            label: text.label,
            description: text.description,
            key: text.key,
            progress,
            source: call.source,
            value,
            is_pending,
            scores: None,
            note: None,
            is_ghost,
            is_active: snapshot.is_active(visit),
            holds_active: false,
            is_stored: text.stores && progress == Progress::Done,
            is_hit: is_again && call.source == Source::Cache,
            is_repeat: is_again && call.source == Source::Search,
            is_marked: request.marked.iter().any(|marked| marked == path),
            is_first_wrong: snapshot.tree.is_first_wrong(call),
            is_folded: false,
        }
    }
}
