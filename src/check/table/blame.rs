//! The first wrong cell, and why it is wrong.
//!
//! Right code leaves nonsense in cells that it never uses, so only those count on which the answer
//! depends.

use super::cells::{Cells, Flaw, Keys, Step};
use crate::check::finding::{Cause, Gap, MissingCell, Reason, shared_lists, wrong_start};
use crate::check::fit::Fit;
use crate::check::log::{End, Value};
use crate::check::moves::Moves;
use crate::check::reading::Reading;
use crate::check::truth::Truth;
use crate::game::State;

pub(super) struct Blame {
    pub cell: Option<Keys>,
    pub step: usize,
    pub what: String,
    pub reason: Reason,
}

pub(super) fn blame(cells: &Cells, fit: &Fit, truth: &Truth) -> Option<Blame> {
    let Cells { graph, origins, answers, .. } = cells;
    if graph.end.answer().is_none() {
        return last_read(cells);
    }
    let reading = &fit.reading;
    let wrong_state = |id: usize| reading.wrong_state(&graph.nodes[id], truth);
    let is_start = |&id: &usize| reading.roles.state(&graph.nodes[id], truth) == Some(State::START);
    let start = cells.written.values().copied().find(is_start);
    let is_sound = start.is_some_and(|id| wrong_state(id).is_none())
        && !answers.iter().any(|id| is_start(id) && wrong_state(*id).is_some());
    let sources = if answers.is_empty() { start.into_iter().collect() } else { answers.clone() };
    let suspects = needed(cells, sources).into_iter().filter(|_| !is_sound);
    let first =
        suspects.filter_map(|id| Some((id, wrong_state(id)?))).min_by_key(|&(id, _)| origins[id].1);
    let Some((id, state)) = first else {
        let reason = wrong_start(graph, fit, truth)?;
        let cell = graph.root.map(|root| origins[root].0.clone());
        let what = if graph.root.is_some() { "" } else { "The cells are right." };
        return Some(Blame { cell, step: cells.steps.len() - 1, what: what.to_owned(), reason });
    };
    let (node, (keys, step)) = (&graph.nodes[id], &origins[id]);
    let (got, right) = (node.value.as_ref()?, reading.right_value(state, truth));
    let what = format!("`{}` holds {got} and should hold {right}.", node.signature);
    let reason = match cells.flaws.get(&id) {
        Some(Flaw::Alias(other)) => shared_rows(cells, keys, other),
        Some(_) => Reason::new(
            Cause::UnfilledCell,
            "It was never filled, and the answer is read from it.".to_owned(),
        ),
        None if has_wrapped(got, reading.right_number(state, truth)) => Reason {
            text: "That is what an array of 8-bit or 16-bit numbers would keep of it.".to_owned(),
            ..Reason::default()
        },
        None => reason(cells, id, fit, truth).unwrap_or_default(),
    };
    Some(Blame { cell: Some(keys.clone()), step: *step, what, reason })
}

/// Whether a typed array would store `right` as `got`.
fn has_wrapped(got: &Value, right: i64) -> bool {
    let kept =
        [(right as u8).into(), (right as i8).into(), (right as u16).into(), (right as i16).into()];
    kept.map(Some).contains(&got.integer())
}

/// A run that never answers leaves cells half done. Only an empty one is blamed, if the line that
/// read it threw.
fn last_read(cells: &Cells) -> Option<Blame> {
    let id = *cells.answers.last().filter(|id| cells.flaws.contains_key(id))?;
    let (read, (keys, step)) = (&cells.graph.nodes[id], &cells.origins[id]);
    let throws = matches!(cells.graph.end, End::Error(_, line) if line == read.line);
    let value = read.value.as_ref().filter(|value| throws && value.is_missing())?;
    let what = format!("The last cell read is `{}`, which holds {value}.", read.signature);
    let reason = Reason::new(Cause::UnfilledCell, "It had not been filled.".to_owned());
    Some(Blame { cell: Some(keys.clone()), step: *step, what, reason })
}

/// The first read of a cell that is not there, among those that spoil a write or the answer.
pub(super) fn gap(cells: &Cells) -> Option<Gap> {
    cells.graph.end.answer().filter(|answer| answer.is_missing())?;
    let first = cells.steps.iter().enumerate().find_map(|(step, Step { reads, write })| {
        let read = reads.iter().find(|read| read.value.is_undefined())?;
        let is_spoilt = write.as_ref().is_none_or(|write| write.value.is_missing());
        is_spoilt.then_some((step, read))
    });
    let (step, read) = first?;
    let cell = MissingCell::new(&cells.name.name, &cells.name.cell(&read.keys), read.miss.as_ref());
    Some(Gap::at_read(step, "It", &cell))
}

