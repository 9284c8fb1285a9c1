//! Finds a state's next child that has not been searched, 64 children at a time.
//!
//! The children of (i, M) are one stretch of row M, for X ≤ M, and one stretch of the diagonal
//! on which i − M is constant, for X > M. So each state has a bit in its row and in its diagonal.

use std::ops::Range;

use crate::game::{Player, State};

pub(super) struct Unseen {
    /// For each player and M, a bit for each i.
    rows: BitLines,
    /// For each player and i − M, a bit for each M.
    diagonals: BitLines,
}

impl Unseen {
    pub fn new(piles: usize) -> Self {
        Self { rows: BitLines::new(piles + 1), diagonals: BitLines::new(piles + 1) }
    }

    #[inline(always)]
    pub fn remove(&mut self, State { player, i, m }: State) {
        self.rows.set(player, m, i);
        // Only the start has i < M, and it is nobody's child.
        if let Some(diagonal) = i.checked_sub(m) {
            self.diagonals.set(player, diagonal, m);
        }
    }

    /// The first of `moves` that leads from `state` to a key of `next` not yet removed.
    pub fn first_move(&self, state: State, next: Player, moves: Range<usize>) -> Option<usize> {
        let State { i, m, .. } = state;
        let keeping_m = i + moves.start..i + moves.end.min(m + 1);
        let raising_m = moves.start.max(m + 1)..moves.end;
        let in_row = self.rows.first_clear(next, m, keeping_m).map(|pile| pile - i);
        in_row.or_else(|| self.diagonals.first_clear(next, i, raising_m))
    }
}

/// For each player, `size` lines of `size` bits.
struct BitLines {
    words: Vec<u64>,
    words_per_line: usize,
}

impl BitLines {
    fn new(size: usize) -> Self {
        let words_per_line = size.div_ceil(64);
        Self { words: vec![0; 2 * size * words_per_line], words_per_line }
    }

    fn start(&self, player: Player, line: usize) -> usize {
        (2 * line + player as usize) * self.words_per_line
    }

    #[inline(always)]
    fn set(&mut self, player: Player, line: usize, bit: usize) {
        let start = self.start(player, line);
        self.words[start + bit / 64] |= 1 << (bit % 64);
    }

    #[inline(always)]
    fn first_clear(&self, player: Player, line: usize, bits: Range<usize>) -> Option<usize> {
        let start = self.start(player, line);
        let mut bit = bits.start;
        while bit < bits.end {
            let clear = !self.words[start + bit / 64] >> (bit % 64);
            if clear != 0 {
                return Some(bit + clear.trailing_zeros() as usize)
                    .filter(|&found| found < bits.end);
            }
            bit = (bit / 64 + 1) * 64;
        }
        None
    }
}
