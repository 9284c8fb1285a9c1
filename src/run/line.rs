use crate::calls::{Position, Source, StepKind};
use crate::game::Method;
use crate::search::Search;
use crate::table::Place;

/// The line of code that a step runs. The listings' tags have the same names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "web",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
#[non_exhaustive]
pub enum Line {
    /// The head of `dfs`.
    Enter,
    /// The base case: no piles are left, or the mover takes all.
    Base,
    /// The return of a cached value.
    Hit,
    /// The read of a pile, where a run crashes.
    Total,
    /// The update that keeps the maximum.
    Max,
    /// Bob's update in minimax.
    Min,
    /// The write of `best` to a cell of the table.
    Store,
    /// The return of `best`.
    Return,
}

impl Line {
    pub(crate) fn in_search(search: &Search, position: &Position) -> Self {
        let call = position.active();
        match (position.kind, call.source) {
            (StepKind::Call, _) => Self::Enter,
            (StepKind::Crash, _) => Self::Total,
            (StepKind::Update, _) if search.rules.method == Method::Minimax => {
                call.state().player.pick(Self::Max, Self::Min)
            }
            (StepKind::Update, _) => Self::Max,
            (StepKind::Return, Source::Base) => Self::Base,
            (StepKind::Return, Source::Cache) => Self::Hit,
            (StepKind::Return, Source::Search) => Self::Return,
        }
    }

    pub(crate) fn in_table(place: Place) -> Self {
        match place.x {
            Some(_) => Self::Max,
            None if place.takes_all => Self::Base,
            None => Self::Store,
        }
    }
}
