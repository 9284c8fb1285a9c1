//! The call stack, innermost call first.

use serde::Serialize;
use tsify::Tsify;

use super::Snapshot;
use super::snapshot::Progress;
use crate::calls::StepKind;
use crate::game::Player;

#[derive(Serialize, Tsify)]
pub struct StackFrame {
    pub depth: usize,
    pub player: Player,
    pub signature: String,
    /// Its local variables, or what it returns.
    pub locals: String,
}

/// The innermost `count` calls.
pub(crate) fn stack(snapshot: &Snapshot, count: usize) -> Vec<StackFrame> {
    let Snapshot { tree, position } = snapshot;
    let frame = |depth| {
        let visit = snapshot.frame(depth);
        let card = tree.card(visit.call, 0);
        let locals = match (snapshot.move_under_way(visit), position.kind, card.result) {
            (.., Some(result)) if visit.progress == Progress::Done => format!("returns {result}"),
            (Some(x), ..) => tree.locals(visit.call, x, visit.tried),
            (_, StepKind::Update, _) => tree.locals(visit.call, visit.tried, visit.tried),
            (_, StepKind::Crash, _) => format!("X={} crashes", visit.tried + 1),
            _ => "just called".to_owned(),
        };
        StackFrame { depth, player: card.player, signature: card.signature, locals }
    };
    (0..position.stack.len()).rev().take(count).map(frame).collect()
}
