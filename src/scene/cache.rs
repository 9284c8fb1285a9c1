//! A search's cache as a grid: a column for each i, and a row for each player and M.

use num_bigint::BigUint;

use super::grid::{Axis, Grid, GridCell, GridRow, GridShape, Place};
use super::map::MapMarks;
use super::snapshot::Progress;
use super::tree::Values;
use crate::calls::{Call, CallTree, Position, Source, StepKind};
use crate::game::{Player, State};
use crate::search::Search;
use crate::words::{counted, grouped};

/// How a search's keys lie in the grid.
#[derive(Clone, Copy)]
pub(crate) struct Keys {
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
        let (m, player) = if self.has_player { (row / 2, row % 2) } else { (row, 0) };
        State { player: [Player::Alice, Player::Bob][player], i, m: m + 1 }
    }

    pub fn place(self, State { player, i, m }: State) -> Place {
        let row = if self.has_m { m - 1 } else { 0 };
        (if self.has_player { 2 * row + player as usize } else { row }, i)
    }
}

/// In brute force, it is the states that have been solved at least once.
pub(crate) struct Cache<'a> {
    search: &'a Search,
    position: Position,
    keys: Keys,
    /// The step of the cached search.
    now: u32,
    values: Values,
}

impl<'a> Cache<'a> {
    pub fn at(search: &'a Search, position: Position) -> Self {
        let now = search.cached_step(&position);
        Self { search, keys: Keys::of(search), now, position, values: Values::Run }
    }

    /// With the values of a still figure. As in the graph, a state's level is its first call's.
    pub fn showing(self, values: Values) -> Self {
        Self { values, ..self }
    }

    fn result_from(&self, level: usize, key: State) -> Option<u64> {
        let (_, value) = self.search.entry(key)?.stored?;
        (self.search.first_path(key)?.len() >= level).then_some(value)
    }

    #[inline(always)]
    fn state(&self, place: Place) -> Option<(Progress, Option<u64>)> {
        let entry = self.search.entry(self.keys.at(place))?;
        Some(match entry.stored {
            Some((step, value)) if step <= self.now => (Progress::Done, Some(value)),
            _ if entry.call_step <= self.now => (Progress::Open, None),
            _ => (Progress::Future, None),
        })
    }

    /// A state where the mover takes all, if it is the active call or one that it asks for.
    fn base_cell(&self, place @ (row, i): Place) -> Option<GridCell> {
        let (rules, active) = (&self.search.rules, self.position.active());
        let (state, x) = (self.keys.at(place), i.checked_sub(active.state().i)?);
        let is_outlined = x <= self.search.moves(active) && state.m == active.state().after(x).m;
        (is_outlined && rules.is_base(state) && !rules.is_over(state)).then(|| GridCell {
            row,
            column: i,
            progress: Progress::Future,
            text: String::new(),
            description: format!(
                "i = {i}, M = {}: the mover takes all {}",
                state.m,
                rules.piles.remaining(i)
            ),
            is_base: true,
        })
    }

    fn verb(&self) -> &'static str {
        if self.search.uses_cache() { "stored" } else { "solved" }
    }
}

