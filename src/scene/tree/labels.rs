//! The words on edges, cards and chips, and the room that they take.

use std::ops::Range;

use super::Request;
use super::density::{Density, Levels};
use super::outline::{Content, Node, Outline};
use crate::calls::{Call, CallTree, Source};
use crate::scene::metrics::{SMALL_TEXT, text_width};
use crate::scene::snapshot::Visit;
use crate::words::{self, compact, counted};

/// The round card of a call with no piles left.
pub(in crate::scene) const LEAF_SIZE: f32 = 26.0;
/// Under a folded card that has no room for its count of calls.
pub(super) const FOLD_MARK: &str = "…";
/// No note but a tag is wider.
const WIDEST_NOTE: &str = "skips 9.9 × 10²⁹⁹";

/// The names under which the page counts the clicks on chips of whole levels.
pub(super) const ANCESTORS_FOLD: &str = "above";
pub(super) const GAP_FOLD: &str = "gap";

/// The name under which the page remembers revealed siblings: `2.1/3-17`. A walk makes its own.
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

pub(super) fn ancestors_title(count: usize) -> String {
    format!("↑ {} above", counted(count, "call"))
}

pub(super) fn gap_title(levels: usize) -> String {
    format!("{levels} more levels")
}

/// The width of a chip of whole levels.
pub(super) fn levels_width(title: &str) -> f32 {
    pill_width(title) + 6.0
}

pub(in crate::scene) fn pill_width(text: &str) -> f32 {
    text_width(text, SMALL_TEXT) + 8.0
}

/// The width of a card of the usual size.
pub(in crate::scene) fn card_width(tree: &(dyn CallTree + 'static)) -> f32 {
    Labels::new(tree, &Request::default(), Density::FULL).card
}

pub(super) struct Labels<'a> {
    tree: &'a (dyn CallTree + 'static),
    density: Density,
    /// One width for all the cards of a run.
    card: f32,
    /// And one for all its leaves, which in a bare tree hold the scores.
    leaf: f32,
    /// The widest note that a card may get.
    note: f32,
    marks_repeats: bool,
    /// The width of the view.
    room: f32,
}

