//! From a state to its first call.

use num_bigint::BigUint;

use super::Search;
use crate::calls::{Address, Call, Source};
use crate::error::{Error, ErrorCode};
use crate::game::{Player, State};

impl Search {
    /// The step at any address. If the run has none there, the nearest step and the reason.
    pub fn resolve(&self, address: &Address) -> (BigUint, Option<Error>) {
        let &Address::Cell { i, m } = address else { return self.tree().resolve(address) };
        let stack = self.nearest_call(i, m);
        let call = stack[stack.len() - 1];
        let reason = match call.source {
            _ if (call.state().i, call.state().m) != (i, m) => Some("it solves no such state"),
            Source::Base => Some("the mover takes all there"),
            _ => (!call.returns).then_some("it crashes first"),
        };
        let error = reason.map(|reason| {
            Error::new(
                ErrorCode::Range,
                format!("The run never stores i = {i}, M = {m}: {reason}."),
            )
        });
        (self.tree().index_of(&self.tree().end_of(stack)), error)
    }

    /// The stack of the first call at `i` and `m`; failing that, with the nearest M, or an earlier i.
    pub fn nearest_call(&self, i: usize, m: usize) -> Vec<Call> {
        let n = self.rules.piles.len();
        let m = m.min(n);
        for i in (1..i.min(n - 1) + 1).rev() {
            for m in (0..n).flat_map(|away| [m.saturating_sub(away), m + away + 1]) {
                if let Some(stack) = self.first_call(i, m) {
                    return stack;
                }
            }
        }
        self.tree().follow(&[])
    }

    /// The stack of the first call at `i` and `m` with piles left, whoever moves.
    pub fn first_call(&self, i: usize, m: usize) -> Option<Vec<Call>> {
        if !(1..=i.max(1)).contains(&m) || i >= self.rules.piles.len() {
            return None;
        }
        let path = match self.rules.is_base(State { i, m, ..State::START }) && i > 0 {
            false => self.first_solving(i, m),
            // A base case has no key, so look for its callers: those that keep M, or raise it.
            true => {
                let keeping = (1..m + 1).map(|x| (x, m));
                let raising = (m.div_ceil(2)..m).map(|before| (m, before));
                let through = |(x, m)| Some([self.first_solving(i - x, m)?, vec![x]].concat());
                keeping.chain(raising).filter_map(through).min()
            }
        };
        Some(self.tree().follow(&path?))
    }

    /// The search makes its calls in the dictionary order of their paths.
    fn first_solving(&self, i: usize, m: usize) -> Option<Vec<usize>> {
        let path = |player| self.first_path(self.rules.key(State { player, i, m }));
        // A wrong key may lead to another state.
        let is_there = |path: &Vec<usize>| {
            self.tree().follow(path).pop().is_some_and(|call| call.state().m == m)
        };
        [Player::Alice, Player::Bob].into_iter().filter_map(path).filter(is_there).min()
    }
}
