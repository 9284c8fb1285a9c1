//! A game in progress. It is a pure function of its moves, so a link holds all of it.

#[cfg(test)]
mod tests;

use serde::Serialize;
use tsify::Tsify;

use crate::appraisal::{Appraiser, Move};
use crate::calls::format_path;
use crate::game::{Piles, Player, State};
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

/// Makes `moves` as far as they are legal. The computer then moves, if it is its turn.
pub(crate) fn play(piles: &Piles, moves: &[usize], computer: Option<Computer>) -> Game {
    let table = Table::new(piles);
    let appraiser = Appraiser { piles, mover: &|state| table.mover(state) };
    let (mut state, mut scores) = (State::START, [0, 0]);
    let (mut turns, mut made, mut fault) = (Vec::new(), Vec::new(), None);
    let (mut before_user, mut is_own_opening) = (None, false);
    loop {
        let (largest, best) = (state.largest_move(piles.len()), table.best_move(state));
        let judge = |x| appraiser.one_move(state, scores[0], x);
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
            // Left out, the computer's opening is made anew, as it is before the user answers it.
            before_user = Some(if is_own_opening { 0 } else { made.len() });
        }
        is_own_opening = made.is_empty() && answer == Some(x);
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
