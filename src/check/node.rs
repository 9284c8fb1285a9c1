//! What a call and a cell have in common: arguments, a value, and the values that it was made from.

use super::log::{End, Value};
use crate::game::Piles;

pub(super) struct Node {
    /// As code: `dfs(2, 1)` or `dp[2][1]`.
    pub signature: String,
    pub function: usize,
    pub args: Vec<Value>,
    /// The turns before it, if every call is one. `None` for a cell.
    pub depth: Option<usize>,
    /// `None` if the run ended first.
    pub value: Option<Value>,
    /// The line that returned or wrote the value. `None` if a decorator answered.
    pub line: Option<u32>,
    pub children: Vec<usize>,
    /// False for a cache hit and for the read of a cell, which only repeat a value.
    pub is_computed: bool,
}

/// The nodes of one run.
pub(super) struct Graph {
    pub piles: Piles,
    pub nodes: Vec<Node>,
    /// The one call that the solution makes, or the one cell that it reads at the end.
    pub root: Option<usize>,
    pub end: End,
    /// Whether a node's children may not be all that it looked at, as when it tests the cache for
    /// them, or reads a second table.
    pub has_unseen_children: bool,
    /// The lines that give cells a starting value, which later lines replace.
    pub blanks: Vec<u32>,
}

impl Graph {
    pub fn children<'a>(&'a self, node: &'a Node) -> impl Iterator<Item = &'a Node> {
        node.children.iter().map(|&child| &self.nodes[child])
    }

    pub fn root(&self) -> Option<&Node> {
        self.root.map(|root| &self.nodes[root])
    }

    pub fn is_one_call(&self) -> bool {
        self.root().is_some_and(|root| root.children.is_empty() && root.value.is_some())
    }

    pub fn is_table(&self) -> bool {
        self.nodes.iter().all(|node| node.depth.is_none())
    }
}
