use super::rows::Rows;
use crate::game::{Piles, State};

/// The value of every state that a game can reach. Asking about any other state may panic.
pub(crate) struct Table {
    piles: Piles,
    values: Values,
}

/// No value exceeds the total, so the total decides how wide a cell must be.
enum Values {
    Narrow(Rows<u32>),
    Wide(Rows<u64>),
}

impl Table {
    pub fn new(piles: &Piles) -> Self {
        let sums = (0..=piles.len()).rev().map(|i| piles.remaining(i));
        let values = if piles.total() <= u32::MAX.into() {
            Values::Narrow(Rows::new(&sums.map(|sum| sum as u32).collect::<Vec<_>>()))
        } else {
            Values::Wide(Rows::new(&sums.collect::<Vec<_>>()))
        };
        Self { piles: piles.clone(), values }
    }

    /// The stones that the player to move gets from `state` on.
    pub fn mover(&self, state: State) -> u64 {
        let left = self.piles.len() - state.i;
        if left <= state.reach() {
            return self.piles.remaining(state.i);
        }
        match &self.values {
            Values::Narrow(rows) => rows.get(left, state.m).into(),
            Values::Wide(rows) => rows.get(left, state.m),
        }
    }

    /// Alice's stones from `state` on.
    pub fn alice(&self, state: State) -> u64 {
        let mover = self.mover(state);
        state.player.pick(mover, self.piles.remaining(state.i) - mover)
    }

    /// The smallest best move; 0 when the game is over.
    pub fn best_move(&self, state: State) -> usize {
        let conceded = self.piles.remaining(state.i) - self.mover(state);
        (1..=state.largest_move(self.piles.len()))
            .find(|&x| self.mover(state.after(x)) == conceded)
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

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::game::Player;

    /// Alice's stones and the smallest best move, for each state visited.
    type Outcomes = HashMap<State, (u64, usize)>;

    fn minimax(piles: &Piles, state: State, outcomes: &mut Outcomes) -> u64 {
        if let Some(&(alice, _)) = outcomes.get(&state) {
            return alice;
        }
        let options = (1..=state.largest_move(piles.len())).map(|x| {
            let later = minimax(piles, state.after(x), outcomes);
            (later + state.player.pick(piles.sum(state.i, x), 0), x)
        });
        let best = match state.player {
            Player::Alice => options.min_by_key(|&(alice, _)| std::cmp::Reverse(alice)),
            Player::Bob => options.min_by_key(|&(alice, _)| alice),
        };
        outcomes.entry(state).or_insert(best.unwrap_or((0, 0))).0
    }

    /// Piles of every magnitude up to a random one, so that small moves are often the best.
    fn uneven_piles() -> impl Strategy<Value = Vec<u32>> {
        (1..30u32).prop_flat_map(|bits| {
            let pile = (1..=bits).prop_flat_map(|bits| 1..=1u32 << bits);
            prop::collection::vec(pile, 1..=260)
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 60,
            rng_seed: RngSeed::Fixed(1140),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn every_reachable_state_agrees_with_minimax(stones in uneven_piles()) {
            let piles = Piles::new(stones).unwrap();
            let mut outcomes = Outcomes::new();
            minimax(&piles, State::START, &mut outcomes);
            let table = Table::new(&piles);
            for (state, outcome) in outcomes {
                prop_assert_eq!((table.alice(state), table.best_move(state)), outcome, "{:?}", state);
            }
        }
    }
}
