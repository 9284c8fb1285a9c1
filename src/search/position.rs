//! From a step's index to its place in the tree, and back.

use num_bigint::BigUint;

use super::digits::Remainder;
use super::{Call, STEPS_PER_CALL, Search};
use crate::error::{Error, ErrorCode, Result};
use crate::words::{abridged, decimal};

/// What happens in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "web",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
pub enum StepKind {
    /// A call begins.
    Call,
    /// A call returns its value.
    Return,
    /// A call weighs the value that its child has just returned.
    Update,
    /// A call reads past the last pile, and the run ends.
    Crash,
}

/// A step, as the call stack at that moment.
#[derive(Clone)]
pub(crate) struct Position {
    /// From the root to the active call; never empty.
    pub stack: Vec<Call>,
    pub kind: StepKind,
    /// How many children of the active call have returned.
    pub tried: usize,
}

impl Position {
    pub fn depth(&self) -> usize {
        self.stack.len() - 1
    }

    pub fn active(&self) -> Call {
        self.stack[self.depth()]
    }

    pub fn path(&self) -> Vec<usize> {
        self.stack[1..].iter().map(|call| call.x).collect()
    }

    /// How many children of the call at `depth` have returned.
    pub fn tried_at(&self, depth: usize) -> usize {
        self.stack.get(depth + 1).map_or(self.tried, |child| child.x - 1)
    }

    /// The call of the outermost repeat on the stack or, if there is none, this same step.
    pub fn outside_repeats(&self) -> Self {
        match self.stack.iter().position(Call::is_repeat) {
            Some(depth) => Self::call_of(self.stack[..=depth].to_vec()),
            None => self.clone(),
        }
    }

    /// The first step of the last call of `stack`.
    pub fn call_of(stack: Vec<Call>) -> Self {
        Self { stack, kind: StepKind::Call, tried: 0 }
    }
}

impl Search {
    pub fn locate(&self, index: &BigUint) -> Result<Position> {
        if *index >= self.steps {
            let (index, last) = (abridged(&decimal(index)), abridged(&decimal(&self.last_step())));
            let message = format!("There is no step {index}: this run has the steps 0 to {last}.");
            return Err(Error::new(ErrorCode::Range, message));
        }
        Ok(match u32::try_from(index) {
            Ok(index) if self.follows_expansions() => self.descend(index),
            _ => self.descend(Remainder::new(index)),
        })
    }

    /// Walks down from the root, passing every subtree that ends before the step.
    fn descend(&self, mut steps: impl Countdown) -> Position {
        let mut call = self.root();
        let mut stack = vec![call];
        while steps.pass_one() {
            let moves = self.moves(call);
            match self.children(call, moves).find(|&child| !steps.pass_call(self, child)) {
                Some(child) => {
                    call = child;
                    stack.push(child);
                }
                None if steps.pass_one() => {
                    stack.pop();
                    return Position { stack, kind: StepKind::Update, tried: call.x };
                }
                None => return self.end_of(stack),
            }
        }
        Position::call_of(stack)
    }

    /// The last step of the last call of `stack`: its return, or the crash that prevents it.
    pub fn end_of(&self, mut stack: Vec<Call>) -> Position {
        let mut call = stack[stack.len() - 1];
        if self.value(call).is_some() {
            return Position { stack, kind: StepKind::Return, tried: self.moves(call) };
        }
        while let Some(child) =
            self.children(call, self.moves(call)).find(|&child| self.value(child).is_none())
        {
            call = child;
            stack.push(child);
        }
        Position { stack, kind: StepKind::Crash, tried: self.moves(call) }
    }

    pub fn index_of(&self, position: &Position) -> BigUint {
        let mut index = self.spans.new_sum();
        index.add(&[open_steps(position) - 1]);
        for call in self.finished_subtrees(position) {
            if self.follows_expansions() {
                index.add(&[self.cached_span(call)]);
            } else {
                index.add(self.brute_force_span(call));
            }
        }
        index.total()
    }

    /// The calls made so far. Each finished call has taken three steps, so no walk is needed.
    pub fn calls_through(&self, index: &BigUint, position: &Position) -> BigUint {
        (index + 1u32 - open_steps(position)) / STEPS_PER_CALL + position.stack.len()
    }

    /// The children that have returned to a call on the stack.
    pub fn finished_subtrees(&self, position: &Position) -> impl Iterator<Item = Call> {
        let calls = position.stack.iter().enumerate();
        calls.flat_map(|(depth, &call)| self.children(call, position.tried_at(depth)))
    }

    /// The last step of the cached search that `position` has matched, in either algorithm.
    pub fn cached_step(&self, position: &Position) -> u32 {
        let position = if self.uses_cache() { position } else { &position.outside_repeats() };
        let finished: u32 =
            self.finished_subtrees(position).map(|call| self.cached_span(call)).sum();
        finished + open_steps(position) - 1
    }
}

/// The steps so far, this one included, that belong to calls on the stack.
fn open_steps(position: &Position) -> u32 {
    let ends = matches!(position.kind, StepKind::Return | StepKind::Crash);
    position.stack.len() as u32 + u32::from(ends)
}

/// The steps still to pass. With the cache they fit in 32 bits, which is much quicker.
trait Countdown {
    /// Passes one step, unless none is left.
    fn pass_one(&mut self) -> bool;
    /// Passes the whole of `call`, unless the step is inside it.
    fn pass_call(&mut self, search: &Search, call: Call) -> bool;
}

impl Countdown for u32 {
    fn pass_one(&mut self) -> bool {
        self.checked_sub(1).map(|left| *self = left).is_some()
    }

    fn pass_call(&mut self, search: &Search, call: Call) -> bool {
        self.checked_sub(search.cached_span(call)).map(|left| *self = left).is_some()
    }
}

impl Countdown for Remainder {
    fn pass_one(&mut self) -> bool {
        self.take(&[1])
    }

    fn pass_call(&mut self, search: &Search, call: Call) -> bool {
        self.take(search.brute_force_span(call))
    }
}
