//! The bottom-up table as a grid: a row for each i, and a column for each M.

use num_bigint::BigUint;

use super::grid::{Axis, Grid, GridCell, GridRow, GridShape, Place};
use super::map::MapMarks;
use super::snapshot::Progress;
use crate::table::{self, BottomUp, Cell};
use crate::words::{counted, grouped};

/// As many lines as a printed panel holds.
const MOST_SUMS: usize = 10;

pub(crate) struct TableAt<'a> {
    pub table: &'a BottomUp,
    pub step: table::Place,
}

pub(crate) fn cell_at((i, column): Place) -> Cell {
    Cell { i, m: column + 1 }
}

fn place_of(Cell { i, m }: Cell) -> Place {
    (i, m - 1)
}

impl TableAt<'_> {
    pub fn is_full(&self) -> bool {
        self.table.filled(self.step) == self.table.size().pow(2)
    }

    /// The loops' variables.
    pub fn variables(&self) -> String {
        let Cell { i, m } = self.step.cell;
        match self.step.x {
            Some(x) => format!("i={i} M={m} X={x} best={}", self.table.best(self.step.cell, x)),
            None => format!("i={i} M={m} dp[i][M]={}", self.table.value(self.step.cell)),
        }
    }

    /// The cell in question: the one that the loops are at or, in a full table, the answer.
    fn ringed(&self) -> Cell {
        if self.is_full() { Cell::START } else { self.step.cell }
    }

    /// The arithmetic of the ringed cell so far: its moves, the latest first. A long list
    /// keeps the latest and the best, and counts the others.
    pub fn sums(&self) -> Vec<String> {
        let (table, cell, x) = (self.table, self.ringed(), self.step.x);
        let left = table.rules.piles.remaining(cell.i);
        // In a full table the loops' variables are at another cell, so this one is named.
        let mut lines = Vec::from_iter(self.is_full().then(|| "dp[0][1], the answer:".to_owned()));
        if table.takes_all(cell) {
            lines.push(format!("takes all: suffix[{}] = {left}", cell.i));
            return lines;
        }
        let tried = x.unwrap_or(table.moves(cell));
        let best = table.best(cell, tried).x;
        let sum = |x| {
            let read @ Cell { i, m } = cell.after(x);
            let (rest, mark) = (table.value(read), if best == Some(x) { " ★" } else { "" });
            format!("X={x}: dp[{i}][{m}]={rest}, {left} − {rest} = {}{mark}", left - rest)
        };
        let latest = if tried <= MOST_SUMS { tried } else { MOST_SUMS - 2 };
        lines.extend(
            (1..tried + 1).rev().filter(|&x| x + latest > tried || best == Some(x)).map(sum),
        );
        if tried > lines.len() {
            lines.push(format!("and {} more", tried - lines.len()));
        }
        lines
    }
}

impl Grid for TableAt<'_> {
    fn size(&self) -> Place {
        (self.table.size(), self.table.size())
    }

    fn shape(&self) -> GridShape {
        let (n, piles) = (self.table.size(), &self.table.rules.piles);
        let mut reached = 0;
        let row = |i| {
            while reached < n && cell_at((i, reached)).is_reached() {
                reached += 1;
            }
            GridRow {
                title: format!("i={i}"),
                player: None,
                takes_all_from: Some((n - i - 1) / 2),
                unreached_from: Some(reached),
                suffix: Some(piles.remaining(i)),
            }
        };
        GridShape {
            columns: n,
            rows: (0..n).map(row).collect(),
            across: Axis { name: 'M'.into(), first: 1, repeat: 1 },
            down: Some(Axis { name: 'i'.into(), first: 0, repeat: 1 }),
            digits: piles.total().to_string().len(),
        }
    }

    fn progress(&self, place @ (i, column): Place) -> Option<Progress> {
        let (now @ (row, last), n) = (place_of(self.step.cell), self.table.size());
        (i < n && column < n).then(|| match () {
            _ if place == now && !self.step.is_final() => Progress::Open,
            _ if i > row || (i == row && column <= last) => Progress::Done,
            _ => Progress::Future,
        })
    }

    fn cell(&self, place @ (row, column): Place) -> Option<GridCell> {
        let (progress, cell) = (self.progress(place)?, cell_at(place));
        let text = match progress {
            Progress::Done => self.table.value(cell).to_string(),
            Progress::Open => format!("≥ {}", self.table.best(cell, self.step.x.unwrap_or(0))),
            Progress::Future => String::new(),
        };
        let said = if text.is_empty() { "not filled yet" } else { &text };
        let note = if cell.is_reached() { "" } else { "; no game reaches it" };
        let description = format!("dp[{row}][{}]: {said}{note}", cell.m);
        Some(GridCell { row, column, progress, text, description, is_base: false })
    }

    fn marks(&self) -> MapMarks {
        let Self { table, step } = *self;
        let (filled, all) = (grouped(table.filled(step)), grouped(table.size().pow(2)));
        let progress = format!("{filled} of {} filled", counted(all, "cell"));
        let (line, state) = match self.is_full() {
            true => {
                let line = table.best_line().into_iter().map(|(cell, _)| place_of(cell)).collect();
                (line, "answer is")
            }
            false => (Vec::new(), "loops are at"),
        };
        let ring = self.ringed();
        let summary = format!("The table: {progress}. The {state} dp[{}][{}].", ring.i, ring.m);
        let asked = step.read().map(place_of).into_iter().collect();
        MapMarks {
            ring: place_of(ring),
            is_caller: false,
            line,
            asked,
            wrong: None,
            progress,
            summary,
        }
    }

    fn step_of(&self, place: Place) -> Option<BigUint> {
        self.progress(place).map(|_| self.table.index_of(cell_at(place), None).into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Piles;

    #[test]
    fn the_grid_holds_what_the_loops_have_written() {
        let (piles, n) = ([2, 7, 9, 4, 4, 1, 8], 7);
        let table = BottomUp::new(&Piles::new(piles).unwrap()).unwrap();
        let mut dp = vec![vec![None; n + 1]; n];
        let mut indices = 0u32..;
        let mut check = |dp: &[Vec<Option<u32>>], read: Option<Place>| {
            let step = table.locate(&indices.next().unwrap().into()).unwrap();
            let grid = TableAt { table: &table, step };
            for (i, m) in (0..n).flat_map(|i| (1..=n).map(move |m| (i, m))) {
                let cell = grid.cell((i, m - 1)).unwrap();
                assert_eq!(cell.text.parse().ok(), dp[i][m]);
                assert_eq!(grid.shape().rows[i].takes_all_from < Some(m), i + 2 * m >= n);
            }
            assert_eq!(grid.marks().asked.first().copied(), read);
        };
        for i in (0..n).rev() {
            for m in 1..=n {
                let mut conceded = None;
                for x in (1..=2 * m).filter(|_| i + 2 * m < n) {
                    conceded = conceded.into_iter().chain(dp[i + x][m.max(x)]).min();
                    check(&dp, Some((i + x, m.max(x) - 1)));
                }
                dp[i][m] = Some(piles[i..].iter().sum::<u32>() - conceded.unwrap_or(0));
                check(&dp, None);
            }
        }
    }
}
