//! A game in progress. It is a pure function of its moves, so a link holds all of it.

#[cfg(test)]
mod tests;

use serde::Serialize;
use tsify::Tsify;

use crate::game::{Piles, Player, State};
use crate::search::format_path;
use crate::solver::Table;
use crate::words::counted;

/// The side that the computer plays, and how.
#[derive(Clone, Copy)]
pub(crate) struct Computer {
    pub player: Player,
    pub is_greedy: bool,
}

#[derive(Serialize, Tsify)]
pub struct Game {
    /// The moves made, the computer's answer included.
    pub turns: Vec<Move>,
    /// The legal moves; none when the game is over.
    pub choices: Vec<Move>,
    pub m: usize,
    /// The stones taken so far.
    pub alice: u64,
    pub bob: u64,
    /// The moves before the user's last one, as a path, if the user has moved.
    pub undo: Option<String>,
    /// Why only some of the given moves were made.
    pub fault: Option<String>,
}

#[derive(Serialize, Tsify)]
pub struct Move {
    pub player: Player,
    /// It takes `x` piles from pile `i` on, which hold `stones`, and leaves M at `m`.
    pub i: usize,
    pub x: usize,
    pub stones: u64,
    pub m: usize,
    /// The mover's final score, with best play after this move.
    pub value: u64,
    /// How much less that is than after `best`, the smallest best move.
    pub loss: u64,
    pub best: usize,
}

/// Makes `moves` as far as they are legal. The computer then moves, if it is its turn.
pub(crate) fn play(
    piles: &Piles,
    table: &Table,
    moves: &[usize],
    computer: Option<Computer>,
) -> Game {
    let (mut state, mut scores) = (State::START, [0, 0]);
    let (mut turns, mut made, mut fault) = (Vec::new(), Vec::new(), None);
    let mut before_user = None;
    loop {
        let (largest, best) = (state.largest_move(piles.len()), table.best_move(state));
        let banked = scores[state.player as usize];
        let judge = |x| {
            let State { player, i, .. } = state;
            let value = piles.remaining(i) - table.mover(state.after(x));
            let (stones, m, loss) = (piles.sum(i, x), state.after(x).m, table.mover(state) - value);
            Move { player, i, x, stones, m, value: banked + value, loss, best }
        };
        let mover = computer.filter(|computer| computer.player == state.player);
        let mut given = moves.get(made.len()).copied().filter(|_| fault.is_none());
        if let Some(x) = given.take_if(|x| !(1..=largest).contains(x)) {
            fault = Some(refusal(made.len() + 1, x, state.player, largest));
        }
        let answer = mover.map(|computer| if computer.is_greedy { largest } else { best });
        let Some(x) = given.or(answer).filter(|_| largest > 0) else {
            let [alice, bob] = scores;
            let choices = (1..largest + 1).map(judge).collect();
            let undo = before_user.map(|count| format_path(&made[..count]));
            return Game { turns, choices, m: state.m, alice, bob, undo, fault };
        };
        if mover.is_none() {
            before_user = Some(made.len());
        }
        turns.push(judge(x));
        made.push(x);
        scores[state.player as usize] += piles.sum(state.i, x);
        state = state.after(x);
    }
}

fn refusal(number: usize, x: usize, player: Player, largest: usize) -> String {
    let reason = match largest {
        0 => "the game is over".to_owned(),
        _ => format!("{} may take at most {largest}", player.name()),
    };
    format!(
        "Move {number} takes {}, but {reason}. The moves before it are shown.",
        counted(x, "pile")
    )
}
