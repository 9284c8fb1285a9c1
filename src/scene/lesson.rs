//! The numbers that the lesson quotes and draws.

use crate::appraisal::{Appraisal, Appraiser};
use crate::error::Result;
use crate::game::{Piles, Player, State};
use crate::search::{Algorithm, Search};
use crate::solver::Table;

/// The state after these legal moves. Its moves' scores count from there on.
pub(crate) fn appraise(piles: &Piles, moves: &[usize]) -> Appraisal {
    let state = moves.iter().fold(State::START, |state, &x| state.after(x));
    let table = Table::new(piles);
    Appraiser { piles, mover: &|state| table.mover(state) }.state(state, 0)
}

/// Alice's call after two single piles (the root, in a game too short for that), and then the
/// same call with another player, another i and another M.
pub(crate) fn variations(piles: &Piles) -> Vec<Appraisal> {
    // The table has all four: it ignores the player, and the move X = 2 reaches i = 2, M = 2.
    let base = State { i: if piles.len() > 2 { 2 } else { 0 }, ..State::START };
    let states = [
        base,
        State { player: Player::Bob, ..base },
        State { i: base.i + 1, ..base },
        State { m: base.m + 1, ..base },
    ];
    let table = Table::new(piles);
    let appraiser = Appraiser { piles, mover: &|state| table.mover(state) };
    states.iter().map(|&state| appraiser.state(state, 0)).collect()
}

/// The game that opens with the legal move `x`, and goes on with best play.
pub(crate) fn best_line_after(piles: &Piles, x: usize) -> Vec<usize> {
    let mut moves = Table::new(piles).best_line(State::START.after(x));
    moves.insert(0, x);
    moves
}

/// The states of `player` that the search of `n` piles meets, as runs along i: M, the first i and the length.
pub(crate) fn state_runs(n: usize, player: Player) -> Result<Vec<usize>> {
    let search = Search::new(&Piles::new(vec![1; n])?, Algorithm::Memo, None)?;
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
    Ok(runs)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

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
    fn variations_agree_with_the_recursion() {
        for search in searches() {
            let piles = &search.rules.piles;
            for shown in &variations(piles) {
                let worths = shown.moves.iter().map(|each| each.worth);
                let chosen =
                    if shown.player == Player::Alice { worths.max() } else { worths.min() };
                assert_eq!(chosen.unwrap_or(shown.alice), shown.alice);
                let nexts = shown.moves.iter().map(|each| &each.next);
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
                for run in state_runs(piles.len(), player).unwrap().chunks(3) {
                    drawn.extend((run[1]..run[1] + run[2]).map(|i| State { player, i, m: run[0] }));
                }
            }
            assert_eq!(drawn, met);
        }
    }
}
