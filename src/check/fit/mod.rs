//! Finds the reading that explains the most of what a solution did.
//!
//! The piles of a probe are large and irregular, so a value is hardly ever right by chance.

mod candidates;
mod doubts;
mod order;
mod score;

use std::collections::HashSet;

use super::classic;
use super::log::Value;
use super::moves::Moves;
use super::node::{Graph, Node};
use super::reading::{Reading, Turn};
use super::truth::Truth;
use crate::game::{Mistake, State};
use crate::table::Cell;
pub(super) use order::Order;
use score::{Score, mean};

/// A rival that comes this near makes it a tie.
const MARGIN: f64 = 0.04;
/// More nodes of a probe would tell nothing new.
const MOST_NODES: usize = 400;

pub(super) struct Fit {
    pub reading: Reading,
    /// Whether every value of a state that games reach was right.
    pub is_faultless: bool,
    /// Whether a value can be explained by its children, because they are all that it looked at.
    pub shows_all_moves: bool,
    /// Whether every value was the worth of some move. On a short input, that may be by chance.
    /// A wrong choice that is always X = 1 does not count: the other sums may just be too low.
    pub keeps_a_move: bool,
    /// Whether every answer was Bob's stones. On a short input, that too may be by chance.
    pub answers_for_bob: bool,
    pub order: Option<Order>,
    /// The lines that give a value after trying moves, and those that give a starting value.
    pub loop_exits: HashSet<u32>,
    pub blanks: HashSet<u32>,
    /// The classic mistakes whose arithmetic the probes followed throughout.
    pub arithmetic: Vec<Mistake>,
}

/// A run, its right values, and the nodes to judge a reading by.
pub(super) struct Probe<'a> {
    pub graph: &'a Graph,
    pub truth: Truth,
    pub nodes: Vec<&'a Node>,
}

/// `None` if the best fit is poor or tied.
pub(super) fn fit(graphs: &[Graph]) -> Option<Fit> {
    let probes: Vec<_> = graphs.iter().map(Probe::new).collect::<Option<_>>()?;
    let mut scored = Vec::new();
    for roles in candidates::roles(graphs.first()?) {
        let Some(moves) = score::moves(&roles, &probes) else { continue };
        for meaning in candidates::meanings(&roles.turn) {
            let reading = Reading { roles: roles.clone(), meaning };
            scored.push((Score::new(&reading, moves, &probes), reading));
        }
    }
    scored.retain(|(score, _)| score.is_good());
    scored.sort_by(|(a, _), (b, _)| b.total().total_cmp(&a.total()));
    let ((score, reading), rivals) = scored.split_first()?;
    let mut close = rivals.iter().take_while(|(rival, _)| rival.total() > score.total() - MARGIN);
    let is_tied = close.any(|(_, rival)| !probes.iter().all(|probe| probe.agree(reading, rival)));
    if is_tied || probes.iter().any(|probe| probe.refutes(reading)) {
        return None;
    }
    let all_moves = || probes.iter().flat_map(|probe| probe.moves(reading));
    Some(Fit {
        is_faultless: probes.iter().all(|probe| probe.is_faultless(reading)),
        shows_all_moves: reading.roles.turn != Turn::Round
            && !graphs.iter().any(|graph| graph.has_unseen_children),
        keeps_a_move: all_moves().all(|moves| moves.kept().is_some())
            && all_moves().any(|moves| !moves.follows() && moves.kept() > Some(1)),
        answers_for_bob: probes.iter().all(Probe::answers_for_bob),
        order: Order::of(&reading.roles, &probes),
        loop_exits: loop_exits(&probes),
        blanks: graphs.iter().flat_map(|graph| graph.blanks.iter().copied()).collect(),
        arithmetic: classic::arithmetic(reading, &probes),
        reading: reading.clone(),
    })
}

/// A line that many nodes reach without children is also their base case, as in a single exit.
fn loop_exits(probes: &[Probe]) -> HashSet<u32> {
    let nodes = || probes.iter().flat_map(|probe| &probe.nodes);
    let is_exit = |line: &u32| {
        let reaching = nodes().filter(|node| node.line == Some(*line));
        mean(reaching.map(|node| node.children.is_empty().into())) < Some(0.3)
    };
    let lines: HashSet<_> = nodes().filter_map(|node| node.line).collect();
    lines.into_iter().filter(is_exit).collect()
}

impl<'a> Probe<'a> {
    fn new(graph: &'a Graph) -> Option<Self> {
        let is_evidence = |node: &&Node| node.is_computed && node.value.is_some();
        let nodes: Vec<_> = graph.nodes.iter().filter(is_evidence).collect();
        let stride = nodes.len().div_ceil(MOST_NODES).max(1);
        let nodes = nodes.into_iter().step_by(stride).collect();
        Some(Self { graph, truth: Truth::new(&graph.piles)?, nodes })
    }

    /// Whether two readings are the same but for their words.
    fn agree(&self, a: &Reading, b: &Reading) -> bool {
        let demands = |reading: &Reading, node| {
            let state = reading.roles.state(node, &self.truth)?;
            Some((state.i, state.m, reading.right_value(state, &self.truth)))
        };
        self.nodes.iter().all(|node| demands(a, node) == demands(b, node))
    }

    /// The nodes that make any moves.
    fn callers(&self) -> impl Iterator<Item = &'a Node> {
        self.nodes.iter().copied().filter(|node| !node.children.is_empty())
    }

    fn moves(&'a self, reading: &'a Reading) -> impl Iterator<Item = Moves<'a>> {
        self.callers().filter_map(|node| Moves::new(node, self.graph, reading, &self.truth))
    }

    fn answers_for_bob(&self) -> bool {
        let bob = self.truth.piles.total() - self.truth.mover(State::START);
        self.graph.end.answer().and_then(Value::number) == Some(bob as f64)
    }

    fn is_faultless(&self, reading: &Reading) -> bool {
        let is_reached = |state: State| Cell { i: state.i, m: state.m }.is_reached();
        !self
            .nodes
            .iter()
            .any(|node| reading.wrong_state(node, &self.truth).is_some_and(is_reached))
    }
}
