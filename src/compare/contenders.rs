//! The solutions that a learner writes, as plain recursions, so that their times are theirs.

use std::collections::HashMap;

use crate::game::{Piles, Player, State};
use crate::solver::greedy;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contender {
    Greedy = "greedy",
    BruteForce = "brute-force",
    HashMap = "hash-map",
    Array = "array",
}

impl Contender {
    /// Alice's stones, by this method. The recursion is one small frame deep for each pile.
    pub(super) fn answer(self, piles: &Piles) -> u64 {
        match self {
            Self::BruteForce => dfs(piles, State::START, &mut NoCache),
            Self::HashMap => dfs(piles, State::START, &mut HashMap::new()),
            Self::Array => dfs(piles, State::START, &mut Array::new(piles.len())),
            _ => greedy(piles),
        }
    }
}

fn dfs(piles: &Piles, state: State, cache: &mut impl Cache) -> u64 {
    if state.i == piles.len() {
        return 0;
    }
    if let Some(value) = cache.find(state) {
        return value;
    }
    let mut best = state.player.pick(0, u64::MAX);
    for x in 1..state.largest_move(piles.len()) + 1 {
        let rest = dfs(piles, state.after(x), cache);
        best = match state.player {
            Player::Alice => best.max(piles.sum(state.i, x) + rest),
            Player::Bob => best.min(rest),
        };
    }
    cache.store(state, best);
    best
}

trait Cache {
    fn find(&self, state: State) -> Option<u64>;
    fn store(&mut self, state: State, value: u64);
}

struct NoCache;

impl Cache for NoCache {
    fn find(&self, _: State) -> Option<u64> {
        None
    }

    fn store(&mut self, _: State, _: u64) {}
}

impl Cache for HashMap<State, u64> {
    fn find(&self, state: State) -> Option<u64> {
        self.get(&state).copied()
    }

    fn store(&mut self, state: State, value: u64) {
        self.insert(state, value);
    }
}

/// `cache[player][i][M − 1]`: 2n² cells, in one block.
struct Array {
    piles: usize,
    cells: Vec<u64>,
}

impl Array {
    const EMPTY: u64 = u64::MAX;

    fn new(piles: usize) -> Self {
        Self { piles, cells: vec![Self::EMPTY; 2 * piles * piles] }
    }

    fn place(&self, State { player, i, m }: State) -> usize {
        (player as usize * self.piles + i) * self.piles + m - 1
    }
}

impl Cache for Array {
    fn find(&self, state: State) -> Option<u64> {
        Some(self.cells[self.place(state)]).filter(|&value| value != Self::EMPTY)
    }

    fn store(&mut self, state: State, value: u64) {
        let place = self.place(state);
        self.cells[place] = value;
    }
}
