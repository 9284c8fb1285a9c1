//! From a step's index to its place in the table, and back.

use num_bigint::BigUint;

use super::{BottomUp, Cell};
use crate::calls::{StepKind, no_such_step};
use crate::error::Result;

/// A step, as the loops' variables at that moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub cell: Cell,
    /// The move that it tries; `None` when it makes the cell final.
    pub x: Option<usize>,
    pub takes_all: bool,
}

impl Place {
    pub fn is_final(self) -> bool {
        self.x.is_none()
    }

    pub fn kind(self) -> StepKind {
        if self.is_final() { StepKind::Return } else { StepKind::Update }
    }

    /// The cell that it reads.
    pub fn read(self) -> Option<Cell> {
        self.x.map(|x| self.cell.after(x))
    }
}

pub(super) fn row_starts(n: usize) -> Vec<u32> {
    let mut starts = vec![0];
    for left in 1..n + 1 {
        starts.push(starts[left - 1] + steps_before(left, n + 1) as u32);
    }
    starts
}

/// The cells that try moves, in the row with `left` piles left. They come first.
fn searched(left: usize) -> usize {
    (left - 1) / 2
}

/// The steps of a row before column `m`: one for each cell, and 2 + 4 + … for the moves.
fn steps_before(left: usize, m: usize) -> usize {
    let searched = searched(left).min(m - 1);
    m - 1 + searched * (searched + 1)
}

impl BottomUp {
    pub fn last_step(&self) -> u32 {
        self.row_starts[self.size()] - 1
    }

    pub fn locate(&self, index: &BigUint) -> Result<Place> {
        let within = u32::try_from(index).ok().filter(|&index| index <= self.last_step());
        let index = within.ok_or_else(|| no_such_step(index, &self.last_step().into()))?;
        let left = self.row_starts.partition_point(|&start| start <= index);
        let (offset, searched) = ((index - self.row_starts[left - 1]) as usize, searched(left));
        // Up to the first cell that takes all, column M starts at M² − 1.
        let m = match (offset + 1).isqrt() {
            m if m <= searched => m,
            _ => offset + 1 - searched * (searched + 1),
        };
        Ok(self.place(Cell { i: self.size() - left, m }, Some(offset - steps_before(left, m) + 1)))
    }

    /// The step of `cell` that tries `x`; failing that, the one that makes it final.
    pub fn place(&self, cell: Cell, x: Option<usize>) -> Place {
        let x = x.filter(|x| (1..=self.moves(cell)).contains(x));
        Place { cell, x, takes_all: self.takes_all(cell) }
    }

    /// The index of `self.place(cell, x)`.
    pub fn index_of(&self, cell: Cell, x: Option<usize>) -> u32 {
        let left = self.size() - cell.i;
        let earlier = self.place(cell, x).x.map_or(self.moves(cell), |x| x - 1);
        self.row_starts[left - 1] + (steps_before(left, cell.m) + earlier) as u32
    }

    /// The cells that are final by this step, itself included.
    pub fn filled(&self, place: Place) -> usize {
        let Cell { i, m } = place.cell;
        (self.size() - 1 - i) * self.size() + m - usize::from(!place.is_final())
    }
}

impl BottomUp {
    /// The next step that makes a cell final.
    pub fn skip_cell(&self, place: Place) -> Option<u32> {
        Some(self.index_of(self.next_cell(place)?, None))
    }

    /// The next step that completes a row.
    pub fn skip_row(&self, place: Place) -> Option<u32> {
        Some(self.index_of(Cell { m: self.size(), ..self.next_cell(place)? }, None))
    }

    /// The cell of the step after `place`.
    fn next_cell(&self, place: Place) -> Option<Cell> {
        let next = self.index_of(place.cell, place.x) + 1;
        self.locate(&next.into()).ok().map(|place| place.cell)
    }
}
