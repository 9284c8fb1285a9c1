//! The sentences of `dfs(alice, i, M)`, whose values are Alice's stones.

use super::{Hidden, Narration, choice, effect, entering, finished, hit, memory, opening};
use crate::calls::{Call, CallTree, Position, Source, StepKind};
use crate::game::{Player, State};
use crate::search::Search;
use crate::words::counted;

pub(super) fn narrate(search: &Search, position: &Position, hidden: Hidden) -> Narration {
    let (call, caller) = (position.active(), position.caller());
    if let Some(effect) = effect(search, position) {
        let is_answer = caller.is_none() && position.kind == StepKind::Return;
        let (lead, wrong) = if is_answer { finished(search) } else { (effect.lead, effect.wrong) };
        return (lead, format!("{wrong} The right code {}.", effect.right));
    }
    // A crash is always a mistake's effect.
    match (position.kind, call.source, caller) {
        (StepKind::Call, _, None) => {
            opening("How many stones can Alice get, starting at pile i = 0 with M = 1?", hidden)
        }
        (StepKind::Call, _, Some(caller)) => {
            entering(search, caller, call, "how many more does Alice get?", hidden)
        }
        (StepKind::Update, ..) => weighing(search, call, position.tried, hidden),
        (_, Source::Base, _) => {
            let body = "No piles are left, so Alice gets nothing more. The call returns 0.";
            ("Base case:", body.to_owned())
        }
        (_, Source::Cache, _) => hit(search, call),
        (_, Source::Search, Some(_)) => returning(search, call, hidden),
        (_, Source::Search, None) => finished(search),
    }
}

fn weighing(search: &Search, call: Call, x: usize, hidden: Hidden) -> Narration {
    let rest = search.value(search.child(call, x)).unwrap_or(0);
    let (piles, worth) = (counted(x, "pile"), search.rules.worth(call.state(), x, rest));
    let sum = match search.rules.gain(call.state(), x) {
        Some(gain) => format!(
            "Taking {piles} gives Alice {gain} now and {rest} later: {gain} + {rest} = {worth}."
        ),
        None => format!(
            "If Bob takes {piles}, Alice gets {rest} from there on; his stones add nothing."
        ),
    };
    let (lead, choice) = choice(search, call, x, worth, hidden);
    (lead, format!("{sum} {choice}"))
}

fn returning(search: &Search, call: Call, hidden: Hidden) -> Narration {
    let State { player, i, m } = call.state();
    let best = search.best(call, search.moves(call));
    let value = best.value.unwrap_or(0);
    let outcome = match (player, best.x.map(|x| counted(x, "pile"))) {
        (Player::Alice, Some(piles)) => {
            format!("Alice does best to take {piles}, and gets {value}")
        }
        (Player::Bob, Some(piles)) => {
            format!("Bob chooses to take {piles}, which leaves Alice {value}")
        }
        (_, None) => format!("no move gets below the starting value, so the call returns {value}"),
    };
    let memory = memory(search, call, value, hidden);
    ("Return:", format!("At i = {i} with M = {m}, {outcome}. {memory}"))
}
