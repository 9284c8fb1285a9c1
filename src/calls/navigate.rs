//! The jumps that the controls offer.
//!
//! Brute force has no hits, but the same calls are where it starts to repeat itself.

use super::{Call, CallTree, Position, Source, StepKind};

impl dyn CallTree {
    /// Past the call that has just begun, or that the active call makes next.
    pub fn skip_call(&self, position: &Position) -> Option<Position> {
        let mut stack = position.stack.clone();
        match position.kind {
            StepKind::Call => {}
            StepKind::Update if position.tried < self.moves(position.active()) => {
                stack.push(self.child(position.active(), position.tried + 1));
            }
            _ => return self.locate(&(self.index_of(position) + 1u32)).ok(),
        }
        Some(self.end_of(stack))
    }

    /// The return of the active call or, from there, of its caller.
    pub fn finish_call(&self, position: &Position) -> Option<Position> {
        let depth = match position.kind {
            StepKind::Call | StepKind::Update => position.depth(),
            StepKind::Return => position.depth().checked_sub(1)?,
            StepKind::Crash => return None,
        };
        Some(self.end_of(position.stack[..=depth].to_vec()))
    }

    pub fn next_hit(&self, position: &Position) -> Option<Position> {
        let (before, now) = (self.repeats_before(position), self.index_of(position));
        let mut candidates = (before..=before + 1).filter_map(|earlier| self.hit_step(earlier));
        candidates.find(|hit| self.index_of(hit) > now)
    }

    pub fn previous_hit(&self, position: &Position) -> Option<Position> {
        let (before, now) = (self.repeats_before(position), self.index_of(position));
        let candidates = (before.saturating_sub(1)..=before).rev();
        candidates.filter_map(|earlier| self.hit_step(earlier)).find(|hit| self.index_of(hit) < now)
    }

    /// The step that explains a hit: its return, or in brute force the call that starts over.
    fn hit_step(&self, earlier: u32) -> Option<Position> {
        let start = Position::call_of(self.repeat(earlier)?);
        Some(if start.active().source == Source::Cache { self.end_of(start.stack) } else { start })
    }

    /// The repeats that begin before the outermost one on the stack, or else before this step.
    fn repeats_before(&self, position: &Position) -> u32 {
        self.finished_subtrees(&position.outside_repeats()).map(|call| self.repeats(call)).sum()
    }

    /// The stack of the repeat that has `earlier` repeats before it.
    pub(super) fn repeat(&self, mut earlier: u32) -> Option<Vec<Call>> {
        let mut call = self.root();
        let mut stack = vec![call];
        while !call.is_repeat() {
            call = self.children(call, self.moves(call)).find(|&child| {
                earlier.checked_sub(self.repeats(child)).map(|left| earlier = left).is_none()
            })?;
            stack.push(call);
        }
        Some(stack)
    }

    /// The same step in this run as `other` is in another; failing that, the hit that cuts it off.
    pub fn nearest(&self, other: &Position) -> Position {
        let stack = self.follow(&other.path());
        let call = stack[stack.len() - 1];
        let is_same_call = stack.len() == other.stack.len();
        match other.kind {
            StepKind::Call if is_same_call => Position::call_of(stack),
            StepKind::Update
                if is_same_call
                    && call.source == Source::Search
                    && self.has_update(call, other.tried) =>
            {
                Position { stack, ..*other }
            }
            _ => self.end_of(stack),
        }
    }

    fn has_update(&self, call: Call, x: usize) -> bool {
        x <= self.moves(call) && self.child(call, x).returns
    }
}
