//! What the page says of a run. Code is between backticks.

use serde::Serialize;
use tsify::Tsify;

use super::fit::Fit;
use super::log::{End, Miss, Value, joined};
use super::node::{Graph, Node};
use super::reading::Reading;
use super::truth::Truth;
use crate::game::{Mistake, State};
use crate::scene::status::Count;
use crate::words::counted;

#[derive(Clone, Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Findings {
    /// What its values are taken to mean, unless the fit was poor.
    pub reading: Option<String>,
    pub fault: Option<Fault>,
    /// The calls, or the writes to the table.
    pub length: usize,
    pub is_cut: bool,
    pub hits: u32,
    /// The calls that solved the same arguments again, but for base cases.
    pub repeats: usize,
    /// If the answer is no number, where that began. It needs no reading.
    pub gap: Option<Gap>,
    /// The first call, as code, if it makes no calls even on long inputs.
    pub lone_call: Option<String>,
}

#[derive(Clone, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Gap {
    pub step: usize,
    pub text: String,
    /// Whether it began with the read of a cell that is not there.
    pub is_read: bool,
}

impl Gap {
    pub(super) fn at_read(
        step: usize,
        reader: &str,
        MissingCell { name, why }: &MissingCell,
    ) -> Self {
        Self {
            step,
            text: format!("{reader} read {name} and got undefined: {why}."),
            is_read: true,
        }
    }
}

/// The words for a place that was read and is not there.
pub(super) struct MissingCell {
    pub name: String,
    why: &'static str,
}

impl MissingCell {
    /// Only an array has a size, and indices that the code writes as `cell` does.
    pub fn new(table: &str, cell: &str, miss: Option<&Miss>) -> Self {
        let why = match miss {
            None => "the table is too small for that cell, or the cell was never filled",
            Some(Miss { needs_get: true, .. }) => "a Map is read with `get`, not with brackets",
            Some(_) => "nothing was stored under that key",
        };
        let entry = |Miss { within, key, .. }: &Miss| {
            let path = joined(within.iter().map(|key| format!("[{key}]")), "");
            format!("the entry `{key}` of `{table}{path}`")
        };
        Self { name: miss.map_or(format!("`{cell}`"), entry), why }
    }
}

/// Why the cells with these keys are one, and what to do about it.
pub(super) fn shared_lists<K: PartialEq>(read: &[K], written: &[K]) -> String {
    let (shared, each) = match (read, written) {
        ([row, _, _], [other, _, _]) if row == other => ("the items of a row", "item"),
        _ => ("the rows", "row"),
    };
    format!("{shared} are one and the same list. Make a new list for each {each}.")
}

/// Where a run first goes wrong.
#[derive(Clone, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Fault {
    pub step: usize,
    /// The path of the call, or the row and the column of the cell.
    pub path: Option<String>,
    pub place: Option<(usize, usize)>,
    /// The path of the other call that the text names: a hit's origin, or a wrong move.
    pub culprit: Option<String>,
    pub text: String,
    /// Whether the text says why. It may do so without a `cause`.
    pub has_reason: bool,
    pub cause: Option<Cause>,
    /// The classic mistakes that would do the same.
    pub mistakes: Vec<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    WrongHit,
    BaseCase,
    MissingMove,
    WrongMove,
    WrongCombination,
    UnfilledCell,
    SharedRows,
    WrongStart,
}

/// One step, for the explanation, the controls and the editor.
#[derive(Serialize, Tsify)]
pub struct Moment {
    pub lead: String,
    pub body: String,
    pub line: Option<u32>,
    pub path: Vec<usize>,
    pub index: Count,
    pub last: Count,
    /// The writes to a table so far.
    pub solved: usize,
}

/// Why a value is wrong.
#[derive(Default)]
pub(super) struct Reason {
    pub cause: Option<Cause>,
    pub text: String,
    pub mistakes: Vec<Mistake>,
    /// The child that is to blame, or a hit's origin, as a node of the graph.
    pub culprit: Option<usize>,
}

