//! What the drawing asks of a table. `tests/search/loops.rs` holds its steps to real loops.

use std::collections::HashSet;

use super::*;

fn table(n: u32) -> BottomUp {
    BottomUp::new(&Piles::new((0..n).map(|i| i * i % 37 + 1).collect::<Vec<_>>()).unwrap()).unwrap()
}

#[test]
fn indexes_and_skips_agree_with_a_scan() {
    for n in 1..12 {
        let table = table(n);
        let places: Vec<_> = (0u32..).map_while(|index| table.locate(&index.into()).ok()).collect();
        for (index, &place) in (0..).zip(&places) {
            let next_final = |least_m| {
                let mut later = (0..).zip(&places).skip(index as usize + 1);
                later.find(|(_, at)| at.is_final() && at.cell.m >= least_m).map(|(index, _)| index)
            };
            assert_eq!(table.index_of(place.cell, place.x), index);
            assert_eq!(table.skip_cell(place), next_final(1));
            assert_eq!(table.skip_row(place), next_final(n as usize));
        }
    }
}

#[test]
fn the_reached_cells_are_those_of_some_game() {
    let n = 70;
    let mut reached = HashSet::from([(0, 1)]);
    for i in 0..n {
        for m in 1..=n {
            let is_reached = reached.contains(&(i, m));
            assert_eq!(Cell { i, m }.is_reached(), is_reached, "dp[{i}][{m}]");
            if is_reached {
                reached.extend((1..=2 * m).map(|x| (i + x, m.max(x))));
            }
        }
    }
}

#[test]
fn the_best_line_runs_through_its_cells() {
    let line = BottomUp::new(&Piles::new([2, 7, 9, 4, 4]).unwrap()).unwrap().best_line();
    assert_eq!(line, [(Cell::START, 1), (Cell { i: 1, m: 1 }, 2), (Cell { i: 3, m: 2 }, 2)]);
}
