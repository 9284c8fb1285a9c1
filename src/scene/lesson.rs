//! The numbers that the lesson quotes and draws.

use serde::Serialize;
use tsify::Tsify;

use crate::game::{Piles, Player, State};
use crate::search::Search;

/// The bottom-up table is drawn for at most this many piles: the last, which it fills first.
const TABLE_PILES: usize = 8;

/// A state's value, in the taught form and in the suffix form.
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
    pub moves: Vec<Candidate>,
}

#[derive(Serialize, Tsify)]
pub struct Candidate {
    /// The stones that the move takes.
    pub total: u64,
    /// `total + rest`, where `rest` is Alice's stones from `next` on.
    pub sum: u64,
    pub next: Appraisal,
}

/// The stones that the player to move gets from a state on.
type Mover<'a> = &'a dyn Fn(State) -> u64;

/// The call at `path`, or the last one on the way that the run makes.
pub(crate) fn appraisal(search: &Search, path: &[usize]) -> Appraisal {
    let state = search.follow(path).last().map_or(State::START, |call| call.state);
    solved(search, state)
}

/// Alice's call after two single piles (the root, in a game too short for that), and then the
/// same call with another player, another i and another M.
pub(crate) fn variations(search: &Search) -> Vec<Appraisal> {
    // The table has all four: it ignores the player, and the move X = 2 reaches i = 2, M = 2.
    let base = State { i: if search.rules.piles.len() > 2 { 2 } else { 0 }, ..State::START };
    let mut appraisals = Vec::new();
    for state in [
        base,
        State { player: Player::Bob, ..base },
        State { i: base.i + 1, ..base },
        State { m: base.m + 1, ..base },
    ] {
        appraisals.push(solved(search, state));
    }
    appraisals
}

/// The cells of the bottom-up table, in the order in which the listing fills them.
pub(crate) fn bottom_up(piles: &Piles) -> Vec<Appraisal> {
    let (n, side) = (piles.len(), piles.len().min(TABLE_PILES));
    let mut dp = [[0; TABLE_PILES + 1]; TABLE_PILES + 1];
    let mut cells = Vec::new();
    for left in 1..side + 1 {
        for m in 1..side + 1 {
            let state = State { i: n - left, m, ..State::START };
            let conceded = (1..state.largest_move(n) + 1).map(|x| dp[left - x][state.after(x).m]);
            dp[left][m] = piles.remaining(state.i) - conceded.min().unwrap_or(0);
            cells.push(with_moves(piles, state, &|state| dp[n - state.i][state.m]));
        }
    }
    cells
}

/// The game that opens with `x` piles, or the nearest legal move, and goes on with best play.
pub(crate) fn best_line_after(search: &Search, x: usize) -> Vec<usize> {
    let x = x.min(search.moves(search.root())).max(1);
    let mut moves = search.table.best_line(State::START.after(x));
    moves.insert(0, x);
    moves
}

/// The states of `player` that the search meets, as runs along i: M, the first i and the length.
pub(crate) fn state_runs(search: &Search, player: Player) -> Vec<usize> {
    let n = search.rules.piles.len();
    let mut runs = Vec::new();
    for m in 1..n + 1 {
        let mut length = 0;
        for i in 0..n + 1 {
            if i < n && search.entry(State { player, i, m }).is_some() {
                length += 1;
            } else if length > 0 {
                runs.extend_from_slice(&[m, i - length, length]);
                length = 0;
            }
        }
    }
    runs
}

fn solved(search: &Search, state: State) -> Appraisal {
    with_moves(&search.rules.piles, state, &|state| search.table.mover(state))
}

fn with_moves(piles: &Piles, state: State, mover: Mover) -> Appraisal {
    let mut appraisal = without_moves(piles, state, mover);
    for x in 1..state.largest_move(piles.len()) + 1 {
        let (total, next) = (piles.sum(state.i, x), without_moves(piles, state.after(x), mover));
        appraisal.moves.push(Candidate { total, sum: total + next.alice, next });
    }
    appraisal
}

fn without_moves(piles: &Piles, state: State, mover: Mover) -> Appraisal {
    let State { player, i, m } = state;
    let (suffix, mover) = (piles.remaining(i), mover(state));
    let alice = player.pick(mover, suffix - mover);
    Appraisal { player, i, m, suffix, alice, mover, moves: Vec::new() }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::search::Algorithm;

    /// Every length from 1 to 14, of irregular piles.
    fn searches() -> impl Iterator<Item = Search> {
        (1..15).map(|n| {
            let stones: Vec<u32> = (0..n).map(|i| 1 + (31 * i * i + 17 * i + 5) % 99).collect();
            Search::new(&Piles::new(stones).unwrap(), Algorithm::Memo, None).unwrap()
        })
    }

    /// The taught recursion. It lists every call that it makes.
    fn dfs(piles: &[u32], state: State, calls: &mut Vec<State>) -> u64 {
        calls.push(state);
        let State { player, i, m } = state;
        let worths = (1..=(2 * m).min(piles.len() - i)).map(|x| {
            let rest =
                dfs(piles, State { player: player.opponent(), i: i + x, m: m.max(x) }, calls);
            rest + player.pick(piles[i..i + x].iter().sum::<u32>().into(), 0)
        });
        if player == Player::Alice { worths.max() } else { worths.min() }.unwrap_or(0)
    }

    #[test]
    fn variations_and_table_cells_agree_with_the_recursion() {
        for search in searches() {
            let piles = &search.rules.piles;
            for shown in variations(&search).iter().chain(&bottom_up(piles)) {
                let nexts = shown.moves.iter().map(|candidate| &candidate.next);
                for &Appraisal { player, i, m, alice, mover, .. } in nexts.chain([shown]) {
                    let value = |player| dfs(piles.as_slice(), State { player, i, m }, &mut vec![]);
                    assert_eq!((alice, mover), (value(player), value(Player::Alice)));
                }
            }
        }
    }

    #[test]
    fn runs_cover_exactly_the_states_that_the_recursion_meets() {
        for search in searches() {
            let (piles, mut calls) = (search.rules.piles.as_slice(), Vec::new());
            dfs(piles, State::START, &mut calls);
            let met: HashSet<_> = calls.iter().copied().filter(|at| at.i < piles.len()).collect();
            let mut drawn = HashSet::new();
            for player in [Player::Alice, Player::Bob] {
                for run in state_runs(&search, player).chunks(3) {
                    drawn.extend((run[1]..run[1] + run[2]).map(|i| State { player, i, m: run[0] }));
                }
            }
            assert_eq!(drawn, met);
        }
    }
}
