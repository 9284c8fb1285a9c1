use num_bigint::BigUint;

use super::Run;
use crate::calls::{CallTree, Position, Source};
use crate::error::{Error, ErrorCode, Result};
use crate::game::{Player, State};

/// One call of a run.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CallNode {
    /// The moves from the root to this call.
    pub path: Vec<usize>,
    /// Who moves.
    pub player: Player,
    /// The first pile left.
    pub i: usize,
    /// M: the mover may take up to twice as many piles.
    pub m: usize,
    /// How it gets its value.
    pub source: Source,
    /// What it returns; `None` if the run crashes first.
    pub value: Option<u64>,
    /// The move that leads to each child.
    pub moves: Vec<usize>,
    /// The calls in its subtree, itself included.
    pub calls: BigUint,
    /// The step at which it is called.
    pub call_step: BigUint,
    /// The step at which it returns; `None` if the run crashes first.
    pub return_step: Option<BigUint>,
    /// For a hit, the path of the call that stored the value.
    pub origin: Option<Vec<usize>>,
}

impl Run {
    /// The call that these moves lead to.
    ///
    /// ```
    /// use stone_game::{Options, Piles, explore};
    ///
    /// let hit = explore(&Piles::new([2, 7, 9, 4, 4])?, Options::default())?.node(&[2, 1])?;
    /// assert_eq!(hit.origin, Some(vec![1, 2]));
    /// # Ok::<(), stone_game::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Range`](crate::ErrorCode::Range) if the run makes no such call. A table makes none.
    pub fn node(&self, path: &[usize]) -> Result<CallNode> {
        let search = self.search().ok_or_else(|| {
            Error::new(
                ErrorCode::Range,
                "A table makes no calls, so it has no nodes. Read its steps.",
            )
        })?;
        let start = Position::call_of(search.tree().stack(path)?);
        let call = start.active();
        let State { player, i, m } = call.state();
        let value = search.value(call);
        Ok(CallNode {
            path: path.to_vec(),
            player,
            i,
            m,
            source: call.source,
            value,
            moves: (1..=search.moves(call)).collect(),
            calls: search.tree().calls(call),
            call_step: search.tree().index_of(&start),
            return_step: value.map(|_| search.tree().index_of(&search.tree().end_of(start.stack))),
            origin: (call.source == Source::Cache).then(|| search.origin(call)),
        })
    }
}