impl<'a> Labels<'a> {
    pub fn new(tree: &'a (dyn CallTree + 'static), request: &Request, density: Density) -> Self {
        let [label, value] = tree.widest_card();
        // A bare tree has no values, and only its leaves need room for a number.
        let (value, scores) = match request.is_bare() {
            true => (0.0, text_width(&value, SMALL_TEXT) + 6.0),
            false => (text_width(&value, density.value_size), 0.0),
        };
        let words = text_width(&density.card_label(&label), SMALL_TEXT).max(value);
        let tags = request.tags.iter().map(String::as_str);
        let notes = tags.chain(density.is_full().then_some(WIDEST_NOTE));
        Self {
            tree,
            density,
            card: words + density.padding,
            leaf: scores.max(LEAF_SIZE),
            note: notes.map(pill_width).fold(0.0, f32::max),
            marks_repeats: !request.hidden.repeats,
            room: request.width,
        }
    }

    /// The root's two moves have room to say `take 2: +9`, which explains `2: +9` below them.
    pub fn edge(&self, caller: Call, child: Call) -> String {
        let density =
            if caller.x == 0 && !self.density.is_full() { Density::SMALL } else { self.density };
        self.tree.edge(caller, child, density.wording)
    }

    /// What hangs under a card: the calls that it skips, hides or repeats.
    pub fn note(&self, call: Call, is_unfolded: bool) -> Option<String> {
        let is_folded = !is_unfolded && self.tree.moves(call) > 0;
        match call.source {
            _ if !self.density.is_full() => is_folded.then(|| FOLD_MARK.to_owned()),
            _ if is_folded => Some(words::calls(&self.tree.calls(call))),
            _ if !self.marks_repeats => None,
            Source::Cache => Some(format!("skips {}", compact(&self.tree.card(call, 0).skips?))),
            _ => call.is_repeat().then(|| "again".to_owned()),
        }
    }

    fn siblings_title(&self, caller: Call, moves: &Range<usize>) -> String {
        let name = match self.tree.numbers_moves(caller) {
            true if self.density.is_full() => "X = ",
            true => "X=",
            false => "#",
        };
        match moves.len() {
            1 => format!("{name}{}", moves.start),
            _ => format!("{name}{}–{}", moves.start, moves.end - 1),
        }
    }

    /// The two lines of a chip, and whether its calls are all hits.
    pub fn siblings(&self, caller: Visit, moves: &Range<usize>) -> (String, String, bool) {
        let is_hit = |x| self.tree.child(caller.call, x).source == Source::Cache;
        let is_done = moves.end - 1 <= caller.tried;
        let is_hits = self.marks_repeats && is_done && moves.clone().all(is_hit);
        let count = moves.len();
        let noun = match count {
            _ if !is_done => "more",
            _ if !is_hits => "done",
            1 => "hit",
            _ => "hits",
        };
        match self.is_crowded(caller.call) {
            true => (count.to_string(), noun.to_owned(), is_hits),
            false => (self.siblings_title(caller.call, moves), format!("{count} {noun}"), is_hits),
        }
    }

    pub fn pill_width(&self, text: &str) -> f32 {
        text_width(text, SMALL_TEXT) + self.density.padding.min(8.0)
    }

    /// A base case that has no state to show is a small circle.
    pub fn is_round(&self, call: Call) -> bool {
        call.source == Source::Base && self.tree.card(call, 0).label.is_empty()
    }

    pub fn card_width(&self, call: Call) -> f32 {
        match call.source {
            _ if self.is_round(call) => self.leaf,
            Source::Base => self.card.max(self.leaf),
            _ => self.card,
        }
    }

    /// One width for every chip under `caller`, so that they do not change as the search goes on.
    pub fn chip_width(&self, caller: Call) -> f32 {
        if self.is_crowded(caller) { self.pill_width("more") } else { self.full_chip_width(caller) }
    }

    /// Whether chips that name their moves could push a card out of view. The shortest row has
    /// the best move and the current one, with a chip before, between and after them.
    fn is_crowded(&self, caller: Call) -> bool {
        let chip = self.full_chip_width(caller) + self.density.gap;
        2.0 * self.slot(caller) + 3.0 * chip > self.room
    }

    fn full_chip_width(&self, caller: Call) -> f32 {
        let moves = self.tree.moves(caller);
        let title = self.siblings_title(caller, &(moves.saturating_sub(1)..moves + 1));
        self.pill_width(&title).max(self.pill_width(&format!("{moves} more")))
    }

    /// The room for any child of `caller` in a folded tree.
    pub fn slot(&self, caller: Call) -> f32 {
        // A label leaves M out if its move ends the game, or keeps M while smaller ones lower it.
        let moves = self.tree.moves(caller);
        let last_three = moves.saturating_sub(2).max(1)..moves + 1;
        let labels = last_three.map(|x| self.edge(caller, self.tree.child(caller, x)));
        let least = self.card.max(self.leaf).max(self.note);
        labels.map(|label| self.pill_width(&label)).fold(least, f32::max) + self.density.gap
    }

    /// The room that each node takes in its row, with its edge's label and its note.
    pub fn footprints(&self, outline: &Outline, levels: &Levels) -> Vec<f32> {
        let gap = self.density.gap;
        let mut slots = vec![None; outline.nodes.len()];
        let footprint = |(index, node): (usize, &Node)| {
            let call = node.visit.call;
            let caller = node.parent.map(|parent| outline.nodes[parent].visit.call);
            match (&node.content, caller) {
                (Content::Ancestors(count), _) => levels_width(&ancestors_title(*count)) + gap,
                (Content::Gap(levels), _) => levels_width(&gap_title(*levels)) + gap,
                (Content::Siblings { .. }, _) => self.chip_width(call) + gap,
                (Content::Call { .. }, Some(caller)) if !outline.is_whole => {
                    *slots[node.parent.unwrap_or(0)].get_or_insert_with(|| self.slot(caller))
                }
                (&Content::Call { is_unfolded }, _) => {
                    let label = caller.map(|caller| self.edge(caller, call));
                    let note = self.note(call, is_unfolded).filter(|_| levels.has_notes);
                    let pills = label.into_iter().chain(note).map(|text| self.pill_width(&text));
                    // Small cards stand too close for an arrow, unless a hit keeps room for it.
                    let before = outline.nodes[..index].last();
                    let follows_origin =
                        || before.is_some_and(|it| it.path == self.tree.origin(call));
                    let has_arrow = call.source == Source::Cache
                        && !self.density.is_full()
                        && (self.density.is_terse || follows_origin());
                    let card = self.card_width(call) + if has_arrow { 22.0 } else { 0.0 };
                    pills.fold(card, f32::max) + gap
                }
            }
        };
        outline.nodes.iter().enumerate().map(footprint).collect()
    }
}
