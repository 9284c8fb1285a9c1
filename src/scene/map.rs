//! The map of a whole search: every state in its place in the cache's table.

use std::fmt::Write;

use serde::Serialize;
use tsify::Tsify;

use super::cache::{Cache, Keys, Place, row_count};
use super::snapshot::Progress;
use crate::calls::{Call, CallTree, Position, Source, StepKind};
use crate::game::Player;
use crate::search::Search;
use crate::words::{counted, grouped};

/// Which states are solved. It changes only when one more is.
#[derive(Serialize, Tsify)]
pub struct MapFill {
    /// The rows and the columns that one cell of the map stands for.
    pub stride: Place,
    /// SVG paths in cells, with a level line along each run of them.
    pub solved: String,
    pub future: String,
}

/// Where the search is.
#[derive(Serialize, Tsify)]
pub struct MapMarks {
    /// The call stack from the root, without a base case at its end.
    pub stack: Vec<u32>,
    /// The states that the active call asks for.
    pub asked: Vec<u32>,
    pub mover: Player,
    /// How much is solved, and for a screen reader also where the search is.
    pub progress: String,
    pub summary: String,
}

/// The map in at most this many rows and columns. Where states share a cell, one stands for all.
pub(crate) fn fill(cache: &Cache, most: Place) -> MapFill {
    let (rows, columns) = (row_count(cache.search), cache.search.rules.piles.len());
    let stride = (rows.div_ceil(most.0.max(1)), columns.div_ceil(most.1.max(1)));
    // The players alternate by row, and near the start by column too, so two of each are tried.
    let is_solved = |y: usize, x: usize| {
        let (top, right) = (y * stride.0, columns.min((x + 1) * stride.1) - 1);
        for row in top..top + stride.0.min(2) {
            for back in 0..stride.1.min(2).min(right + 1) {
                if let Some((progress, _)) = cache.state((row, right - back)) {
                    return Some(progress == Progress::Done);
                }
            }
        }
        None
    };
    let (mut solved, mut future) = (String::new(), String::new());
    for y in 0..rows.div_ceil(stride.0) {
        let (mut start, mut kind) = (0, None);
        let end = columns.div_ceil(stride.1);
        for x in 0..end + 1 {
            let next = if x < end { is_solved(y, x) } else { None };
            if next == kind {
                continue;
            }
            if let Some(is_solved) = kind {
                let path = if is_solved { &mut solved } else { &mut future };
                write!(path, "M{start} {y}h{}", x - start).ok();
            }
            (start, kind) = (x, next);
        }
    }
    MapFill { stride, solved, future }
}

/// Each place is a row and then a column.
pub(crate) fn marks(search: &Search, position: &Position) -> MapMarks {
    let keys = Keys::of(search);
    let places = |calls: &mut dyn Iterator<Item = Call>| -> Vec<u32> {
        let places =
            calls.filter(|call| call.source != Source::Base).map(|call| keys.place(call.state()));
        places.flat_map(|(row, i)| [row as u32, i as u32]).collect()
    };
    let stack = places(&mut position.stack.iter().copied());
    let active = position.stack[stack.len() / 2 - 1];
    let asked = places(&mut search.tree().children(active, search.moves(active)));

    let (solved, all) = (states_solved(search, position), states(search));
    let verb = if search.uses_cache() { "stored" } else { "solved" };
    let progress = format!("{} of {} states {verb}", grouped(solved), grouped(all));
    let summary = format!(
        "Map of the search: {progress}. The active call, {}, is {} deep and asks for {}.",
        search.tree().card(active, 0).signature,
        stack.len() / 2,
        counted(asked.len() / 2, "state"),
    );
    MapMarks { stack, asked, mover: active.state().player, progress, summary }
}

/// The states solved at least once, this step included.
pub(super) fn states_solved(search: &Search, position: &Position) -> u32 {
    let open = position.stack.iter().filter(|call| call.is_first).count() as u32;
    let has_just_returned = position.kind == StepKind::Return && position.active().is_first;
    search.states_met(position) - open + u32::from(has_just_returned)
}

/// The states that the whole run meets.
fn states(search: &Search) -> u32 {
    search.states_met(&search.tree().end_of(vec![search.root()]))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::{Algorithm, Piles};

    /// The taught search. It lists the place of each state in the order of storing.
    fn dfs(n: usize, (player, i, m): (usize, usize, usize), stored: &mut Vec<Place>) {
        let place = (2 * (m - 1) + player, i);
        if i < n && !stored.contains(&place) {
            (1..=(2 * m).min(n - i)).for_each(|x| dfs(n, (1 - player, i + x, m.max(x)), stored));
            stored.push(place);
        }
    }

    fn cells(path: &str) -> HashSet<Place> {
        let runs = path.split('M').skip(1).flat_map(|run| {
            let numbers: Vec<usize> =
                run.split([' ', 'h']).map(|text| text.parse().unwrap()).collect();
            (numbers[0]..numbers[0] + numbers[2]).map(move |i| (numbers[1], i))
        });
        runs.collect()
    }

    #[test]
    fn the_map_fills_in_the_order_of_a_real_search() {
        for (n, algorithm) in
            [(1, Algorithm::Memo), (14, Algorithm::Memo), (9, Algorithm::BruteForce)]
        {
            let search = Search::new(&Piles::new(vec![1; n]).unwrap(), algorithm, None).unwrap();
            let mut order = Vec::new();
            dfs(n, (0, 0, 1), &mut order);
            let mut returned = HashSet::new();
            for index in 0..=u32::try_from(search.tree().last_step()).unwrap() {
                let position = search.tree().locate(&index.into()).unwrap();
                let state = position.active().state();
                if position.kind == StepKind::Return && state.i < n {
                    returned.insert(state);
                }
                let (done, to_come) = order.split_at(returned.len());
                let map = fill(&Cache::at(&search, &position), (100, 100));
                assert_eq!(cells(&map.solved), done.iter().copied().collect());
                assert_eq!(cells(&map.future), to_come.iter().copied().collect());
                let progress = marks(&search, &position).progress;
                assert!(progress.starts_with(&format!("{} of {} ", done.len(), order.len())));
            }
        }
    }

    #[test]
    fn the_marks_are_the_stack_and_the_active_calls_children() {
        let search = Search::new(&Piles::new([1; 12]).unwrap(), Algorithm::Memo, None).unwrap();
        let MapMarks { stack, asked, .. } = marks(&search, &search.tree().at_address("call:1.2"));
        assert_eq!(stack, [0, 0, 1, 1, 2, 3]);
        assert_eq!(asked, [3, 4, 3, 5, 5, 6, 7, 7]);
    }

    #[test]
    fn a_thousand_piles_fit_the_cells_that_are_allowed() {
        let search = Search::new(&Piles::new([1; 1000]).unwrap(), Algorithm::Memo, None).unwrap();
        let map = fill(&Cache::at(&search, &search.tree().at_address("end")), (100, 200));
        let solved = cells(&map.solved);
        assert!(map.future.is_empty() && solved.iter().all(|&(y, x)| y < 100 && x < 200));
        // The states fill the triangle above the diagonal.
        assert!((9_500..10_500).contains(&solved.len()));
    }
}
