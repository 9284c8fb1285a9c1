//! The words on edges, cards and chips, and the room that they take.

use std::ops::Range;

use super::outline::{Content, Node, Outline};
use crate::calls::{Call, CallTree, Source};
use crate::scene::Snapshot;
use crate::scene::metrics::{SMALL_TEXT, VALUE_TEXT, text_width};
use crate::scene::snapshot::Visit;
use crate::words::{self, compact, counted};

/// The round card of a call with no piles left.
pub(in crate::scene) const LEAF_SIZE: f32 = 26.0;
const GAP: f32 = 8.0;
/// In a view narrower than this, a chip counts its moves, which is shorter than counting calls.
const NARROW: f32 = 480.0;

pub(super) const ANCESTORS_FOLD: &str = "above";

/// The name under which the page remembers revealed siblings: `2.1/3-17`.
pub(super) mod siblings_fold {
    use std::ops::Range;

    pub fn name(caller: &str, moves: &Range<usize>) -> String {
        format!("{caller}/{}-{}", moves.start, moves.end)
    }

    pub fn parse(name: &str, caller: &str) -> Option<Range<usize>> {
        let (start, end) = name.strip_prefix(caller)?.strip_prefix('/')?.split_once('-')?;
        Some(start.parse().ok()?..end.parse().ok()?)
    }
}

/// What hangs under a card: the calls that it skips, hides or repeats.
pub(super) fn note(
    tree: &(dyn CallTree + 'static),
    call: Call,
    is_unfolded: bool,
) -> Option<String> {
    match call.source {
        Source::Base => None,
        Source::Cache => tree.card(call, 0).skips.map(|calls| format!("skips {}", compact(&calls))),
        Source::Search if is_unfolded || tree.moves(call) == 0 => {
            call.is_repeat().then(|| "again".to_owned())
        }
        Source::Search => Some(words::calls(&tree.calls(call))),
    }
}

pub(super) fn siblings_title(moves: &Range<usize>) -> String {
    match moves.len() {
        1 => format!("X = {}", moves.start),
        _ => format!("X = {}–{}", moves.start, moves.end - 1),
    }
}

pub(super) fn ancestors_title(count: usize) -> String {
    format!("↑ {} above", counted(count, "call"))
}

pub(in crate::scene) fn pill_width(text: &str) -> f32 {
    text_width(text, SMALL_TEXT) + 8.0
}

/// The widths that hold for a whole run.
pub(in crate::scene) struct Sizes {
    pub card: f32,
    /// The room of a chip of siblings, gap included.
    pub chip: f32,
    note: f32,
    is_narrow: bool,
}

impl Sizes {
    pub fn new(tree: &(dyn CallTree + 'static), view_width: f32) -> Self {
        let [label, value] = tree.widest_card();
        let (state, value) = (text_width(&label, SMALL_TEXT), text_width(&value, VALUE_TEXT));
        let note = pill_width("9.9 × 10²⁹⁹ calls")
            .min(pill_width(&words::calls(&tree.calls(tree.root()))) + 16.0);
        let largest_m = 50;
        let title = pill_width(&siblings_title(&(largest_m..largest_m + 2)))
            .max(pill_width(&format!("{largest_m} moves")));
        let is_narrow = view_width < NARROW;
        let chip = if is_narrow { title } else { title.max(note) } + GAP;
        Self { card: state.max(value) + 12.0, chip, note, is_narrow }
    }

    /// What a chip says of its calls, and whether they are all hits.
    pub fn siblings_note(
        &self,
        tree: &(dyn CallTree + 'static),
        caller: Visit,
        moves: &Range<usize>,
    ) -> (String, bool) {
        let calls = || moves.clone().map(|x| tree.child(caller.call, x));
        let have_returned = moves.end - 1 <= caller.tried;
        if have_returned && calls().all(|call| call.source == Source::Cache) {
            (counted(moves.len(), "hit"), true)
        } else if have_returned && !self.is_narrow {
            (words::calls(&calls().map(|call| tree.calls(call)).sum()), false)
        } else {
            (counted(moves.len(), "move"), false)
        }
    }

    /// The most room that any child of `caller` takes.
    pub fn widest_child(&self, tree: &(dyn CallTree + 'static), caller: Call) -> f32 {
        // The very last move may end the game, and then its label leaves M out.
        let moves = tree.moves(caller);
        let last_two = (moves.saturating_sub(1).max(1)..moves + 1).map(|x| tree.child(caller, x));
        let labels = last_two.map(|child| pill_width(&tree.edge(caller, child).concat()));
        labels.fold(self.card.max(self.note), f32::max) + GAP
    }

    /// The room that each node takes in its row, with its edge's label and its note.
    pub(super) fn footprints(&self, snapshot: &Snapshot, outline: &Outline) -> Vec<f32> {
        let tree = snapshot.tree;
        let footprint = |node: &Node| {
            let caller = node.parent.map(|parent| outline.nodes[parent].visit.call);
            match (&node.content, caller) {
                (Content::Ancestors(count), _) => pill_width(&ancestors_title(*count)) + 2.0 * GAP,
                (Content::Siblings { .. }, _) => self.chip,
                // One width for the row, because its notes change as the search crosses it.
                (Content::Call { .. }, Some(caller)) if !outline.is_whole => {
                    self.widest_child(tree, caller)
                }
                (&Content::Call { is_unfolded }, _) => {
                    let call = node.visit.call;
                    let texts = caller
                        .map(|caller| tree.edge(caller, call).concat())
                        .into_iter()
                        .chain(note(tree, call, is_unfolded));
                    texts.map(|text| pill_width(&text)).fold(self.card_width(call), f32::max) + GAP
                }
            }
        };
        outline.nodes.iter().map(footprint).collect()
    }

    pub fn card_width(&self, call: Call) -> f32 {
        if call.source == Source::Base { LEAF_SIZE } else { self.card }
    }

    pub fn chip_width(&self) -> f32 {
        self.chip - GAP
    }
}
