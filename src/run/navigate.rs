//! Finding a step in a run of any solution: by its name, or from a step of another run.

use num_bigint::BigUint;

use super::{Run, Steps};
use crate::calls::{Address, Call, Position, StepKind};
use crate::error::{Error, Result};
use crate::game::State;
use crate::search::Search;
use crate::table::{BottomUp, Place};

impl Run {
    /// The step at `address`. If the run has none there, the nearest step and the reason.
    pub(crate) fn resolve(&self, address: &Address) -> (BigUint, Option<Error>) {
        match &self.0 {
            Steps::Search(search) => search.resolve(address),
            Steps::Table(table) => table.resolve(address),
        }
    }

    /// The step on the same state as step `index` of `other`, or on the nearest.
    pub(crate) fn nearest(&self, other: &Self, index: &BigUint) -> Result<BigUint> {
        // A table starts where a search ends, but a reader who has not begun should stay so.
        if *index == BigUint::ZERO {
            return Ok(BigUint::ZERO);
        }
        Ok(match (&self.0, &other.0) {
            (Steps::Search(to), Steps::Search(from)) => {
                to.tree().index_of(&between_searches(to, from, &from.tree().locate(index)?))
            }
            (Steps::Search(to), Steps::Table(from)) => {
                to.tree().index_of(&into_search(to, from.locate(index)?))
            }
            (Steps::Table(to), Steps::Search(from)) => {
                into_table(to, &from.tree().locate(index)?).into()
            }
            (Steps::Table(to), Steps::Table(_)) => index.clone().min(to.last_step().into()),
        })
    }
}

/// Keeps to the path. Where another solution cuts that short, it may have the state elsewhere.
fn between_searches(to: &Search, from: &Search, position: &Position) -> Position {
    let along = to.tree().nearest(position);
    let cell = |call: Call| (call.state().i, call.state().m);
    let (i, m) = cell(position.active());
    if to.rules.method == from.rules.method || cell(along.active()) == (i, m) {
        return along;
    }
    to.first_call(i, m).map_or(along, |stack| to.tree().nearest(&Position { stack, ..*position }))
}

fn into_search(to: &Search, place: Place) -> Position {
    let stack = to.nearest_call(place.cell.i, place.cell.m);
    to.tree().nearest(&Position { stack, kind: place.kind(), tried: place.x.unwrap_or(0) })
}

fn into_table(to: &BottomUp, position: &Position) -> u32 {
    // The table has no row for a finished game, so take the call that finished it.
    let mut states = position.stack.iter().rev().map(|call| call.state());
    let State { i, m, .. } = states.find(|state| state.i < to.size()).unwrap_or(State::START);
    let cell = to.nearest_cell(i, m);
    let x = match position.kind {
        StepKind::Call => Some(1),
        StepKind::Update => Some(position.tried),
        StepKind::Return | StepKind::Crash => None,
    };
    to.index_of(cell, x)
}
