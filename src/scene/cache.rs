//! The cache as a table: a column for each i, and a row for each player and M.

use serde::Serialize;
use tsify::Tsify;

use super::snapshot::Progress;
use crate::calls::{Call, Position, Source};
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
#[serde(rename_all = "camelCase")]
pub struct CacheRow {
    pub title: String,
    pub player: Option<Player>,
    pub m: Option<usize>,
    /// The first i from which the mover can take everything.
    pub takes_all_from: Option<usize>,
}

#[derive(Serialize, Tsify)]
pub struct CacheCell {
    pub row: usize,
    pub i: usize,
    pub progress: Progress,
    /// Its value, `?` while it is worked on, or nothing.
    pub text: String,
    /// Its state and its value, in words.
    pub description: String,
}

/// A row and a column.
#[tsify::declare]
pub type Place = (usize, usize);

pub(crate) fn shape(search: &Search) -> CacheShape {
    let (piles, keys) = (&search.rules.piles, Keys::of(search));
    let row = |row| {
        let state @ State { player, m, .. } = keys.at((row, 0));
        let mark = if keys.has_player { player.pick("▲ ", "▼ ") } else { "" };
        CacheRow {
            title: if keys.has_m { format!("{mark}M={m}") } else { format!("{mark}any M") },
            player: keys.has_player.then_some(player),
            m: keys.has_m.then_some(m),
            takes_all_from: keys.has_m.then(|| piles.len().saturating_sub(state.reach())),
        }
    };
    let rows = (0..row_count(search)).map(row).collect();
    CacheShape { columns: piles.len(), rows, digits: piles.total().to_string().len() }
}

pub(super) fn row_count(search: &Search) -> usize {
    let (piles, keys) = (search.rules.piles.len(), Keys::of(search));
    let is_used =
        |&row: &usize| (0..piles).rev().any(|i| search.entry(keys.at((row, i))).is_some());
    (0..piles + 1).rev().find(is_used).unwrap_or(0) + 1
}

/// How a search's keys lie in the table.
#[derive(Clone, Copy)]
pub(super) struct Keys {
    has_player: bool,
    has_m: bool,
}

impl Keys {
    pub fn of(search: &Search) -> Self {
        let probe = State::START.after(2);
        let key = search.rules.key(probe);
        Self { has_player: key.player == probe.player, has_m: key.m == probe.m }
    }

    #[inline(always)]
    pub fn at(self, (row, i): Place) -> State {
        let players = 1 + usize::from(self.has_player);
        State { player: [Player::Alice, Player::Bob][row % players], i, m: row / players + 1 }
    }

    pub fn place(self, State { player, i, m }: State) -> Place {
        let row = if self.has_m { m - 1 } else { 0 };
        (if self.has_player { 2 * row + player as usize } else { row }, i)
    }
}

/// The cache at one step. In brute force, it is the states that have been solved at least once.
pub(crate) struct Cache<'a> {
    pub search: &'a Search,
    pub(super) keys: Keys,
    /// The step of the cached search.
    now: u32,
}

impl<'a> Cache<'a> {
    pub fn at(search: &'a Search, position: &Position) -> Self {
        Self { search, keys: Keys::of(search), now: search.cached_step(position) }
    }

    /// How far the search has come with a key, and its value. `None` if it never comes up.
    #[inline(always)]
    pub fn state(&self, place: Place) -> Option<(Progress, Option<u64>)> {
        let entry = self.search.entry(self.keys.at(place))?;
        Some(match entry.stored {
            Some((step, value)) if step <= self.now => (Progress::Done, Some(value)),
            _ if entry.call_step <= self.now => (Progress::Open, None),
            _ => (Progress::Future, None),
        })
    }

    pub fn cell(&self, place @ (row, i): Place) -> Option<CacheCell> {
        let ((progress, value), key) = (self.state(place)?, self.keys.at(place));
        let value = value.map(|value| value.to_string());
        let player =
            if self.keys.has_player { format!("{}, ", key.player.name()) } else { String::new() };
        let m = if self.keys.has_m { format!(", M = {}", key.m) } else { String::new() };
        let missing = if self.search.uses_cache() { "not stored yet" } else { "not solved yet" };
        let description = format!("{player}i = {i}{m}: {}", value.as_deref().unwrap_or(missing));
        let blank = if progress == Progress::Open { "?" } else { "" };
        Some(CacheCell { row, i, progress, text: value.unwrap_or(blank.to_owned()), description })
    }
}

/// The place of the last call of `stack` or, for a base case, of its caller.
pub(crate) fn place(search: &Search, stack: &[Call]) -> Place {
    let call = stack.iter().rfind(|call| call.source != Source::Base);
    Keys::of(search).place(call.map_or(State::START, |call| call.state()))
}

/// The step that first solves the state at `place`, or else the one that calls it.
pub(crate) fn step_of(search: &Search, place: Place) -> Option<Position> {
    let start =
        Position::call_of(search.tree().follow(&search.first_path(Keys::of(search).at(place))?));
    Some(if start.active().returns { search.tree().end_of(start.stack) } else { start })
}
