//! What a state and each of its moves are worth, with best play from there on.

use serde::Serialize;
use tsify::Tsify;

use crate::game::{Piles, Player, State};

#[derive(Serialize, Tsify)]
pub struct Appraisal {
    pub player: Player,
    pub i: usize,
    pub m: usize,
    /// The stones that are left, and how many of them go to Alice and to whoever moves.
    pub suffix: u64,
    pub alice: u64,
    pub mover: u64,
    /// For X = 1, 2, …. The states that they lead to list no moves of their own.
    pub moves: Vec<Move>,
}

#[derive(Serialize, Tsify)]
pub struct Move {
    pub player: Player,
    /// It takes `x` piles, which hold `stones`.
    pub x: usize,
    pub stones: u64,
    pub next: Appraisal,
    /// What minimax weighs for it: Alice's stones from here on.
    pub worth: u64,
    /// The final scores.
    pub alice: u64,
    pub bob: u64,
    /// The stones that the mover gives up against `best`, the smallest best move.
    pub loss: u64,
    pub best: usize,
    /// The opponent's best answer, unless the move ends the game.
    pub reply: Option<usize>,
}

pub(crate) struct Appraiser<'a> {
    pub piles: &'a Piles,
    /// The stones that the player to move gets from a state on.
    pub mover: &'a dyn Fn(State) -> u64,
}

impl Appraiser<'_> {
    /// `banked` is what Alice has taken on the way to `state`.
    pub fn state(&self, state: State, banked: u64) -> Appraisal {
        let moves = 1..state.largest_move(self.piles.len()) + 1;
        let moves = moves.map(|x| self.one_move(state, banked, x)).collect();
        Appraisal { moves, ..self.without_moves(state) }
    }

    pub fn one_move(&self, state: State, banked: u64, x: usize) -> Move {
        let (stones, next) = (self.piles.sum(state.i, x), self.without_moves(state.after(x)));
        let worth = state.player.pick(stones, 0) + next.alice;
        let alice = banked + worth;
        Move {
            player: state.player,
            x,
            stones,
            worth,
            alice,
            bob: self.piles.total() - alice,
            loss: (self.mover)(state) + next.mover - self.piles.remaining(state.i),
            best: self.best_move(state).unwrap_or(x),
            reply: self.best_move(state.after(x)),
            next,
        }
    }

    fn best_move(&self, state: State) -> Option<usize> {
        (1..state.largest_move(self.piles.len()) + 1).min_by_key(|&x| (self.mover)(state.after(x)))
    }

    fn without_moves(&self, state: State) -> Appraisal {
        let State { player, i, m } = state;
        let (suffix, mover) = (self.piles.remaining(i), (self.mover)(state));
        let alice = player.pick(mover, suffix - mover);
        Appraisal { player, i, m, suffix, alice, mover, moves: Vec::new() }
    }
}
