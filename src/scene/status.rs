//! The explanation, the current line of code and the counters.

use num_bigint::BigUint;
use serde::Serialize;
use tsify::Tsify;

use super::phrase::{Phrase, Tone};
use crate::calls::{Position, Source, StepKind};
use crate::narration::narrate;
use crate::search::Search;
use crate::words::{compact, decimal, grouped};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Status {
    pub lead: Phrase,
    pub body: String,
    pub line: CodeLine,
    /// Whether the right code has just returned its answer.
    pub is_solved: bool,
    pub index: Count,
    pub last: Count,
    pub calls: Count,
    pub stored: Count,
    pub hits: Count,
    /// The brute-force calls that the hits have saved.
    pub skipped: Count,
    /// The different states met so far, in either algorithm.
    pub states: Count,
    /// How many of them are solved.
    pub solved: u32,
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

pub(crate) fn status(search: &Search, position: &Position) -> Status {
    let (lead, body) = narrate(search, position);
    let (index, tally) = (search.tree().index_of(position), search.tally(position));
    let (call, returns) = (position.active(), position.kind == StepKind::Return);
    let tone = match call.source {
        Source::Cache if returns => Tone::Cached,
        _ if index == BigUint::ZERO => Tone::Neutral,
        _ => call.state().player.pick(Tone::Alice, Tone::Bob),
    };
    Status {
        lead: Phrase { text: lead.to_owned(), tone: Some(tone) },
        body,
        line: line(position),
        is_solved: returns && position.depth() == 0 && search.rules.mistake.is_none(),
        last: Count::new(search.tree().last_step()),
        calls: Count::new(position.calls_so_far(&index)),
        stored: Count::new(tally.stored),
        hits: Count::new(tally.hits),
        skipped: Count::new(search.calls_skipped(position)),
        states: Count::new(search.states_met(position)),
        solved: super::map::states_solved(search, position),
        index: Count::new(index),
    }
}

fn line(position: &Position) -> CodeLine {
    let call = position.active();
    match (position.kind, call.source) {
        (StepKind::Call, _) => CodeLine::Enter,
        (StepKind::Crash, _) => CodeLine::Total,
        (StepKind::Update, _) => call.state().player.pick(CodeLine::Max, CodeLine::Min),
        (StepKind::Return, Source::Base) => CodeLine::Base,
        (StepKind::Return, Source::Cache) => CodeLine::Hit,
        (StepKind::Return, Source::Search) => CodeLine::Return,
    }
}
