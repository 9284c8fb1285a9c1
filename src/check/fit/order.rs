//! The X of each move, told from its place among its siblings.
//!
//! One call alone cannot tell a wrong next pile from a loop that is too long. But if every node
//! passes on the M of each legal move in turn, its loop is right, wherever the moves then start.

use super::Probe;
use crate::check::node::Node;
use crate::check::reading::Roles;

/// The direction of the loop over X.
#[derive(Clone, Copy)]
pub(in crate::check) enum Order {
    Up,
    Down,
}

impl Order {
    /// `None` unless the loop is seen to be right throughout.
    pub(super) fn of(roles: &Roles, probes: &[Probe]) -> Option<Self> {
        [Self::Up, Self::Down].into_iter().find(|order| {
            probes.iter().all(|probe| probe.callers().all(|node| order.fits(node, roles, probe)))
        })
    }

    /// The X of the child at `place`, from 0. A loop that was cut short cannot be counted backward.
    pub fn x(self, caller: &Node, place: usize) -> Option<usize> {
        match self {
            Self::Up => Some(place + 1),
            Self::Down => caller.value.as_ref().map(|_| caller.children.len() - place),
        }
    }

    fn fits(self, node: &Node, roles: &Roles, Probe { graph, truth, .. }: &Probe) -> bool {
        let Some(state) = roles.state(node, truth) else { return false };
        let has_m =
            |(place, child)| roles.m(child) == self.x(node, place).map(|x| state.after(x).m as i64);
        [state.reach(), truth.moves(state).count()].contains(&node.children.len())
            && graph.children(node).enumerate().all(has_m)
    }
}
