//! What a drawing tells of values and best moves: what is known at the step, or what is asked for.

use super::{Request, Values};
use crate::calls::{Call, CardText, Source, StepKind};
use crate::scene::Snapshot;
use crate::scene::snapshot::{Progress, Visit};

/// The value on a card, and whether it may still change.
pub(in crate::scene) fn value(
    snapshot: &Snapshot,
    request: &Request,
    visit: Visit,
    text: &CardText,
) -> (String, bool) {
    let unknown = || ("?".to_owned(), true);
    let result = || text.result.clone().map_or_else(unknown, |result| (result, false));
    match (request.values, visit.progress) {
        (Values::From(level), _) if visit.depth >= level => result(),
        // With no mark of its own, a hit would look like the end of a game.
        _ if request.is_bare() && request.hidden.repeats && visit.call.source == Source::Cache => {
            ("…".to_owned(), true)
        }
        (Values::From(_), _) | (Values::Run, Progress::Future) => (String::new(), false),
        (Values::Run, Progress::Done) => result(),
        _ if snapshot.is_active(visit) && snapshot.position.kind == StepKind::Crash => {
            ("crash".to_owned(), false)
        }
        _ if visit.tried == 0 => unknown(),
        _ => (text.bound.clone(), true),
    }
}

/// Whether a call is marked as a hit or a repeat. In a run, a hit is marked from its return on,
/// when the explanation and the counters say so too.
pub(in crate::scene) fn is_again(request: &Request, visit: Visit) -> bool {
    let is_known = match (request.values, visit.progress) {
        (Values::From(_), _) | (Values::Run, Progress::Done) => true,
        (Values::Run, Progress::Open) => visit.call.source != Source::Cache,
        (Values::Run, Progress::Future) => false,
    };
    is_known && visit.call.is_repeat() && !request.hidden.repeats
}

pub(in crate::scene) fn best_move(
    snapshot: &Snapshot,
    request: &Request,
    caller: Visit,
) -> Option<usize> {
    let tried = match request.values {
        Values::Run => caller.tried,
        Values::From(level) if caller.depth >= level => snapshot.tree.moves(caller.call),
        Values::From(_) => 0,
    };
    snapshot.tree.card(caller.call, tried).best
}

/// The calls of best play, once every value is known. From a hit it goes on at the hit's origin,
/// unless that is the other player's call: there it would give each move to the wrong one.
#[derive(Default)]
pub(in crate::scene) struct BestLine {
    /// For each unbroken stretch, the depth at which it starts and the path to its end.
    stretches: Vec<(usize, Vec<usize>)>,
    /// The calls that make its moves.
    pub calls: Vec<Call>,
}

impl BestLine {
    pub fn new(snapshot: &Snapshot, request: &Request) -> Self {
        let is_known = match request.values {
            Values::Run => snapshot.is_finished(),
            Values::From(level) => level == 0,
        };
        let (tree, mut line) = (snapshot.tree, Self::default());
        // Wrong code has no best line to trace.
        let mut start = (is_known && !tree.has_mistake()).then(Vec::new);
        while let Some(mut path) = start {
            let depth = path.len();
            let mut call = snapshot.visit(&path).call;
            while let Some(x) = tree.card(call, tree.moves(call)).best {
                line.calls.push(call);
                call = tree.child(call, x);
                path.push(x);
            }
            let has_same_mover = |origin: &Vec<usize>| origin.len() % 2 == path.len() % 2;
            start =
                (call.source == Source::Cache).then(|| tree.origin(call)).filter(has_same_mover);
            line.stretches.push((depth, path));
        }
        line
    }

    /// Without what follows a hit that is not drawn as one, which nothing would lead to.
    pub fn cut_at_hidden_hit(mut self, shows_hit: &dyn Fn(&[usize]) -> bool) -> Self {
        let leaps = self.stretches.iter().take_while(|(_, end)| shows_hit(end)).count();
        self.stretches.truncate(leaps + 1);
        self
    }

    /// Whether it goes on at the origin of the hit at `path`.
    pub fn leaps_from(&self, path: &[usize]) -> bool {
        self.stretches.iter().rev().skip(1).any(|(_, end)| end == path)
    }

    pub fn contains(&self, path: &[usize]) -> bool {
        self.stretches.iter().any(|(start, end)| path.len() >= *start && end.starts_with(path))
    }
}
