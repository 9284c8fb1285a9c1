//! The moves that leave M as it is.
//!
//! Taking X ≤ M piles leads to one of the M cells before this one, in the same row. Cut the row
//! into blocks of M, and that window is a suffix of the previous block and a prefix of this one.

use super::lanes::{Cell, LANES, Quad, least_of};

/// The cells guessed at once: enough to pay for the check, few enough to correct cheaply.
const CHUNK: usize = 64;

/// Turns a row from each cell's least child over X > M into each cell's value.
///
/// `sums` starts where the row does.
pub fn finish_row<T: Cell>(row: &mut [T], sums: &[T], m: usize) {
    // The first block needs no previous one: those children take all the rest, and X = 2M,
    // which is already counted, leaves the opponent less.
    let mut previous: Option<&[T]> = None;
    for (block, sums) in row.chunks_mut(m).zip(sums.chunks(m)) {
        if let Some(previous) = previous {
            lower_to_suffixes(block, previous);
        }
        finish_block(block, &sums[..block.len()]);
        previous = Some(block);
    }
}

/// Lowers each `block[t]` to the least of `previous[t..]`.
#[inline(never)] // Inlined into one function, the loops of this file run short of registers.
fn lower_to_suffixes<T: Cell>(block: &mut [T], previous: &[T]) {
    let (previous, beyond) = previous.split_at(block.len());
    let (quads, rest) = block.as_chunks_mut::<LANES>();
    let (previous_quads, previous_rest) = previous.as_chunks::<LANES>();
    let mut least = least_of(beyond);
    for (cell, &child) in rest.iter_mut().zip(previous_rest).rev() {
        least = least.min(child);
        *cell = least.min(*cell);
    }
    let mut later = T::Quad::splat(least);
    for (quad, children) in quads.iter_mut().zip(previous_quads).rev() {
        let suffixes = T::Quad::load(children).suffix_minima();
        *quad = suffixes.minima(later).minima(Quad::load(quad)).cells();
        later = later.minima(Quad::splat(suffixes.cells()[0]));
    }
}

/// Turns a block into values, when its cells lack only the children in the block itself.
///
/// Each cell depends on those before it, but seldom in fact. So a chunk is first guessed as if
/// its cells were independent, which suits vectors, and corrected only if that may be wrong.
#[inline(never)]
fn finish_block<T: Cell>(block: &mut [T], sums: &[T]) {
    let mut earlier = T::MAX;
    for (chunk, sums) in block.chunks_mut(CHUNK).zip(sums.chunks(CHUNK)) {
        let least = guess(chunk, sums, earlier);
        // The guess is exact if no cell of the chunk is a better child than the one already used.
        // That holds if none is below `earlier`, or if the least value is at least the most that
        // any cell leaves to the opponent, which the last and largest sum bounds.
        let exact = least == earlier || least >= sums[sums.len() - 1] - least;
        earlier = if exact { least } else { correct(chunk, sums, earlier) };
    }
}

/// Values a chunk, ignoring the children inside it. Returns the least of it and `earlier`.
fn guess<T: Cell>(chunk: &mut [T], sums: &[T], earlier: T) -> T {
    let (quads, rest) = chunk.as_chunks_mut();
    let (sum_quads, sum_rest) = sums.as_chunks();
    let bound = T::Quad::splat(earlier);
    let mut least = bound;
    for (quad, sums) in quads.iter_mut().zip(sum_quads) {
        let values = T::Quad::load(sums).minus(bound.minima(Quad::load(quad)));
        least = least.minima(values);
        *quad = values.cells();
    }
    let mut least = least.suffix_minima().cells()[0];
    for (cell, &sum) in rest.iter_mut().zip(sum_rest) {
        *cell = sum - earlier.min(*cell);
        least = least.min(*cell);
    }
    least
}

/// Makes guesses exact, one cell at a time. Returns the least of the chunk and `earlier`.
fn correct<T: Cell>(chunk: &mut [T], sums: &[T], mut earlier: T) -> T {
    for (cell, &sum) in chunk.iter_mut().zip(sums) {
        let given_away = sum - *cell;
        *cell = sum - earlier.min(given_away);
        earlier = earlier.min(*cell);
    }
    earlier
}
