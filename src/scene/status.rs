//! The explanation and the counters.

use num_bigint::BigUint;
use serde::Serialize;
use tsify::Tsify;

use super::cache::{all_states, states_solved};
use super::phrase::{Phrase, Tone};
use super::table::TableAt;
use crate::calls::{Position, Source, StepKind};
use crate::narration::{Hidden, narrate, narrate_table};
use crate::search::Search;
use crate::words::{compact, decimal, grouped};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Status {
    pub lead: Phrase,
    pub body: String,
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
    /// The different states of the whole run, unless it crashes.
    pub all_states: Option<u32>,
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

pub(crate) fn status(search: &Search, position: &Position, hidden: Hidden) -> Status {
    let (lead, body) = narrate(search, position, hidden);
    let (index, tally) = (search.tree().index_of(position), search.tally(position));
    let (call, returns) = (position.active(), position.kind == StepKind::Return);
    let tone = match call.source {
        Source::Cache if returns => Tone::Cached,
        _ if index == BigUint::ZERO => Tone::Neutral,
        // The sentence of a call is about the player who has moved.
        _ if position.kind == StepKind::Call => {
            call.state().player.opponent().pick(Tone::Alice, Tone::Bob)
        }
        _ => call.state().player.pick(Tone::Alice, Tone::Bob),
    };
    Status {
        lead: Phrase { text: lead.to_owned(), tone: Some(tone) },
        body,
        is_solved: returns && position.depth() == 0 && search.rules.mistake.is_none(),
        last: Count::new(search.tree().last_step()),
        calls: Count::new(position.calls_so_far(&index)),
        stored: Count::new(tally.stored),
        hits: Count::new(tally.hits),
        skipped: Count::new(search.calls_skipped(position)),
        states: Count::new(search.states_met(position)),
        solved: states_solved(search, position),
        all_states: all_states(search),
        index: Count::new(index),
    }
}

/// A table has no calls and no hits. It counts its moves, its final cells and all its cells.
pub(crate) fn table_status(at: &TableAt, hidden: Hidden) -> Status {
    let TableAt { table, step } = *at;
    let (lead, body) = narrate_table(table, step, hidden);
    let (index, filled) = (table.index_of(step.cell, step.x), table.filled(step) as u32);
    Status {
        lead: Phrase { text: lead.to_owned(), tone: Some(Tone::Neutral) },
        body,
        is_solved: at.is_full(),
        index: Count::new(index),
        last: Count::new(table.last_step()),
        calls: Count::new(index + 1 - filled),
        stored: Count::new(filled),
        hits: Count::new(0u32),
        skipped: Count::new(0u32),
        states: Count::new(table.size().pow(2)),
        solved: filled,
        all_states: Some(table.size().pow(2) as u32),
    }
}
