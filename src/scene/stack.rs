//! The call stack, innermost call first.

use serde::Serialize;
use tsify::Tsify;

use super::Moment;
use super::moment::{Progress, Visit};
use crate::game::{Player, State};
use crate::search::StepKind;

#[derive(Serialize, Tsify)]
pub struct StackFrame {
    pub depth: usize,
    pub player: Player,
    pub i: usize,
    pub m: usize,
    /// Its local variables, or what it returns.
    pub locals: String,
}

/// The innermost `count` calls.
pub(crate) fn stack(moment: &Moment, count: usize) -> Vec<StackFrame> {
    let frame = |depth| {
        let visit = moment.frame(depth);
        let State { player, i, m } = visit.call.state;
        StackFrame { depth, player, i, m, locals: locals(moment, visit) }
    };
    (0..moment.position.stack.len()).rev().take(count).map(frame).collect()
}

fn locals(moment: &Moment, visit: Visit) -> String {
    let search = moment.search;
    if let (Progress::Done, Some(value)) = (visit.progress, search.value(visit.call)) {
        return format!("returns {value}");
    }
    let x = match (moment.move_under_way(visit), moment.position.kind) {
        (Some(x), _) => x,
        (None, StepKind::Update) => visit.tried,
        (None, StepKind::Crash) => return format!("X={} crashes", visit.tried + 1),
        (None, _) => return "just called".to_owned(),
    };
    let total = search
        .rules
        .gain(visit.call.state, x)
        .map_or(String::new(), |total| format!(" total={total}"));
    format!("X={x} best={}{total}", moment.best(visit))
}
