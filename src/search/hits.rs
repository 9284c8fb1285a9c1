//! Counting and finding hits.
//!
//! Brute force has none, but the same calls are where it starts to repeat itself, so the
//! navigation works there too.

use num_bigint::BigUint;

use super::{Call, Position, Search, Source, StepKind};

/// What the cache has done.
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
        let mut tally = self.tally_of(self.finished_subtrees(position));
        if position.kind == StepKind::Return {
            tally.hits += u32::from(position.active().source == Source::Cache);
            tally.stored += u32::from(position.active().source == Source::Search);
        }
        tally
    }

    /// The hits and stored states of the whole cached search.
    pub fn cached_totals(&self) -> Tally {
        self.tally_of([self.root()].into_iter())
    }

    /// The different keys that have come up so far, in either algorithm.
    pub fn states_met(&self, position: &Position) -> u32 {
        let open = position.stack.iter().filter(|call| call.is_first).count();
        self.tally_of(self.finished_subtrees(position)).stored + open as u32
    }

    /// The brute-force calls that hits have saved so far.
    pub fn calls_skipped(&self, position: &Position) -> BigUint {
        if !self.uses_cache() {
            return BigUint::ZERO;
        }
        let active = position.active();
        let returning_hit =
            (position.kind == StepKind::Return && active.is_repeat()).then_some(active);
        let mut saved = self.spans.new_sum();
        for call in self.finished_subtrees(position).chain(returning_hit) {
            saved.add(self.brute_force_span(call));
            saved.subtract(&[self.cached_span(call)]);
        }
        saved.total() / super::STEPS_PER_CALL
    }

    /// The hits that begin before the outermost repeat on the stack, or else before this step.
    pub(super) fn hits_before(&self, position: &Position) -> u32 {
        self.tally_of(self.finished_subtrees(&position.outside_repeats())).hits
    }

    /// The stack of the hit that has `earlier` hits before it.
    pub fn hit(&self, mut earlier: u32) -> Option<Vec<Call>> {
        let mut call = self.root();
        let mut stack = vec![call];
        while !call.is_repeat() {
            call = self.children(call, self.moves(call)).find(|&child| {
                let passed = earlier.checked_sub(self.tally_of([child].into_iter()).hits);
                passed.map(|left| earlier = left).is_none()
            })?;
            stack.push(call);
        }
        Some(stack)
    }

    fn tally_of(&self, subtrees: impl Iterator<Item = Call>) -> Tally {
        subtrees.fold(Tally::default(), |sum, call| {
            if call.is_first {
                let expansion = self.expansion(call);
                Tally { hits: sum.hits + expansion.hits, stored: sum.stored + expansion.stored }
            } else {
                Tally { hits: sum.hits + u32::from(call.is_repeat()), ..sum }
            }
        })
    }
}
