//! The answer and the best line.

use crate::game::{Piles, Player, State};

/// The outcome of best play.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Alice's stones.
    pub alice: u64,
    /// Bob's stones.
    pub bob: u64,
    /// The piles taken on each turn, Alice's first. On a tie, a player takes the fewest.
    pub moves: Vec<usize>,
}

/// Solves the game.
pub fn solve(piles: &Piles) -> Solution {
    let table = Table::new(piles);
    let alice = table.alice(State::START);
    Solution { alice, bob: piles.total() - alice, moves: table.best_line(State::START) }
}

/// The value of every state that a game can reach.
pub(crate) struct Table {
    piles: Piles,
    rows: Vec<Vec<u64>>,
}

impl Table {
    pub fn new(piles: &Piles) -> Self {
        let n = piles.len();
        let mut table = Self { piles: piles.clone(), rows: vec![vec![0; n]; n / 4 + 3] };
        for i in (0..n).rev() {
            for m in (1..=i / 2 + 1).filter(|m| i + 2 * m < n) {
                let state = State { player: Player::Alice, i, m };
                let left = table.mover(state.after(table.best_move(state)));
                table.rows[m][i] = piles.remaining(i) - left;
            }
        }
        table
    }

    /// The stones that the player to move gets from `state` on.
    pub fn mover(&self, state: State) -> u64 {
        if state.i + state.reach() >= self.piles.len() {
            return self.piles.remaining(state.i);
        }
        self.rows[state.m][state.i]
    }

    /// Alice's stones from `state` on.
    pub fn alice(&self, state: State) -> u64 {
        let mover = self.mover(state);
        state.player.pick(mover, self.piles.remaining(state.i) - mover)
    }

    /// The smallest best move; 0 when the game is over.
    pub fn best_move(&self, state: State) -> usize {
        (1..=state.largest_move(self.piles.len()))
            .min_by_key(|&x| self.mover(state.after(x)))
            .unwrap_or(0)
    }

    /// The moves of best play from `state` to the end.
    pub fn best_line(&self, mut state: State) -> Vec<usize> {
        let mut moves = Vec::new();
        while state.i < self.piles.len() {
            let x = self.best_move(state);
            moves.push(x);
            state = state.after(x);
        }
        moves
    }
}
