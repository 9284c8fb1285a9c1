//! A recorded recursion, as a tree of calls.

mod blame;
mod calls;
mod text;

pub(super) use calls::Calls;

use super::finding::Findings;
use super::fit::{Fit, Order};
use super::log::End;
use super::node::Node;
use super::reading::Reading;
use super::truth::Truth;
use crate::calls::{Call, CallTree, STEPS_PER_CALL, Source, format_path};
use calls::SOLUTION;

pub(crate) struct RecordedTree {
    calls: Calls,
    /// By call: the steps and the repeats of its subtree.
    sizes: Vec<(u32, u32)>,
    sense: Option<(Reading, Truth)>,
    order: Option<Order>,
    /// The first call to return a wrong value.
    wrong: Option<usize>,
    /// Which arguments are worth a card's room, and whether their names are.
    shown_args: Vec<bool>,
    shows_names: bool,
    /// The widest label and value.
    widest: [String; 2],
    pub findings: Findings,
}

impl RecordedTree {
    pub(super) fn new(calls: Calls, fit: Option<&Fit>, has_failed: bool) -> Self {
        let sense =
            fit.and_then(|fit| Some((fit.reading.clone(), Truth::new(&calls.graph.piles)?)));
        let mut tree = Self {
            sizes: vec![(0, 0); calls.frames.len()],
            calls,
            sense,
            order: fit.and_then(|fit| fit.order),
            wrong: None,
            shown_args: Vec::new(),
            shows_names: true,
            widest: Default::default(),
            findings: Findings::default(),
        };
        tree.measure();
        let blamed = fit.filter(|_| has_failed).and_then(|fit| blame::blame(&tree, fit));
        tree.wrong = blamed.as_ref().and_then(|blamed| blamed.call);
        tree.choose_labels();
        let fault = blamed.map(|blame::Blame { call, what, reason }| {
            let call = call.unwrap_or(tree.top());
            let culprit = reason.culprit;
            let mut fault = reason.into_fault(&what, tree.return_step(call));
            fault.path = Some(format_path(&tree.path(call)));
            fault.culprit = culprit.map(|id| format_path(&tree.path(id)));
            fault
        });
        let ids = 1..tree.sizes.len();
        let count = |source| {
            ids.clone()
                .map(|id| tree.call(id))
                .filter(|call| call.is_repeat() && call.source == source)
                .count()
        };
        tree.findings = Findings {
            reading: tree.reading_sentence(),
            fault,
            length: ids.len(),
            is_cut: matches!(tree.calls.graph.end, End::Cut(())),
            hits: count(Source::Cache) as u32,
            repeats: count(Source::Search),
            gap: blame::gap(&tree),
            lone_call: None,
        };
        tree
    }

    /// A call comes after its caller, so going backward finds every subtree complete.
    fn measure(&mut self) {
        for id in (0..self.sizes.len()).rev() {
            let (call, node) = (self.call(id), self.node(id));
            let below = node.children.iter().map(|&child| self.sizes[child]);
            let (steps, repeats) = below.fold((0, 0), |sum, size| (sum.0 + size.0, sum.1 + size.1));
            // Of the calls that an error ends, only the innermost has a step for it.
            let holds_error = self.calls.graph.children(node).any(|child| child.value.is_none());
            let own = if holds_error { 1 } else { STEPS_PER_CALL };
            self.sizes[id] = (steps + own, if call.is_repeat() { 1 } else { repeats });
        }
    }

    fn return_step(&self, id: usize) -> usize {
        let calls: &dyn CallTree = self;
        calls.index_of(&calls.end_of(calls.follow(&self.path(id)))).try_into().unwrap_or(0)
    }

    /// The call that is drawn as the root.
    fn top(&self) -> usize {
        self.calls.graph.root.unwrap_or(SOLUTION)
    }

    fn node(&self, id: usize) -> &Node {
        &self.calls.graph.nodes[id]
    }

    fn call(&self, id: usize) -> Call {
        let (node, frame) = (self.node(id), &self.calls.frames[id]);
        let source = match frame.origin {
            Some(_) => Source::Cache,
            None if node.children.is_empty() && node.value.is_some() => Source::Base,
            None => Source::Search,
        };
        // A call that repeats one still open is no repeat of solved work.
        let is_first = frame.first == id || self.node(frame.first).value.is_none();
        Call {
            id: id as u64,
            x: if id == self.top() { 0 } else { frame.x },
            source,
            is_first: is_first && frame.origin.is_none(),
            returns: node.value.is_some(),
        }
    }

    fn path(&self, id: usize) -> Vec<usize> {
        let frames = &self.calls.frames;
        let callers = std::iter::successors(Some(id), |&id| Some(frames[id].caller));
        let below_top = callers.take_while(|&id| id != self.top() && id != SOLUTION);
        let mut path: Vec<_> = below_top.map(|id| frames[id].x).collect();
        path.reverse();
        path
    }
}

impl CallTree for RecordedTree {
    fn root(&self) -> Call {
        self.call(self.top())
    }

    fn moves(&self, call: Call) -> usize {
        self.node(call.id as usize).children.len()
    }

    fn child(&self, call: Call, x: usize) -> Call {
        self.call(self.node(call.id as usize).children[x - 1])
    }

    fn steps(&self, call: Call) -> &[u32] {
        std::slice::from_ref(&self.sizes[call.id as usize].0)
    }

    fn repeats(&self, call: Call) -> u32 {
        self.sizes[call.id as usize].1
    }

    fn origin(&self, call: Call) -> Vec<usize> {
        let frame = &self.calls.frames[call.id as usize];
        self.path(frame.origin.unwrap_or(frame.first))
    }
}
