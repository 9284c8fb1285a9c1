//! What a drawing tells of values and best moves: what is known at the step, or what is asked for.

use super::{Request, Values};
use crate::game::State;
use crate::scene::Moment;
use crate::scene::moment::{Progress, Visit};
use crate::search::StepKind;

pub(in crate::scene) fn value(moment: &Moment, request: &Request, visit: Visit) -> String {
    let search = moment.search;
    let result = || search.value(visit.call).map_or("?".to_owned(), |value| value.to_string());
    match (request.values, visit.progress) {
        (Values::From(level), _) if visit.depth >= level => result(),
        (Values::From(_), _) | (Values::Run, Progress::Future) => String::new(),
        (Values::Run, Progress::Done) => result(),
        _ if moment.is_active(visit) && moment.position.kind == StepKind::Crash => {
            "crash".to_owned()
        }
        _ if visit.tried == 0 => "?".to_owned(),
        _ => {
            let bound = if search.rules.maximizes(visit.call.state.player) { '≥' } else { '≤' };
            format!("{bound} {}", moment.best(visit))
        }
    }
}

pub(in crate::scene) fn best_move(
    moment: &Moment,
    request: &Request,
    caller: Visit,
) -> Option<usize> {
    let tried = match request.values {
        Values::Run => caller.tried,
        Values::From(level) if caller.depth >= level => moment.search.moves(caller.call),
        Values::From(_) => 0,
    };
    moment.search.best(caller.call, tried).x
}

/// The states of best play, once every value is known.
pub(in crate::scene) fn best_line(moment: &Moment, request: &Request) -> Vec<State> {
    let search = moment.search;
    let is_known = match request.values {
        Values::Run => moment.is_finished(),
        Values::From(level) => level == 0,
    };
    if !is_known || search.rules.mistake.is_some() {
        return Vec::new();
    }
    let mut line = vec![State::START];
    for x in search.table.best_line(State::START) {
        line.push(line[line.len() - 1].after(x));
    }
    line
}
