//! The tempting strategy: take all that the rules allow, on every turn.

use crate::game::{Piles, State};

/// Alice's stones when both players always take all they may.
pub(crate) fn greedy(piles: &Piles) -> u64 {
    turns(piles.len()).map(|(state, x)| state.player.pick(piles.sum(state.i, x), 0)).sum()
}

/// The moves of that game, on `n` piles.
pub(crate) fn greedy_line(n: usize) -> Vec<usize> {
    turns(n).map(|(_, x)| x).collect()
}

fn turns(n: usize) -> impl Iterator<Item = (State, usize)> {
    let turn = move |state: State| (state.i < n).then(|| (state, state.largest_move(n)));
    std::iter::successors(turn(State::START), move |&(state, x)| turn(state.after(x)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turns_take_two_piles_then_four_then_eight() {
        let alice = |stones: &[u32]| greedy(&Piles::new(stones).unwrap());
        assert_eq!(alice(&[5]), 5);
        assert_eq!(alice(&[2, 7, 9, 4, 4]), 2 + 7);
        assert_eq!(alice(&[1, 2, 3, 4, 5, 6, 70, 800]), 1 + 2 + 70 + 800);
        assert_eq!(alice(&[1; 15]), 2 + 8);
    }
}
