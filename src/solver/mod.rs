//! The answer and the best line, in O(n²). `docs/solver.md` says why the method is right.
//!
//! Throughout, `r` is the number of piles left and `sums[r]` the stones in them. The value of a
//! state is what its mover gets: `sums[r]` minus the least value among its children.

mod greedy;
mod lanes;
mod rows;
#[cfg(target_feature = "simd128")]
mod simd;
mod table;
mod window;

use crate::game::{Piles, State};
pub(crate) use greedy::{greedy, greedy_line};
pub(crate) use rows::fewest_taken;
pub(crate) use table::Table;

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

/// Solves the game, in time and memory quadratic in the number of piles.
///
/// ```
/// use stone_game::{Piles, solve};
///
/// let solution = solve(&Piles::new([2, 7, 9, 4, 4])?);
/// assert_eq!((solution.alice, solution.bob), (10, 16));
/// assert_eq!(solution.moves, [1, 2, 2]);
/// # Ok::<(), stone_game::Error>(())
/// ```
pub fn solve(piles: &Piles) -> Solution {
    let table = Table::new(piles);
    let alice = table.alice(State::START);
    Solution { alice, bob: piles.total() - alice, moves: table.best_line(State::START) }
}
