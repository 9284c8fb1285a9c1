//! The first call to return a wrong value, and why it did.

use super::RecordedTree;
use super::calls::SOLUTION;
use crate::check::finding::{Cause, Gap, Reason, wrong_start};
use crate::check::fit::Fit;
use crate::check::log::Value;
use crate::check::moves::Moves;
use crate::check::reading::Reading;
use crate::check::truth::Truth;
use crate::game::{Mistake, State};

pub(super) struct Blame {
    /// `None` if every call is right.
    pub call: Option<usize>,
    pub what: String,
    pub reason: Reason,
}

struct Suspect<'a> {
    tree: &'a RecordedTree,
    reading: &'a Reading,
    truth: &'a Truth,
    id: usize,
    state: State,
}

pub(super) fn blame(tree: &RecordedTree, fit: &Fit) -> Option<Blame> {
    let ((reading, truth), graph) = (tree.sense.as_ref()?, &tree.calls.graph);
    let wrong_state = |id| reading.wrong_state(tree.node(id), truth);
    // If the first call is right, whatever went wrong below it did no harm.
    let is_sound = graph.root().is_some_and(|root| {
        reading.claim(root, truth).is_some() && reading.wrong_state(root, truth).is_none()
    });
    let first = in_order_of_return(tree).find_map(|id| Some((id, wrong_state(id)?)));
    let Some((id, state)) = first.filter(|_| !is_sound) else {
        let what = if first.is_none() { "Every call returned the right value." } else { "" };
        return Some(Blame {
            call: None,
            what: what.to_owned(),
            reason: wrong_start(graph, fit, truth)?,
        });
    };
    let node = tree.node(id);
    let (got, right) = (node.value.as_ref()?, reading.right_value(state, truth));
    let what = format!("`{}` returned {got} and should return {right}.", node.signature);
    let suspect = Suspect { tree, reading, truth, id, state };
    let reason = match tree.calls.frames[id].origin {
        Some(origin) => suspect.wrong_hit(origin).blaming(origin),
        None if node.children.is_empty() && !suspect.has_empty_loop(fit) => suspect.base_case(fit),
        None => Moves::new(node, graph, reading, truth)?.reason(fit, "called"),
    };
    Some(Blame { call: Some(id), what, reason })
}

/// If the outermost call gives no finite number, the first call that gives the like.
pub(super) fn gap(tree: &RecordedTree) -> Option<Gap> {
    let value = |id| tree.node(id).value.as_ref().filter(|value| matches!(value, Value::Other(_)));
    let outer = value(SOLUTION).and(value(tree.calls.graph.root?))?;
    let is_alike = |inner: &&Value| *inner == outer || (inner.is_missing() && outer.is_missing());
    let (id, value) =
        in_order_of_return(tree).find_map(|id| Some((id, value(id).filter(is_alike)?)))?;
    let (step, call) = (tree.return_step(id), format!("`{}`", tree.node(id).signature));
    let is_leaf = tree.node(id).children.is_empty() && !value.is_missing();
    let doubt = match is_leaf {
        true => " It made no calls. If that is its starting value, its loop tried no move.",
        false => "",
    };
    let text = format!("{call} is the first call to return {value}.{doubt}");
    Some(match &tree.calls.frames[id].missing_cell {
        Some(cell) => Gap::at_read(step, &call, cell),
        None => Gap { step, text, is_read: false },
    })
}

fn in_order_of_return(tree: &RecordedTree) -> impl Iterator<Item = usize> {
    let mut stack = vec![(SOLUTION, 0)];
    std::iter::from_fn(move || {
        loop {
            let (id, tried) = stack.pop()?;
            let Some(&child) = tree.node(id).children.get(tried) else { return Some(id) };
            stack.extend([(id, tried + 1), (child, 0)]);
        }
    })
}

impl Suspect<'_> {
    fn wrong_hit(&self, origin: usize) -> Reason {
        let Self { tree, reading, truth, id, state } = *self;
        if let Some(alias) = &tree.calls.frames[id].alias {
            return Reason::new(Cause::SharedRows, format!("It made no calls: {alias}"));
        }
        let stored =
            format!("It made no calls: that value was stored by `{}`", tree.node(origin).signature);
        let other = reading.roles.state(tree.node(origin), truth);
        let is_same = |other: State| {
            (other.i, other.m) == (state.i, state.m)
                && (other.player == state.player || !reading.meaning.needs_player())
        };
        match &tree.node(origin).value {
            Some(value) if Some(value) != tree.node(id).value.as_ref() => {
                let text = format!("{stored}, which returned {value} but stored something else.");
                Reason { text, ..Reason::default() }
            }
            _ if other.is_some_and(is_same) => {
                Reason { text: format!("{stored}."), ..Reason::default() }
            }
            _ if tree.calls.frames[id].is_misfiled => {
                let hint = "Look for an argument that changes before the store";
                Reason::new(
                    Cause::WrongHit,
                    format!("{stored}, but under this call’s key. {hint}."),
                )
            }
            _ => {
                let shares =
                    |part: fn(State) -> (usize, usize)| other.map(part) == Some(part(state));
                Reason::new(
                    Cause::WrongHit,
                    format!("{stored}, so the key does not tell them apart."),
                )
                .like(Mistake::KeyWithoutM, shares(|state| (state.i, state.player as usize)))
                .like(Mistake::KeyWithoutPlayer, shares(|state| (state.i, state.m)))
            }
        }
    }

    /// Whether it left by the same line as calls that tried moves, and so just had none to try.
    fn has_empty_loop(&self, fit: &Fit) -> bool {
        let line = self.tree.node(self.id).line;
        self.truth.left(self.state) > 0 && line.is_some_and(|line| fit.loop_exits.contains(&line))
    }

    fn base_case(&self, fit: &Fit) -> Reason {
        let Self { tree, reading, truth, id, state } = *self;
        let frame = &tree.calls.frames[id];
        if let Some(cell) = &frame.missing_cell {
            let text = format!("It made no calls, and passed on {} as it found it.", cell.name);
            return Reason::new(Cause::UnfilledCell, text);
        }
        let line = tree.node(id).line.map_or(String::new(), |line| format!(", on line {line}"));
        let first = tree.node(frame.first);
        if let Some(value) = first.value.as_ref().filter(|_| !first.children.is_empty()) {
            let text = format!(
                "An earlier call with these arguments returned {value}. This one made no calls, \
                 and did not pass that on{line}."
            );
            return Reason { text, ..Reason::default() };
        }
        if frame.looks_up || (!fit.shows_all_moves && frame.stores && truth.left(state) > 0) {
            return Reason::default();
        }
        Reason::base_case(
            &format!("It made no calls, and gave that value itself{line}."),
            state,
            reading,
            truth,
        )
    }
}