/// The cells whose final values reach `sources`, and those of `sources` that have no such cell.
fn needed(cells: &Cells, mut sources: Vec<usize>) -> Vec<usize> {
    let mut found: Vec<_> =
        sources.iter().copied().filter(|id| cells.flaws.contains_key(id)).collect();
    let mut is_found = vec![false; cells.origins.len()];
    while let Some(id) = sources.pop() {
        let cell =
            cells.written.get(&cells.origins[id].0).filter(|_| !cells.flaws.contains_key(&id));
        if let Some(&cell) = cell.filter(|&&cell| !std::mem::replace(&mut is_found[cell], true)) {
            found.push(cell);
            sources.extend(&cells.graph.nodes[cell].children);
        }
    }
    found
}

fn reason(cells: &Cells, id: usize, fit: &Fit, truth: &Truth) -> Option<Reason> {
    let Cells { graph, origins, flaws, .. } = cells;
    let (node, reading): (_, &Reading) = (&graph.nodes[id], &fit.reading);
    let moves = Moves::new(node, graph, reading, truth)?;
    let flawed = || node.children.iter().filter_map(|child| Some((*child, flaws.get(child)?)));
    for (child, flaw) in flawed() {
        let read = &graph.nodes[child];
        let Some(state) = reading.wrong_state(read, truth).filter(|_| moves.leads_to(read)) else {
            continue;
        };
        let when = match flaw {
            Flaw::Alias(other) => {
                return Some(shared_rows(cells, &origins[child].0, other).blaming(child));
            }
            Flaw::Early => " before it was filled",
            Flaw::NeverWritten => ", which is never filled",
        };
        let (got, right) = (read.value.as_ref()?, reading.right_value(state, truth));
        let text =
            format!("It read `{}`{when}, and got {got} in place of {right}.", read.signature);
        return Some(Reason::new(Cause::UnfilledCell, text).blaming(child));
    }
    if let Some((own, other)) = inherited(cells, id) {
        return Some(shared_rows(cells, own, other));
    }
    if node.children.is_empty() {
        return without_reads(cells, id, fit, truth);
    }
    Some(moves.reason(fit, "read"))
}

/// The cell and another in its slot, if it started from the value of that one.
fn inherited(cells: &Cells, id: usize) -> Option<(&Keys, &Keys)> {
    let (keys, step) = &cells.origins[id];
    let slot = cells.steps[*step].write.as_ref()?.slot;
    let mut writes = cells.steps[..*step].iter().rev().filter_map(|step| step.write.as_ref());
    Some((keys, &writes.find(|write| write.slot == slot && write.keys != *keys)?.keys))
}

fn shared_rows(cells: &Cells, read: &Keys, written: &Keys) -> Reason {
    let why = shared_lists(read, written);
    let (read, written) = (cells.name.cell(read), cells.name.cell(written));
    let text = format!("Writing `{written}` also changed `{read}`, because {why}");
    Reason::new(Cause::SharedRows, text)
}

/// A cell that was only given its starting value, or whose shortcut or empty loop is at fault.
fn without_reads(cells: &Cells, id: usize, fit: &Fit, truth: &Truth) -> Option<Reason> {
    let Cells { graph, steps, origins, .. } = cells;
    let (node, write) = (&graph.nodes[id], steps[origins[id].1].write.as_ref()?);
    let state = fit.reading.roles.state(node, truth)?;
    let line = write.line;
    if !fit.shows_all_moves {
        return None;
    }
    if truth.left(state) > 0 && fit.loop_exits.contains(&line) {
        return Some(Moves::new(node, graph, &fit.reading, truth)?.reason(fit, "read"));
    }
    Some(match truth.left(state) > 0 && fit.blanks.contains(&line) {
        true => Reason::new(
            Cause::UnfilledCell,
            format!("It was never filled: it keeps its starting value from line {line}."),
        ),
        false => Reason::base_case(
            &format!("It read no other cell, and got that value on line {line}."),
            state,
            &fit.reading,
            truth,
        ),
    })
}
