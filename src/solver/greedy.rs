//! The tempting strategy: take all that the rules allow, on every turn.

use crate::game::{Piles, State};

/// Alice's stones when both players always take all they may.
pub(crate) fn greedy(piles: &Piles) -> u64 {
    let (mut state, mut alice) = (State::START, 0);
    while state.i < piles.len() {
        let x = state.largest_move(piles.len());
        alice += state.player.pick(piles.sum(state.i, x), 0);
        state = state.after(x);
    }
    alice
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