impl Grid for Cache<'_> {
    fn size(&self) -> Place {
        let piles = self.search.rules.piles.len();
        let is_used = |&row: &usize| (0..piles).rev().any(|i| self.state((row, i)).is_some());
        let used = (0..piles + 1).rev().find(is_used).unwrap_or(0) + 1;
        // A mover who takes all is not stored, but is asked for, with up to twice the M.
        let rows = if self.search.rules.counts_for_mover() {
            piles.div_ceil(2).min(2 * used)
        } else {
            used
        };
        (rows, piles)
    }

    fn shape(&self) -> GridShape {
        let ((rows, columns), Keys { has_player, has_m }) = (self.size(), self.keys);
        let row = |row| {
            let state @ State { player, m, .. } = self.keys.at((row, 0));
            let mark = if has_player { player.pick("▲ ", "▼ ") } else { "" };
            GridRow {
                title: if has_m { format!("{mark}M={m}") } else { format!("{mark}any M") },
                player: has_player.then_some(player),
                takes_all_from: has_m
                    .then(|| columns.saturating_sub(self.search.rules.reach(state))),
                unreached_from: None,
                suffix: None,
            }
        };
        GridShape {
            columns,
            rows: (0..rows).map(row).collect(),
            across: Axis { name: 'i'.into(), first: 0, repeat: 1 },
            down: has_m.then_some(Axis {
                name: 'M'.into(),
                first: 1,
                repeat: 1 + usize::from(has_player),
            }),
            digits: self.search.rules.piles.total().to_string().len(),
        }
    }

    fn progress(&self, place: Place) -> Option<Progress> {
        Some(self.state(place)?.0)
    }

    fn cell(&self, place @ (row, i): Place) -> Option<GridCell> {
        let Some((progress, so_far)) = self.state(place) else { return self.base_cell(place) };
        let key @ State { player, m, .. } = self.keys.at(place);
        let value = match self.values {
            Values::Run => so_far,
            Values::From(level) => self.result_from(level, key),
        };
        // Bare, Bob's state with a value of 0 would read as Bob getting nothing.
        let owner = if self.search.rules.counts_for_mover() { "the mover" } else { "Alice" };
        let player = if self.keys.has_player { player.pick("Alice, ", "Bob, ") } else { "" };
        let m = if self.keys.has_m { format!(", M = {m}") } else { String::new() };
        let (text, said) = match (value, progress) {
            (Some(value), _) => (value.to_string(), format!(": {owner} gets {value}")),
            _ if self.values != Values::Run => (String::new(), String::new()),
            (_, Progress::Open) => ("?".to_owned(), format!(": not {} yet", self.verb())),
            _ => (String::new(), format!(": not {} yet", self.verb())),
        };
        Some(GridCell {
            row,
            column: i,
            progress,
            text,
            description: format!("{player}i = {i}{m}{said}"),
            is_base: false,
        })
    }

    fn marks(&self) -> MapMarks {
        let Self { search, position, keys, .. } = self;
        let places = |calls: &mut dyn Iterator<Item = Call>| -> Vec<Place> {
            let states = calls.map(Call::state).filter(|&state| !search.rules.is_over(state));
            states.map(|state| keys.place(state)).collect()
        };
        let (line, active) = (places(&mut position.stack.iter().copied()), position.active());
        let asked = places(&mut search.tree().children(active, search.moves(active)));
        let solved = grouped(states_solved(search, position));
        let states = match all_states(search) {
            Some(all) => format!("{solved} of {}", counted(grouped(all), "state")),
            None => counted(solved, "state"),
        };
        let progress = format!("{states} {}", self.verb());
        let summary = format!(
            "Map of the search: {progress}. The active call, {}, is {} deep and asks for {}.",
            search.rules.signature(active.state()),
            position.stack.len(),
            counted(asked.len(), "state"),
        );
        let (ring, is_caller) = (line[line.len() - 1], line.len() < position.stack.len());
        MapMarks { ring, is_caller, line, asked, wrong: None, progress, summary }
    }

    fn step_of(&self, place: Place) -> Option<BigUint> {
        let tree = self.search.tree();
        let key @ State { i, m, .. } = self.keys.at(place);
        let stored = self.search.first_path(key).map(|path| tree.follow(&path));
        let start = Position::call_of(stored.or_else(|| self.search.first_call(i, m))?);
        Some(tree.index_of(&if start.active().returns { tree.end_of(start.stack) } else { start }))
    }
}

/// Nothing for a run that crashes, which meets only the states on its way down.
pub(super) fn all_states(search: &Search) -> Option<u32> {
    (!search.rules.crashes()).then(|| search.states_met(&search.tree().end_of(vec![search.root()])))
}

/// The states solved at least once, this step included.
pub(super) fn states_solved(search: &Search, position: &Position) -> u32 {
    let open = position.stack.iter().filter(|call| call.is_first).count() as u32;
    let has_just_returned = position.kind == StepKind::Return && position.active().is_first;
    search.states_met(position) - open + u32::from(has_just_returned)
}

/// The place of the last call of `stack` or, for a base case, of its caller.
pub(crate) fn place(search: &Search, stack: &[Call]) -> Place {
    let call = stack.iter().rfind(|call| call.source != Source::Base);
    Keys::of(search).place(call.map_or(State::START, |call| call.state()))
}
