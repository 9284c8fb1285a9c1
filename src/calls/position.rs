//! From a step's index to its place in the tree, and back.

use num_bigint::BigUint;

use super::digits::{Columns, Remainder};
use super::{Call, CallTree, STEPS_PER_CALL};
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

    pub fn caller(&self) -> Option<Call> {
        self.depth().checked_sub(1).map(|depth| self.stack[depth])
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

    /// The steps so far, this one included, that belong to calls on the stack.
    pub fn open_steps(&self) -> u32 {
        let ends = matches!(self.kind, StepKind::Return | StepKind::Crash);
        self.stack.len() as u32 + u32::from(ends)
    }

    /// The calls made so far, if this is step `index`. Each finished call has taken three steps.
    pub fn calls_so_far(&self, index: &BigUint) -> BigUint {
        (index + 1u32 - self.open_steps()) / STEPS_PER_CALL + self.stack.len()
    }
}

pub(crate) fn no_such_step(index: &BigUint, last: &BigUint) -> Error {
    let (index, last) = (abridged(&decimal(index)), abridged(&decimal(last)));
    let message = format!("There is no step {index}: this run has the steps 0 to {last}.");
    Error::new(ErrorCode::Range, message)
}

impl dyn CallTree {
    /// The root has no caller to make an update, and steps count from 0.
    pub fn last_step(&self) -> BigUint {
        BigUint::from_slice(self.steps(self.root())) - 2u32
    }

    /// The calls in the subtree of `call`, itself included.
    pub fn calls(&self, call: Call) -> BigUint {
        // The calls below it that a crash ends lack two steps each.
        let unfinished = self.end_of(vec![call]).depth();
        (BigUint::from_slice(self.steps(call)) + 2 * unfinished) / STEPS_PER_CALL
    }

    /// Walks down from the root, passing every subtree that ends before the step.
    pub fn locate(&self, index: &BigUint) -> Result<Position> {
        if *index > self.last_step() {
            return Err(no_such_step(index, &self.last_step()));
        }
        let (mut steps, mut call) = (Remainder::new(index), self.root());
        let mut stack = vec![call];
        while steps.take(&[1]) {
            let mut children = self.children(call, self.moves(call));
            match children.find(|&child| !steps.take(self.steps(child))) {
                Some(child) => {
                    call = child;
                    stack.push(child);
                }
                None if steps.take(&[1]) => {
                    stack.pop();
                    return Ok(Position { stack, kind: StepKind::Update, tried: call.x });
                }
                None => return Ok(self.end_of(stack)),
            }
        }
        Ok(Position::call_of(stack))
    }

    /// The last step of the last call of `stack`: its return, or the crash that prevents it.
    pub fn end_of(&self, mut stack: Vec<Call>) -> Position {
        let mut call = stack[stack.len() - 1];
        if call.returns {
            return Position { stack, kind: StepKind::Return, tried: self.moves(call) };
        }
        while let Some(child) = self.children(call, self.moves(call)).find(|child| !child.returns) {
            call = child;
            stack.push(child);
        }
        Position { stack, kind: StepKind::Crash, tried: self.moves(call) }
    }

    pub fn index_of(&self, position: &Position) -> BigUint {
        let mut index = Columns::new(self.steps(self.root()).len());
        index.add(&[position.open_steps() - 1]);
        self.finished_subtrees(position).for_each(|call| index.add(self.steps(call)));
        index.total()
    }

    /// The children that have returned to a call on the stack.
    pub fn finished_subtrees(&self, position: &Position) -> impl Iterator<Item = Call> {
        let calls = position.stack.iter().enumerate();
        calls.flat_map(|(depth, &call)| self.children(call, position.tried_at(depth)))
    }
}
