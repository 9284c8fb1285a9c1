//! Signs that a reading is false, though its score is good.

use std::collections::HashMap;

use super::Probe;
use crate::check::log::Value;
use crate::check::node::Node;
use crate::check::reading::{Reading, Roles};

impl Probe<'_> {
    pub(super) fn refutes(&self, Reading { roles, .. }: &Reading) -> bool {
        self.needs_more(roles) || self.has_other_piles(roles) || self.calls_both_players(roles)
    }

    /// An argument that is only passed along, such as all the piles or their number, is no position.
    pub(super) fn moves_on(&self, roles: &Roles) -> bool {
        varies(self.graph.nodes.iter().filter_map(|node| roles.i(node, &self.truth)))
    }

    /// A list is read by its length. If it starts as the piles, it must stay the last of them.
    fn has_other_piles(&self, roles: &Roles) -> bool {
        let starts_at_its_pile = |node: &Node| {
            let Value::List { first, .. } = node.args.get(roles.position.0)? else { return None };
            let i = usize::try_from(roles.i(node, &self.truth)?).ok()?;
            Some((*first)? == f64::from(*self.truth.piles.as_slice().get(i)?))
        };
        let mut lists = self.graph.nodes.iter().filter_map(starts_at_its_pile);
        lists.next() == Some(true) && lists.any(|is_right| !is_right)
    }

    /// A tree gives each level to one player, so a call for both would be drawn as the wrong one's.
    fn calls_both_players(&self, roles: &Roles) -> bool {
        let calls_both = |node| varies(self.graph.children(node).map(|child| roles.player(child)));
        !self.graph.is_table() && self.callers().any(calls_both)
    }

    /// One loop goes through the next piles in one direction. A loop within a loop turns back.
    pub(super) fn has_nested_loops(&self, roles: &Roles) -> bool {
        let turns_back = |node| {
            let places = || self.graph.children(node).map(|child| roles.i(child, &self.truth));
            !places().is_sorted() && !places().is_sorted_by(|a, b| a >= b)
        };
        !self.graph.is_table() && self.callers().any(turns_back)
    }

    /// Whether a value depends on an argument without a role, such as a running score or a bound
    /// for pruning. It may then differ from its state's value, and yet be right.
    fn needs_more(&self, roles: &Roles) -> bool {
        let differs_in_spare = |a: &Node, b: &Node| {
            let mut args = a.args.iter().zip(&b.args).enumerate();
            args.any(|(arg, (a, b))| !roles.uses(arg) && a != b)
        };
        let mut firsts = HashMap::new();
        let mut calls = self.graph.nodes.iter().filter(|node| node.value.is_some());
        calls.any(|node| {
            let Some(state) = roles.state(node, &self.truth) else { return false };
            let first = *firsts.entry(state).or_insert(node);
            let has_other_value = node.is_computed && node.value != first.value;
            // A cache gives a state one value whatever the bounds, but the loop still ends early.
            let is_pruned = (1..self.truth.moves(state).count()).contains(&first.children.len());
            differs_in_spare(first, node) && (has_other_value || is_pruned)
        })
    }
}

fn varies<T: PartialEq>(mut items: impl Iterator<Item = T>) -> bool {
    items.next().is_some_and(|first| items.any(|item| item != first))
}
