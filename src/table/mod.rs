//! The loops that fill `dp[i][M]`, from which any step comes on demand.
//!
//! A cell tries X = 1 to 2M, one step each, and then takes a step to become final. A cell whose
//! mover can take all has only that last step. So steps are counted by formula, and none is stored.

mod address;
mod order;
#[cfg(test)]
mod tests;

pub(crate) use order::Place;

use crate::error::Result;
use crate::game::{Best, Method, Piles, Rules, State};
use crate::search::check_size;
use crate::solver::{Table, fewest_taken};

/// One run of the bottom-up solution. It has a cell for each i below n and each M from 1 to n.
pub(crate) struct BottomUp {
    pub rules: Rules,
    /// The values of a longer game that ends with these piles, and so reaches every cell.
    values: Table,
    /// The piles that the longer game has in front.
    padding: usize,
    /// The first step of each row in the order of filling, and then the number of steps.
    row_starts: Vec<u32>,
}

/// `dp[i][m]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell {
    pub i: usize,
    pub m: usize,
}

impl Cell {
    /// The cell that holds the answer.
    pub const START: Self = Self { i: 0, m: 1 };

    /// A cell serves both players; this is Alice's state.
    pub fn state(self) -> State {
        State { i: self.i, m: self.m, ..State::START }
    }

    /// The cell that move `x` leads to, and so reads.
    pub fn after(self, x: usize) -> Self {
        let State { i, m, .. } = self.state().after(x);
        Self { i, m }
    }

    /// Whether any game comes here. The loops fill the other cells too.
    pub fn is_reached(self) -> bool {
        self.i >= fewest_taken(self.m.max(1))
    }

    /// The moves of one such game: single piles, and then M doubles its way up.
    #[cfg(feature = "web")]
    pub fn path(self) -> Option<Vec<usize>> {
        let mut path = vec![1; self.i.checked_sub(fewest_taken(self.m.max(1)))?];
        let (singles, mut m) = (path.len(), self.m);
        while m > 1 {
            path.insert(singles, m);
            m = m.div_ceil(2);
        }
        Some(path)
    }
}

impl BottomUp {
    pub fn new(piles: &Piles) -> Result<Self> {
        check_size(piles.len(), false)?;
        let padding = fewest_taken(piles.len().div_ceil(2));
        let longer = Piles::new([&vec![1; padding], piles.as_slice()].concat())?;
        Ok(Self {
            rules: Rules { piles: piles.clone(), method: Method::Table, mistake: None },
            values: Table::new(&longer),
            padding,
            row_starts: order::row_starts(piles.len()),
        })
    }

    /// n: the number of rows, and of columns.
    pub fn size(&self) -> usize {
        self.rules.piles.len()
    }

    pub fn takes_all(&self, cell: Cell) -> bool {
        self.rules.is_base(cell.state())
    }

    /// How many moves the loop tries for `cell`.
    pub fn moves(&self, cell: Cell) -> usize {
        if self.takes_all(cell) { 0 } else { cell.state().reach() }
    }

    /// The final value of any cell: the mover's stones.
    pub fn value(&self, cell: Cell) -> u64 {
        self.values.mover(self.padded(cell))
    }

    /// The `best` of `cell` once the loop has tried the moves up to `tried`.
    pub fn best(&self, cell: Cell, tried: usize) -> Best {
        let moves = 1..tried.min(self.moves(cell)) + 1;
        self.rules.best(cell.state(), moves.map(|x| self.value(cell.after(x))))
    }

    /// Each cell of best play from `dp[0][1]`, with the piles taken there.
    pub fn best_line(&self) -> Vec<(Cell, usize)> {
        let mut next = Cell::START;
        let moves = self.values.best_line(self.padded(next)).into_iter();
        let visit = |x| {
            let cell = next;
            next = cell.after(x);
            (cell, x)
        };
        moves.map(visit).collect()
    }

    fn padded(&self, cell: Cell) -> State {
        State { i: cell.i + self.padding, ..cell.state() }
    }
}
