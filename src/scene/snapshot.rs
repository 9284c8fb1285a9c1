//! The tree as it stands at one step.

use num_bigint::BigUint;
use serde::Serialize;
use tsify::Tsify;

use crate::calls::{Call, CallTree, Position, StepKind};
use crate::error::Result;

pub(crate) struct Snapshot<'a> {
    pub tree: &'a (dyn CallTree + 'static),
    pub position: Position,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Progress {
    Future,
    Open,
    Done,
}

/// A call, and how far the search has come with it. Comparing paths tells, so no counts are needed.
#[derive(Clone, Copy)]
pub(super) struct Visit {
    pub call: Call,
    pub depth: usize,
    pub progress: Progress,
    pub is_on_stack: bool,
    /// How many of its children have returned to it.
    pub tried: usize,
}

impl<'a> Snapshot<'a> {
    pub fn at(tree: &'a (dyn CallTree + 'static), index: &BigUint) -> Result<Self> {
        Ok(Self { tree, position: tree.locate(index)? })
    }

    /// The call at `depth` on the stack.
    pub(super) fn frame(&self, depth: usize) -> Visit {
        let returns = depth == self.position.depth() && self.position.kind == StepKind::Return;
        Visit {
            call: self.position.stack[depth],
            depth,
            progress: if returns { Progress::Done } else { Progress::Open },
            is_on_stack: true,
            tried: self.position.tried_at(depth),
        }
    }

    pub(super) fn child(&self, caller: Visit, x: usize) -> Visit {
        if self.move_under_way(caller) == Some(x) {
            return self.frame(caller.depth + 1);
        }
        let call = self.tree.child(caller.call, x);
        let (progress, tried) = if x <= caller.tried {
            (Progress::Done, self.tree.moves(call))
        } else {
            (Progress::Future, 0)
        };
        Visit { call, depth: caller.depth + 1, progress, is_on_stack: false, tried }
    }

    /// The call at `path`, or the last one on the way that the run makes.
    pub(super) fn visit(&self, path: &[usize]) -> Visit {
        self.tree.follow(path)[1..]
            .iter()
            .fold(self.frame(0), |visit, call| self.child(visit, call.x))
    }

    /// The move whose call is on the stack below `visit`.
    pub(super) fn move_under_way(&self, visit: Visit) -> Option<usize> {
        (visit.is_on_stack && !self.is_active(visit)).then_some(visit.tried + 1)
    }

    pub(super) fn is_active(&self, visit: Visit) -> bool {
        visit.is_on_stack && visit.depth == self.position.depth()
    }

    pub(super) fn is_finished(&self) -> bool {
        self.frame(0).progress == Progress::Done
    }
}
