//! A tree of calls, whatever code made them, and the ways to step through one.
//!
//! A call takes three steps: its call, its return and its caller's update. A step is found by
//! starting at the root and skipping whole subtrees by their sizes, so no step is stored.

mod address;
pub(crate) mod digits;
mod navigate;
mod paths;
mod position;
#[cfg(test)]
pub(crate) mod tests;

use num_bigint::BigUint;

pub(crate) use address::{Address, MOST_DIGITS};
pub(crate) use paths::{dead_end, format_path, parse_path};
pub use position::StepKind;
pub(crate) use position::{Position, no_such_step};

use crate::game::Player;

pub(crate) const STEPS_PER_CALL: u32 = 3;

/// All that stepping, addresses, the tree, its overview and the stack need from a run.
pub(crate) trait CallTree: CallText {
    fn root(&self) -> Call;
    /// How many calls `call` itself makes.
    fn moves(&self, call: Call) -> usize;
    /// The `x`th of those, from 1.
    fn child(&self, call: Call, x: usize) -> Call;
    /// The steps from `call` to its caller's update, as 32-bit digits, the least first.
    /// A crash counts as the return and the update of each call that it ends.
    fn steps(&self, call: Call) -> &[u32];
    /// The repeats in the subtree of `call`, not counting those inside another repeat.
    fn repeats(&self, call: Call) -> u32;
    /// The path of the first call with the key of `call`.
    fn origin(&self, call: Call) -> Vec<usize>;
}

/// How much an edge's label says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wording {
    Full,
    Plain,
    Short,
    Shortest,
}

impl Wording {
    /// From the longest to the shortest.
    pub const ALL: [Self; 4] = [Self::Full, Self::Plain, Self::Short, Self::Shortest];
}

/// The words for a run's calls.
pub(crate) trait CallText {
    /// The card of `call` once `tried` of its children have returned.
    fn card(&self, call: Call, tried: usize) -> CardText;
    /// The label of the edge to `child`.
    fn edge(&self, caller: Call, child: Call, wording: Wording) -> String;
    /// The variables of `call` while it works on move `x`.
    fn locals(&self, call: Call, x: usize, tried: usize) -> String;
    /// A label and a value at least as wide as any card's.
    fn widest_card(&self) -> [String; 2];
    /// Alice's and Bob's stones in the game that ends in the base case at `path`, if known.
    fn scores(&self, _path: &[usize]) -> Option<(u64, u64)> {
        None
    }
    /// Whether `caller`'s `x`th child takes X piles. A learner's code may try moves in any order.
    fn numbers_moves(&self, _caller: Call) -> bool {
        true
    }
    /// Whether `child` has a smaller M than its caller, which only wrong code can give it.
    fn drops_m(&self, _caller: Call, _child: Call) -> bool {
        false
    }
    /// Whether it runs one of the classic mistakes.
    fn has_mistake(&self) -> bool {
        false
    }
    /// Whether a learner's run first goes wrong at `call`.
    fn is_first_wrong(&self, _call: Call) -> bool {
        false
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Call {
    /// Its tree's own name for it.
    pub id: u64,
    /// Its place among its caller's calls, from 1; 0 at the root.
    pub x: usize,
    pub source: Source,
    /// Whether no earlier call has had its key. A base case has no key.
    pub is_first: bool,
    /// False if the run crashes first.
    pub returns: bool,
}

impl Call {
    /// Whether its key has been solved before: a hit, or the work that a cache would save.
    pub fn is_repeat(&self) -> bool {
        !self.is_first && self.source != Source::Base
    }
}

/// How a call gets its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "web",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
pub enum Source {
    /// It tries every move.
    Search,
    /// It finds its state in the cache: a hit.
    Cache,
    /// No piles are left or, outside minimax, the mover takes them all.
    Base,
}

pub(crate) struct CardText {
    pub player: Player,
    /// Whose stones its value is.
    pub owner: Player,
    pub maximizes: bool,
    /// As code, `dfs(Bob, 3, 2)`; on the card, `i=3 M=2`; and read aloud.
    pub signature: String,
    pub label: String,
    pub description: String,
    /// Calls with one key share a cell of the cache.
    pub key: Option<u32>,
    /// What it returns, unless the run crashes first.
    pub result: Option<String>,
    /// What the children so far tell of the result, as in `≥ 10`, and the best of them.
    pub bound: String,
    pub best: Option<usize>,
    /// Whether its return stores its value.
    pub stores: bool,
    /// For a hit, the calls that it saves.
    pub skips: Option<BigUint>,
}