impl Reason {
    pub fn new(cause: Cause, text: String) -> Self {
        Self { cause: Some(cause), text, ..Self::default() }
    }

    pub fn blaming(self, node: usize) -> Self {
        Self { culprit: Some(node), ..self }
    }

    /// `seen` says how a node got its value without any children.
    pub fn base_case(seen: &str, state: State, reading: &Reading, truth: &Truth) -> Self {
        let (left, m) = (counted(truth.left(state), "pile"), state.m);
        let (mover, other) = (state.player.name(), state.player.opponent().name());
        let hint = "Check when that line is reached, and any sum that it reads";
        let position = match truth.left(state) {
            0 => "No piles are left, so nobody gets any more".to_owned(),
            _ if !truth.takes_all(state) => format!(
                "With {left} left and M = {m}, the mover cannot take all, so there are moves to try"
            ),
            _ if reading.meaning.needs_player() => format!(
                "With {left} left and M = {m}, {mover} takes all, and {other} gets none. {hint}"
            ),
            _ => format!("With {left} left and M = {m}, the mover takes all. {hint}"),
        };
        Self::new(Cause::BaseCase, format!("{seen} {position}."))
    }

    pub fn like(mut self, mistake: Mistake, is_alike: bool) -> Self {
        self.mistakes.extend(is_alike.then_some(mistake));
        self
    }

    /// `what` says what is wrong, and the reason follows it.
    pub fn into_fault(self, what: &str, step: usize) -> Fault {
        let text = format!("{what} {}", self.text).trim().to_owned();
        let mistakes = self.mistakes.iter().map(|mistake| mistake.name()).collect();
        let (has_reason, cause) = (!self.text.is_empty(), self.cause);
        Fault { step, path: None, place: None, culprit: None, text, has_reason, cause, mistakes }
    }
}

/// Why the answer is wrong though the values that it comes from are right.
pub(super) fn wrong_start(graph: &Graph, fit: &Fit, truth: &Truth) -> Option<Reason> {
    let reading = &fit.reading;
    let (answer, right) = (graph.end.answer()?, truth.mover(State::START));
    if *answer == Value::Number(right as f64) {
        return None;
    }
    let doubt = match fit.answers_for_bob && reading.roles.turn.is_number() {
        true => " Or else it starts with the wrong player: the run cannot tell.",
        false => "",
    };
    let text = match graph.root().map(|root| (root, reading.roles.state(root, truth))) {
        Some((root, state)) if state != Some(State::START) => {
            let place = misplaced(root, reading, truth)?;
            format!("The answer comes from `{}`, {place}.", root.signature)
        }
        Some((Node { signature, value: Some(value), .. }, _)) => format!(
            "`{signature}` is rightly {value}, {}. But your solution then returns {answer}, and \
             Alice’s stones are {right}.{doubt}",
            reading.meaning.words(),
        ),
        _ => format!("But your solution then returns {answer}, and Alice’s stones are {right}."),
    };
    Some(Reason::new(Cause::WrongStart, text))
}

fn misplaced(root: &Node, reading: &Reading, truth: &Truth) -> Option<String> {
    let (i, n) = (reading.roles.i(root, truth)?, truth.piles.len() as i64);
    Some(match reading.roles.m(root) {
        _ if i != 0 => {
            format!("which has {} left, and the game starts with {n}", counted(n - i, "pile"))
        }
        Some(1) => "where Bob is to move, and the game starts with Alice".to_owned(),
        Some(m) => format!("which has M = {m}, and the game starts with M = 1"),
        None => "and the game starts with M = 1, so that 2M = 2".to_owned(),
    })
}

/// How the run ends, as a lead and a body.
pub(super) fn ending(end: &End) -> (&'static str, String) {
    match end {
        End::Answer(answer) => ("Answer.", format!("Your solution returns {answer}.")),
        End::Error(name, _) => ("Error.", format!("`{name}` ends the run here.")),
        End::Cut(()) => ("Cut off.", "The recording ends here, though the run went on.".to_owned()),
    }
}
