//! The map of a whole run: every state in its place in the grid.

use std::fmt::Write;

use serde::Serialize;
use tsify::Tsify;

use super::grid::{Grid, Place};
use super::snapshot::Progress;

/// Which states are solved. It changes only when one more is.
#[derive(Serialize, Tsify)]
pub struct MapFill {
    /// The rows and the columns that one cell of the map covers, so that all end with the grid.
    pub stride: (f32, f32),
    /// SVG paths in cells, with a level line along each run of them.
    pub solved: String,
    pub future: String,
}

/// Where the run is.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MapMarks {
    /// The active call, or the cell being filled.
    pub ring: Place,
    /// The active call is a base case, which has no place, so the ring is on its caller.
    pub is_caller: bool,
    /// The call stack from the root, or the best line of a full table.
    pub line: Vec<Place>,
    /// The states that the ringed one asks for.
    pub asked: Vec<Place>,
    /// Where a learner's table first goes wrong.
    pub wrong: Option<Place>,
    /// How much is solved, and for a screen reader also where the run is.
    pub progress: String,
    pub summary: String,
}

/// The map in at most this many rows and columns. Where states share a cell, one stands for all.
pub(crate) fn fill(grid: &dyn Grid, most: Place) -> MapFill {
    let (rows, columns) = grid.size();
    let stride = (rows.div_ceil(most.0.max(1)), columns.div_ceil(most.1.max(1)));
    // The players alternate by row, and near the start by column too, so two of each are tried.
    let is_solved = |y: usize, x: usize| {
        let (top, right) = (y * stride.0, columns.min((x + 1) * stride.1) - 1);
        for row in top..top + stride.0.min(2) {
            for back in 0..stride.1.min(2).min(right + 1) {
                if let Some(progress) = grid.progress((row, right - back)) {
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
    let even = |count: usize, stride| count as f32 / count.div_ceil(stride) as f32;
    MapFill { stride: (even(rows, stride.0), even(columns, stride.1)), solved, future }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::game::Mistake;
    use crate::narration::Hidden;
    use crate::scene::cache::Cache;
    use crate::scene::status::status;
    use crate::search::Search;
    use crate::{Algorithm, Piles, StepKind};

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
                let cache = Cache::at(&search, position);
                let map = fill(&cache, (100, 100));
                assert_eq!(cells(&map.solved), done.iter().copied().collect());
                assert_eq!(cells(&map.future), to_come.iter().copied().collect());
                let progress = cache.marks().progress;
                assert!(progress.starts_with(&format!("{} of {} ", done.len(), order.len())));
            }
        }
    }

    #[test]
    fn the_marks_are_the_stack_and_the_active_calls_children() {
        let search = Search::new(&Piles::new([1; 12]).unwrap(), Algorithm::Memo, None).unwrap();
        let MapMarks { line, asked, .. } =
            Cache::at(&search, search.tree().at_address("call:1.2")).marks();
        assert_eq!(line, [(0, 0), (1, 1), (2, 3)]);
        assert_eq!(asked, [(3, 4), (3, 5), (5, 6), (7, 7)]);
    }

    #[test]
    fn a_run_that_crashes_claims_no_number_of_states() {
        for mistake in [Mistake::NoBoundsCheck, Mistake::IndexOffByOne] {
            let piles = Piles::new([1; 20]).unwrap();
            let search = Search::new(&piles, Algorithm::Memo, Some(mistake)).unwrap();
            let position = search.tree().at_address("end");
            assert_eq!(status(&search, &position, Hidden::default()).all_states, None);
            assert_eq!(Cache::at(&search, position).marks().progress, "0 states stored");
        }
    }

    #[test]
    fn the_mover_takes_all_only_where_the_running_code_lets_them() {
        // Of 12 piles, M = 1 reaches the last two, and the last one with a loop that stops short.
        for (mistake, first) in [(None, 10), (Some(Mistake::RangeTooShort), 11)] {
            let piles = Piles::new([1; 12]).unwrap();
            let search = Search::new(&piles, Algorithm::Memo, mistake).unwrap();
            let shape = Cache::at(&search, search.tree().at_address("end")).shape();
            assert_eq!(shape.rows[0].takes_all_from, Some(first));
        }
    }

    #[test]
    fn shared_cells_end_where_the_grid_does() {
        let search = Search::new(&Piles::new([1; 100]).unwrap(), Algorithm::Memo, None).unwrap();
        let map = fill(&Cache::at(&search, search.tree().at_address("end")), (40, 40));
        let across = cells(&map.solved).iter().map(|&(_, x)| x + 1).max().unwrap();
        assert!((across as f32 * map.stride.1 - 100.0).abs() < 0.001);
    }

    #[test]
    fn a_thousand_piles_fit_the_cells_that_are_allowed() {
        let search = Search::new(&Piles::new([1; 1000]).unwrap(), Algorithm::Memo, None).unwrap();
        let map = fill(&Cache::at(&search, search.tree().at_address("end")), (100, 200));
        let solved = cells(&map.solved);
        assert!(map.future.is_empty() && solved.iter().all(|&(y, x)| y < 100 && x < 200));
        // The states fill the triangle above the diagonal.
        assert!((9_500..10_500).contains(&solved.len()));
    }
}
