//! The explanation, the current line of code and the counters.

use num_bigint::BigUint;
use serde::Serialize;
use tsify::Tsify;

use super::Moment;
use crate::narration::narrate;
use crate::search::{Source, StepKind};
use crate::words::{compact, decimal, grouped};

#[derive(Serialize, Tsify)]
pub struct Status {
    pub lead: &'static str,
    pub body: String,
    pub line: CodeLine,
    pub index: Count,
    pub last: Count,
    pub calls: Count,
    pub stored: Count,
    pub hits: Count,
    /// The brute-force calls that the hits have saved.
    pub skipped: Count,
    /// The different states met so far, in either algorithm.
    pub states: Count,
}

/// A count at a glance, and in full.
#[derive(Serialize, Tsify)]
pub struct Count {
    pub short: String,
    pub exact: String,
}

impl Count {
    pub fn new(count: impl Into<BigUint>) -> Self {
        let count = count.into();
        Self { short: compact(&count), exact: grouped(decimal(&count)) }
    }
}

/// The tags of the code listings' lines.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum CodeLine {
    Enter,
    Base,
    Hit,
    Total,
    Max,
    Min,
    Return,
}

pub(crate) fn status(moment: &Moment) -> Status {
    let Moment { search, position } = moment;
    let narration = narrate(search, position);
    let (index, tally) = (search.index_of(position), search.tally(position));
    Status {
        lead: narration.lead,
        body: narration.body,
        line: line(moment),
        last: Count::new(search.last_step()),
        calls: Count::new(search.calls_through(&index, position)),
        stored: Count::new(tally.stored),
        hits: Count::new(tally.hits),
        skipped: Count::new(search.calls_skipped(position)),
        states: Count::new(search.states_met(position)),
        index: Count::new(index),
    }
}

fn line(Moment { position, .. }: &Moment) -> CodeLine {
    let call = position.active();
    match (position.kind, call.source) {
        (StepKind::Call, _) => CodeLine::Enter,
        (StepKind::Crash, _) => CodeLine::Total,
        (StepKind::Update, _) => call.state.player.pick(CodeLine::Max, CodeLine::Min),
        (StepKind::Return, Source::Base) => CodeLine::Base,
        (StepKind::Return, Source::Cache) => CodeLine::Hit,
        (StepKind::Return, Source::Search) => CodeLine::Return,
    }
}
