//! The cache as a table: a column for each i, and a row for each player and M.

use std::ops::Range;

use serde::Serialize;
use tsify::Tsify;

use super::snapshot::Progress;
use crate::calls::{Position, Source};
use crate::game::{Player, State};
use crate::search::Search;

#[derive(Serialize, Tsify)]
pub struct CacheShape {
    pub columns: usize,
    pub rows: Vec<CacheRow>,
    /// The digits of the largest value that a cell may hold.
    pub digits: usize,
}

/// A part that the key leaves out is `None`.
#[derive(Serialize, Tsify)]
pub struct CacheRow {
    pub title: String,
    pub player: Option<Player>,
    pub m: Option<usize>,
}

#[derive(Serialize, Tsify)]
pub struct CacheCell {
    pub row: usize,
    pub i: usize,
    pub progress: Progress,
    pub value: Option<u64>,
    /// The step that stores it, or failing that the step that calls it.
    pub step: u32,
}

pub(crate) fn shape(search: &Search) -> CacheShape {
    let piles = &search.rules.piles;
    let is_used =
        |row: &usize| (0..piles.len()).rev().any(|i| search.entry(key(search, *row, i)).is_some());
    let last_row = (0..piles.len() + 1).rev().find(is_used).unwrap_or(0);
    let (by_player, by_m) = key_parts(search);
    let row = |row| {
        let State { player, m, .. } = key(search, row, 0);
        let mark = if by_player { player.pick("▲ ", "▼ ") } else { "" };
        let title = if by_m { format!("{mark}M={m}") } else { format!("{mark}any M") };
        CacheRow { title, player: by_player.then_some(player), m: by_m.then_some(m) }
    };
    CacheShape {
        columns: piles.len(),
        rows: (0..last_row + 1).map(row).collect(),
        digits: piles.total().to_string().len(),
    }
}

/// The cells of a window onto the table. A key that never comes up has none.
pub(crate) fn cells(
    search: &Search,
    position: &Position,
    rows: Range<usize>,
    columns: Range<usize>,
) -> Vec<CacheCell> {
    let now = search.cached_step(position);
    let cell = |row, i| {
        let entry = search.entry(key(search, row, i))?;
        let value = entry.stored.filter(|&(step, _)| step <= now).map(|(_, value)| value);
        let progress = match value {
            Some(_) => Progress::Done,
            None if entry.call_step <= now => Progress::Open,
            None => Progress::Future,
        };
        Some(CacheCell {
            row,
            i,
            progress,
            value,
            step: entry.stored.map_or(entry.call_step, |(step, _)| step),
        })
    };
    rows.flat_map(|row| columns.clone().filter_map(move |i| cell(row, i))).collect()
}

/// The row and the column of the call at `path` or, for a base case, of its caller.
pub(crate) fn place(search: &Search, path: &[usize]) -> (usize, usize) {
    let call = search.tree().follow(path).into_iter().rfind(|call| call.source != Source::Base);
    let State { player, i, m } = search.rules.key(call.map_or(State::START, |call| call.state()));
    let players = 1 + usize::from(key_parts(search).0);
    (players * (m - 1) + player as usize, i)
}

pub(super) fn key(search: &Search, row: usize, i: usize) -> State {
    let players = 1 + usize::from(key_parts(search).0);
    State { player: [Player::Alice, Player::Bob][row % players], i, m: row / players + 1 }
}

/// Whether the key has the player, and whether it has M.
fn key_parts(search: &Search) -> (bool, bool) {
    let probe = State::START.after(2);
    let key = search.rules.key(probe);
    (key.player == probe.player, key.m == probe.m)
}
