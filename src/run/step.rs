use num_bigint::BigUint;

use super::{Line, Run, Steps};
use crate::calls::{Source, StepKind};
use crate::error::Result;
use crate::game::{Player, State};
use crate::narration::{Hidden, narrate, narrate_table};
use crate::search::Search;
use crate::table::BottomUp;

/// One moment of a run.
///
/// In a table, `i` and `m` name the cell, and `cached` counts the final cells. There are no calls,
/// so `path` is empty, `player` is Alice, and `calls` and `hits` are 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Its number, from 0.
    pub index: BigUint,
    /// What happens.
    pub kind: StepKind,
    /// The moves from the root to the active call.
    pub path: Vec<usize>,
    /// Who moves in the active call.
    pub player: Player,
    /// The first pile left.
    pub i: usize,
    /// M: the mover may take up to twice as many piles.
    pub m: usize,
    /// The move that an update weighs.
    pub x: Option<usize>,
    /// The line of code that runs.
    pub line: Line,
    /// How the active call gets its value.
    pub source: Source,
    /// The result on a return, and the best so far on an update.
    pub value: Option<u64>,
    /// The calls so far, this step included.
    pub calls: BigUint,
    /// The hits so far. A hit counts at its return.
    pub hits: u64,
    /// The keys stored so far. A key is stored at its return.
    pub cached: usize,
    /// The explanation. Its wording may change.
    pub text: String,
}

impl Run {
    /// The step with this index.
    ///
    /// ```
    /// use stone_game::{Options, Piles, Source, explore};
    ///
    /// let step = explore(&Piles::new([2, 7, 9, 4, 4])?, Options::default())?.step(36u32)?;
    /// assert_eq!((step.path, step.source, step.value), (vec![2, 1], Source::Cache, Some(8)));
    /// # Ok::<(), stone_game::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Range`](crate::ErrorCode::Range) past the last step.
    pub fn step(&self, index: impl Into<BigUint>) -> Result<Step> {
        match &self.0 {
            Steps::Search(search) => Step::in_search(search, index.into()),
            Steps::Table(table) => Step::in_table(table, index.into()),
        }
    }
}

impl Step {
    fn in_table(table: &BottomUp, index: BigUint) -> Result<Self> {
        let place = table.locate(&index)?;
        let State { player, i, m } = place.cell.state();
        let (lead, body) = narrate_table(table, place, Hidden::default());
        Ok(Self {
            index,
            kind: place.kind(),
            path: Vec::new(),
            player,
            i,
            m,
            x: place.x,
            line: Line::in_table(place),
            source: if place.takes_all { Source::Base } else { Source::Search },
            value: match place.x {
                Some(x) => table.best(place.cell, x).value,
                None => Some(table.value(place.cell)),
            },
            calls: BigUint::ZERO,
            hits: 0,
            cached: table.filled(place),
            text: format!("{lead} {body}"),
        })
    }

    fn in_search(search: &Search, index: BigUint) -> Result<Self> {
        let position = search.tree().locate(&index)?;
        let call = position.active();
        let State { player, i, m } = call.state();
        let tally = search.tally(&position);
        let (lead, body) = narrate(search, &position, Hidden::default());
        Ok(Self {
            kind: position.kind,
            path: position.path(),
            player,
            i,
            m,
            x: (position.kind == StepKind::Update).then_some(position.tried),
            line: Line::in_search(search, &position),
            source: call.source,
            value: match position.kind {
                StepKind::Return => search.value(call),
                StepKind::Update => search.best(call, position.tried).value,
                StepKind::Call | StepKind::Crash => None,
            },
            calls: position.calls_so_far(&index),
            hits: tally.hits.into(),
            cached: tally.stored as usize,
            text: format!("{lead} {body}"),
            index,
        })
    }
}
