//! A recorded table. A step is one write, with the reads that led to it.

mod blame;
mod cells;
mod grid;

use std::collections::HashMap;

pub(super) use cells::{Cells, TableName};

use super::finding::{Findings, Moment, ending};
use super::fit::Fit;
use super::log::{End, Value, joined};
use super::node::Node;
use super::reading::Reading;
use super::truth::Truth;
use crate::scene::status::Count;
use cells::{Keys, Step, Touch};
use grid::Axes;

/// A step lists only its latest reads.
const MOST_READS: usize = 4;

pub(crate) struct RecordedTable {
    cells: Cells,
    axes: Axes,
    /// By slot, the steps that write it.
    writes: HashMap<u32, Vec<usize>>,
    /// The first touch of each cell: its slot, and its starting value if it is a read.
    firsts: HashMap<Keys, (u32, Option<Value>)>,
    sense: Option<(Reading, Truth)>,
    /// The read that misled the first wrong cell, as a node of the graph.
    culprit: Option<usize>,
    pub findings: Findings,
}

impl RecordedTable {
    /// `None` if there is nothing to draw, or the indices are too far apart.
    pub(super) fn new(cells: Cells, fit: Option<&Fit>, has_failed: bool) -> Option<Self> {
        let (mut writes, mut firsts) = (HashMap::<_, Vec<_>>::new(), HashMap::new());
        for (index, Step { reads, write }) in cells.steps.iter().enumerate() {
            for read in reads {
                let start = (!writes.contains_key(&read.slot)).then(|| read.value.clone());
                firsts.entry(read.keys.clone()).or_insert((read.slot, start));
            }
            if let Some(write) = write {
                firsts.entry(write.keys.clone()).or_insert((write.slot, None));
                writes.entry(write.slot).or_default().push(index);
            }
        }
        let axes = Axes::around(firsts.keys())?;
        let sense =
            fit.and_then(|fit| Some((fit.reading.clone(), Truth::new(&cells.graph.piles)?)));
        let judged = fit.zip(sense.as_ref()).filter(|_| has_failed);
        let blamed = judged.and_then(|(fit, (_, truth))| blame::blame(&cells, fit, truth));
        let culprit = blamed.as_ref().and_then(|blamed| blamed.reason.culprit);
        let fault = blamed.map(|blame::Blame { cell, step, what, reason }| {
            let mut fault = reason.into_fault(&what, step);
            fault.place = cell.and_then(|keys| axes.place(&keys));
            fault
        });
        let TableName { indices, .. } = &cells.name;
        let subject = format!("`{}` holds", cells.name.cell(indices));
        let findings = Findings {
            reading: sense.as_ref().map(|(reading, _)| reading.sentence(&subject, indices)),
            fault,
            length: cells.steps.len() - 1,
            is_cut: matches!(cells.graph.end, End::Cut(())),
            gap: blame::gap(&cells),
            ..Findings::default()
        };
        Some(Self { cells, axes, writes, firsts, sense, culprit, findings })
    }

    pub fn last_step(&self) -> usize {
        self.cells.steps.len() - 1
    }

    /// The next step that is the last in a run of writes to one cell, or else to one row.
    pub fn skip(&self, index: usize, is_row: bool) -> Option<usize> {
        let part = |index: usize| {
            let keys = &self.cells.steps.get(index)?.write.as_ref()?.keys;
            Some(if is_row { &keys[..1] } else { &keys[..] })
        };
        (index + 1..=self.last_step())
            .find(|&step| part(step).is_none() || part(step) != part(step + 1))
    }

    pub fn moment(&self, index: usize) -> Moment {
        let index = index.min(self.last_step());
        let Cells { steps, name, graph, .. } = &self.cells;
        let Step { reads, write } = &steps[index];
        let list = self.reads(index);
        let read = list.as_ref().map_or(String::new(), |list| format!("It reads {list}. "));
        let (lead, body, line) = match write {
            Some(write @ Touch { keys, value, line, .. }) => {
                let is_fault =
                    self.findings.fault.as_ref().is_some_and(|fault| fault.step == index);
                let lead = if is_fault { "First wrong cell." } else { "Write." };
                let (cell, earlier) = (name.cell(keys), self.held_since(write, index));
                // The last read for a wrong cell is often harmless, and must not seem its cause.
                let source = earlier.and_then(|step| self.reads(step));
                let body = match (self.culprit.map(|id| &graph.nodes[id]), source) {
                    (Some(Node { signature, value: Some(got), .. }), _) if is_fault => {
                        format!("`{cell}` ends at {value}, after reading `{signature}` = {got}.")
                    }
                    (_, Some(list)) if is_fault => {
                        format!("`{cell}` ends at {value}, which it got on reading {list}.")
                    }
                    _ if earlier.is_some() => format!("{read}`{cell}` stays {value}."),
                    _ => format!("{read}`{cell}` becomes {value}."),
                };
                (lead, body + &self.verdict(index), Some(*line))
            }
            None => {
                let line = if let End::Error(_, line) = graph.end {
                    line
                } else {
                    reads.last().map(|read| read.line)
                };
                let (lead, end) = ending(&graph.end);
                let body = match (&graph.end, list) {
                    // A read that fails is not recorded, so the last one must not seem the cause.
                    (End::Error(error, _), Some(list)) => {
                        format!(
                            "Reading {list} works. `{error}` comes after that, and ends the run."
                        )
                    }
                    _ => read + &end,
                };
                (lead, body, line)
            }
        };
        let left_out = name.partner.as_ref().map(|other| format!(" `{other}` is not drawn."));
        Moment {
            lead: lead.to_owned(),
            body: body + &left_out.unwrap_or_default(),
            line,
            path: Vec::new(),
            index: Count::new(index),
            last: Count::new(self.last_step()),
            solved: index,
        }
    }

    /// The other cells that a step reads, with their values.
    fn reads(&self, index: usize) -> Option<String> {
        let Step { reads, write } = &self.cells.steps[index];
        let is_other = |read: &&Touch| write.as_ref().is_none_or(|write| write.keys != read.keys);
        let others: Vec<_> = reads.iter().filter(is_other).collect();
        let hidden = others.len().saturating_sub(MOST_READS);
        let listed = others[hidden..]
            .iter()
            .map(|read| format!("`{}` = {}", self.cells.name.cell(&read.keys), read.value));
        let list = Some(joined(listed, ", ")).filter(|list| !list.is_empty())?;
        Some(if hidden == 0 { list } else { format!("{hidden} more, then {list}") })
    }

    /// If the `write` of step `index` changes nothing, the step that gave the cell that value.
    fn held_since(&self, write: &Touch, index: usize) -> Option<usize> {
        let is_same = |&step: &usize| {
            let earlier = self.cells.steps[step].write.as_ref();
            earlier.is_some_and(|it| it.keys == write.keys && it.value == write.value)
        };
        let earlier = self.writes[&write.slot].iter().copied().filter(|&step| step < index);
        earlier.rev().take_while(is_same).last()
    }

    /// What the first wrong cell should hold, on the step that completes it.
    fn verdict(&self, index: usize) -> String {
        let right = || {
            let (reading, truth) = self.sense.as_ref()?;
            self.findings.fault.as_ref().filter(|fault| fault.step == index)?;
            let id = self.cells.written[&self.cells.steps[index].write.as_ref()?.keys];
            let state = reading.wrong_state(&self.cells.graph.nodes[id], truth)?;
            Some(format!(" It should be {}.", reading.right_value(state, truth)))
        };
        right().unwrap_or_default()
    }
}
