use num_bigint::BigUint;

use super::Run;
use crate::calls::{Source, StepKind};
use crate::error::Result;
use crate::game::{Player, State};
use crate::narration::narrate;

/// One moment of a run.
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
        let (search, index) = (&self.search, index.into());
        let position = search.tree().locate(&index)?;
        let call = position.active();
        let State { player, i, m } = call.state();
        let tally = search.tally(&position);
        let (lead, body) = narrate(search, &position);
        Ok(Step {
            kind: position.kind,
            path: position.path(),
            player,
            i,
            m,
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
