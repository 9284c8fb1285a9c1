//! The order in which the table is filled, and the moves that raise M.
//!
//! Taking X > M piles leads from `(r, M)` to `(r − X, X)`: a diagonal through rows M + 1 to 2M.
//! Rows are filled in bands, each from a pivot down to just over half of it. The pivot cuts every
//! diagonal of its band into a near and a far part, and each part is a running minimum.

use std::ops::Range;

use super::lanes::{Cell, lower};
use super::window;

/// The values of the states in which the mover cannot take all that is left.
pub struct Rows<T> {
    /// All the rows in one allocation, because growing wasm's memory row by row is slow.
    cells: Vec<T>,
    /// Where row M lies in `cells`.
    spans: Vec<Range<usize>>,
}

impl<T: Cell> Rows<T> {
    pub fn new(sums: &[T]) -> Self {
        let n = sums.len() - 1;
        let lengths = (1..n).map(|m| stored(m, n).len()).take_while(|&length| length > 0);
        let (mut pivot, size) = lengths.fold((0, 0), |(m, size), length| (m + 1, size + length));
        let mut rows = Self { cells: Vec::with_capacity(size), spans: vec![0..0; pivot + 1] };
        while pivot > 0 {
            rows.start_band(pivot, sums);
            rows.finish_band(pivot, sums);
            pivot /= 2;
        }
        rows
    }

    pub fn get(&self, left: usize, m: usize) -> T {
        self.cells[self.spans[m].clone()][left - first_left(m)]
    }

    /// Creates each row of the band, holding its least child over pivot < X ≤ 2M.
    fn start_band(&mut self, pivot: usize, sums: &[T]) {
        let mut far = vec![T::MAX; sums.len()];
        for x in pivot + 1..2 * pivot + 1 {
            self.offer_move(x, &mut far);
            if x % 2 == 0 {
                let m = x / 2;
                let start = self.cells.len();
                self.cells.extend_from_slice(&far[stored(m, sums.len() - 1)]);
                self.spans[m] = start..self.cells.len();
            }
        }
    }

    /// Brings in the remaining children, which turns each row of the band into its values.
    fn finish_band(&mut self, pivot: usize, sums: &[T]) {
        let mut near = vec![T::MAX; sums.len()];
        for m in (pivot / 2 + 1..pivot + 1).rev() {
            let row = &mut self.cells[self.spans[m].clone()];
            lower(row, &near[first_left(m)..]);
            // Children that take all the rest are in no row. The least of them follows X = 2M,
            // which leaves from 1 to 4M piles.
            lower(row, &sums[1..sums.len().min(4 * m + 1)]);
            window::finish_row(row, &sums[first_left(m)..], m);
            self.offer_move(m, &mut near);
        }
    }

    /// Lowers each `least[r]` to the value of `(r − x, x)`, where row `x` has it.
    fn offer_move(&self, x: usize, least: &mut [T]) {
        if let (Some(span), Some(least)) = (self.spans.get(x), least.get_mut(first_left(x) + x..)) {
            lower(least, &self.cells[span.clone()]);
        }
    }
}

/// The numbers of piles left that row `m` covers, in a game of `n` piles.
fn stored(m: usize, n: usize) -> Range<usize> {
    first_left(m)..(n + 1).saturating_sub(fewest_taken(m))
}

/// The fewest piles left that the mover cannot take at once.
fn first_left(m: usize) -> usize {
    2 * m + 1
}

/// The fewest piles that must be taken for M to become `m`: it at most doubles on each turn.
pub fn fewest_taken(m: usize) -> usize {
    if m == 1 { 0 } else { m + fewest_taken(m.div_ceil(2)) }
}
