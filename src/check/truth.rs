//! The right value of every state, even one that no game reaches: a table has many of those.

use crate::game::{Piles, State};

pub(super) struct Truth {
    pub piles: Piles,
    /// By i, the mover's stones for each M that does not take all.
    rows: Vec<Vec<u64>>,
}

impl Truth {
    /// It takes cubic time, so longer runs are drawn without a reading.
    const MOST_PILES: usize = 500;

    pub fn new(piles: &Piles) -> Option<Self> {
        let n = Some(piles.len()).filter(|&n| n <= Self::MOST_PILES)?;
        let mut truth = Self { piles: piles.clone(), rows: vec![Vec::new(); n + 1] };
        for i in (0..n).rev() {
            let states = (1..(n - i).div_ceil(2)).map(|m| State { i, m, ..State::START });
            let best = |state| truth.moves(state).map(|x| truth.worth(state, x)).max().unwrap_or(0);
            truth.rows[i] = states.map(best).collect();
        }
        Some(truth)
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
        if self.takes_all(state) { self.remaining(state) } else { self.rows[state.i][state.m - 1] }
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
