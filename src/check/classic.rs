//! Whether a run does what a classic mistake does. Equal answers are not enough to name one.

use super::fit::Probe;
use super::log::Value;
use super::node::Node;
use super::reading::{Meaning, Reading, Side};
use crate::game::{Method, Mistake, Rules};

const IN_ARITHMETIC: [Mistake; 4] =
    [Mistake::ForgotTotal, Mistake::TotalForBob, Mistake::MinStartsAtZero, Mistake::BobMaximizes];

/// The mistakes by whose rule every value of the probes follows from its children's.
pub(super) fn arithmetic(reading: &Reading, probes: &[Probe]) -> Vec<Mistake> {
    if reading.meaning != Meaning::Stones(Side::Alice) || !reading.roles.turn.is_explicit() {
        return Vec::new();
    }
    let explains = |mistake: &Mistake| probes.iter().all(|probe| follows(*mistake, reading, probe));
    IN_ARITHMETIC.into_iter().filter(explains).collect()
}

fn follows(mistake: Mistake, reading: &Reading, Probe { graph, truth, nodes }: &Probe) -> bool {
    let rules =
        Rules { piles: truth.piles.clone(), method: Method::Minimax, mistake: Some(mistake) };
    let stones = |node: &Node| u64::try_from(node.value.as_ref().and_then(Value::integer)?).ok();
    let obeys = |node: &Node| {
        let state = reading.roles.state(node, truth)?;
        let rest = |x| {
            let next = Some(state.after(x));
            stones(graph.children(node).find(|child| reading.roles.state(child, truth) == next)?)
        };
        let rests: Vec<u64> = truth.moves(state).map(rest).collect::<Option<_>>()?;
        Some(rules.best(state, rests.into_iter()).value? == stones(node)?)
    };
    let mut callers = nodes.iter().filter(|node| !node.children.is_empty()).peekable();
    callers.peek().is_some() && callers.all(|node| obeys(node) == Some(true))
}
