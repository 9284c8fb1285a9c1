//! What the cache has done by a step.

use num_bigint::BigUint;

use super::Search;
use crate::calls::digits::Columns;
use crate::calls::{Call, CallTree, Position, STEPS_PER_CALL, Source, StepKind};

#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    pub hits: u32,
    pub stored: u32,
}

impl Search {
    /// The hits and stored states so far. Both count at their return.
    pub fn tally(&self, position: &Position) -> Tally {
        if !self.uses_cache() {
            return Tally::default();
        }
        let mut tally = self.finished_tally(position);
        if position.kind == StepKind::Return {
            tally.hits += u32::from(position.active().source == Source::Cache);
            tally.stored += u32::from(position.active().source == Source::Search);
        }
        tally
    }

    /// The hits and stored states of a whole subtree of the cached search.
    #[inline(always)]
    pub fn tally_of(&self, call: Call) -> Tally {
        if !call.is_first {
            return Tally { hits: call.is_repeat().into(), stored: 0 };
        }
        let expansion = self.expansion(call);
        Tally { hits: expansion.hits, stored: expansion.stored }
    }

    /// The different keys that have come up so far, in either algorithm.
    pub fn states_met(&self, position: &Position) -> u32 {
        let open = position.stack.iter().filter(|call| call.is_first).count();
        self.finished_tally(position).stored + open as u32
    }

    /// The brute-force calls that hits have saved so far.
    pub fn calls_skipped(&self, position: &Position) -> BigUint {
        if !self.uses_cache() {
            return BigUint::ZERO;
        }
        let active = position.active();
        let returning_hit =
            (position.kind == StepKind::Return && active.is_repeat()).then_some(active);
        let mut saved = Columns::new(self.brute_force_steps(self.root()).len());
        for call in self.tree().finished_subtrees(position).chain(returning_hit) {
            saved.add(self.brute_force_steps(call));
            saved.subtract(&[*self.cached_steps(call)]);
        }
        saved.total() / STEPS_PER_CALL
    }

    /// The last step of the cached search that `position` has matched, in either algorithm.
    pub fn cached_step(&self, position: &Position) -> u32 {
        let position = if self.uses_cache() { position } else { &position.outside_repeats() };
        let finished = self.tree().finished_subtrees(position).map(|call| self.cached_steps(call));
        finished.sum::<u32>() + position.open_steps() - 1
    }

    fn finished_tally(&self, position: &Position) -> Tally {
        let subtrees = self.tree().finished_subtrees(position).map(|call| self.tally_of(call));
        subtrees.fold(Tally::default(), |sum, each| Tally {
            hits: sum.hits + each.hits,
            stored: sum.stored + each.stored,
        })
    }
}
