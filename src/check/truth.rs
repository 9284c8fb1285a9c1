//! The right value of every state, even one that no game reaches: a table has many of those.

use crate::game::{Piles, State};
use crate::table::{BottomUp, Cell};

pub(super) struct Truth {
    pub piles: Piles,
    table: BottomUp,
}

impl Truth {
    /// Longer runs are drawn without a reading.
    const MOST_PILES: usize = 500;

    pub fn new(piles: &Piles) -> Option<Self> {
        if piles.len() > Self::MOST_PILES {
            return None;
        }
        Some(Self { piles: piles.clone(), table: BottomUp::new(piles).ok()? })
    }

    /// A state past the last pile has nothing left.
    pub fn left(&self, state: State) -> usize {
        self.piles.len().saturating_sub(state.i)
    }

    pub fn remaining(&self, state: State) -> u64 {
        self.piles.remaining(state.i.min(self.piles.len()))
    }

    pub fn takes_all(&self, state: State) -> bool {
        self.left(state) <= state.reach()
    }

    pub fn moves(&self, state: State) -> impl Iterator<Item = usize> + use<> {
        1..=state.reach().min(self.left(state))
    }

    /// The stones that the player to move gets from `state` on.
    pub fn mover(&self, state: State) -> u64 {
        let cell = Cell { i: state.i, m: state.m };
        if self.takes_all(state) { self.remaining(state) } else { self.table.value(cell) }
    }

    /// What the mover gets by taking `x` piles.
    pub fn worth(&self, state: State, x: usize) -> u64 {
        self.remaining(state) - self.mover(state.after(x))
    }

    /// Whether both have the same future. Once the mover can take all, a larger M changes nothing.
    pub fn is_same_position(&self, a: State, b: State) -> bool {
        self.left(a) == self.left(b) && (a.m == b.m || (self.takes_all(a) && self.takes_all(b)))
    }
}
