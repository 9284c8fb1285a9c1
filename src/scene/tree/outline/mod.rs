//! Which calls are visible, and which are folded away.

mod focus;
mod span;

use std::ops::Range;

pub(super) use focus::Focus;
pub(super) use span::Span;

use crate::scene::Snapshot;
use crate::scene::snapshot::Visit;

/// The visible nodes, level by level and left to right, so a parent precedes its children.
pub(super) struct Outline {
    pub nodes: Vec<Node>,
    /// Whether nothing that was asked for is folded away.
    pub is_whole: bool,
}

pub(super) struct Node {
    pub parent: Option<usize>,
    /// The node's own call or, for a chip, the caller of the calls that hang from or fold into it.
    pub visit: Visit,
    /// The path of `visit`.
    pub path: Vec<usize>,
    pub content: Content,
    /// Whether it is on the active path, or on its continuation.
    pub is_spine: bool,
    /// How many levels higher it stands for the gaps above it.
    lift: usize,
}

pub(super) enum Content {
    Call {
        is_unfolded: bool,
    },
    /// The moves of a long row that have no room, and the ones that a click reveals.
    Siblings {
        moves: Range<usize>,
        reveals: Range<usize>,
    },
    /// This many calls above the top row.
    Ancestors(usize),
    /// This many levels on the way to a distant call. They take the room of one.
    Gap(usize),
}

impl Node {
    fn root(visit: Visit, path: &[usize]) -> Self {
        let content = Content::Call { is_unfolded: false };
        let path = path[..visit.depth].to_vec();
        Self { parent: None, visit, path, content, is_spine: true, lift: 0 }
    }

    fn child(&self, index: usize, snapshot: &Snapshot, x: usize) -> Self {
        Self {
            parent: Some(index),
            visit: snapshot.child(self.visit, x),
            path: [&self.path[..], &[x]].concat(),
            content: Content::Call { is_unfolded: false },
            is_spine: false,
            lift: self.lift,
        }
    }

    fn chip(&self, index: usize, reveals: Range<usize>, moves: Range<usize>) -> Self {
        Self {
            parent: Some(index),
            visit: self.visit,
            path: self.path.clone(),
            content: Content::Siblings { moves, reveals },
            is_spine: false,
            lift: self.lift,
        }
    }

    fn unfold(&mut self) {
        if let Content::Call { is_unfolded } = &mut self.content {
            *is_unfolded = true;
        }
    }

    /// That of its call, or of the last call that it stands for.
    fn depth(&self) -> usize {
        self.visit.depth + usize::from(self.is_siblings())
    }

    /// Where it is drawn.
    pub fn level(&self) -> usize {
        self.depth() - self.lift
    }

    pub fn is_siblings(&self) -> bool {
        matches!(self.content, Content::Siblings { .. })
    }

    pub fn is_call(&self) -> bool {
        matches!(self.content, Content::Call { .. })
    }
}

impl Outline {
    /// As many whole levels below `root`, up to `depth`, as come to at most `most` calls.
    pub fn breadth_first(
        snapshot: &Snapshot,
        root: &[usize],
        depth: Option<usize>,
        most: usize,
    ) -> Self {
        let mut nodes = vec![Node::root(snapshot.visit(root), root)];
        let mut level = 0..1;
        for _ in 0..depth.unwrap_or(usize::MAX) {
            let moves = |node: &Node| snapshot.tree.moves(node.visit.call);
            let children: usize = nodes[level.clone()].iter().map(moves).sum();
            if children == 0 || nodes.len() + children > most {
                return Self { nodes, is_whole: children == 0 };
            }
            for index in level.clone() {
                nodes[index].unfold();
                for x in 1..=moves(&nodes[index]) {
                    nodes.push(nodes[index].child(index, snapshot, x));
                }
            }
            level = level.end..nodes.len();
        }
        Self { nodes, is_whole: true }
    }

    /// The first level that has cards.
    pub fn top_row(&self) -> usize {
        self.nodes[0].level() + usize::from(!self.nodes[0].is_call())
    }

    /// How many levels have cards.
    pub fn rows(&self) -> usize {
        self.nodes[self.nodes.len() - 1].level() + 1 - self.top_row()
    }

    /// The node indices of each level, from the top.
    pub fn levels(&self) -> impl Iterator<Item = Range<usize>> {
        let mut start = 0;
        self.nodes.chunk_by(|a, b| a.level() == b.level()).map(move |level| {
            start += level.len();
            start - level.len()..start
        })
    }

    /// The node indices of each caller's children.
    pub fn families(&self) -> impl Iterator<Item = (usize, Range<usize>)> {
        let mut start = 0;
        self.nodes.chunk_by(|a, b| a.parent == b.parent).filter_map(move |family| {
            start += family.len();
            Some((family[0].parent?, start - family.len()..start))
        })
    }

    /// The node indices of one caller's children. The nodes are in the order of their parents.
    pub fn children(&self, index: usize) -> Range<usize> {
        let start = |parent| self.nodes.partition_point(|node| node.parent < Some(parent));
        start(index)..start(index + 1)
    }

    /// The node indices in the order of the tree, which is also how a screen reader lists a tree.
    pub fn depth_first(&self) -> Vec<usize> {
        let (mut order, mut waiting) = (Vec::new(), vec![0]);
        while let Some(index) = waiting.pop() {
            order.push(index);
            waiting.extend(self.children(index).rev());
        }
        order
    }

    /// The deepest visible call on the way to `path`, or else the top node.
    pub fn nearest(&self, path: &[usize]) -> usize {
        let leads_there = |node: &Node| node.is_call() && path.starts_with(&node.path);
        self.nodes.iter().rposition(leads_there).unwrap_or(0)
    }
}
