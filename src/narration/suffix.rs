//! The sentences of `dfs(i, M)`, whose values are the mover's stones.

use super::{Hidden, Narration, choice, entering, finished, hit, memory, opening};
use crate::calls::{Call, CallTree, Position, Source, StepKind};
use crate::game::State;
use crate::search::Search;
use crate::words::{self, counted};

pub(super) fn narrate(search: &Search, position: &Position, hidden: Hidden) -> Narration {
    let call = position.active();
    let State { player, i, m } = call.state();
    let (name, he) = (player.name(), player.pick("she", "he"));
    let (left, value) = (search.rules.piles.remaining(i), search.value(call).unwrap_or(0));
    match (position.kind, call.source, position.caller()) {
        (StepKind::Call, _, None) => {
            let aim =
                "dfs(i, M) returns the stones of whoever moves there, so Alice gets dfs(0, 1).";
            opening(aim, hidden)
        }
        (StepKind::Call, _, Some(caller)) => {
            let question = format!("how many stones does {he} get, of the {left} left?");
            entering(search, caller, call, &question, hidden)
        }
        (StepKind::Update, ..) => {
            let x = position.tried;
            let rest = search.value(search.child(call, x)).unwrap_or(0);
            let (piles, other, worth) = (counted(x, "pile"), player.opponent().name(), left - rest);
            let (lead, choice) = choice(search, call, x, worth, hidden);
            let shares =
                format!("If {name} takes {piles}, {other} gets {rest} and {he} gets the rest");
            (lead, format!("{shares}: {left} − {rest} = {worth}. {choice}"))
        }
        (_, Source::Base, caller) => {
            let piles = counted(search.rules.piles.len() - i, "pile");
            let reach =
                format!("With M = {m}, {name} may take up to {} piles, so {he} takes all", 2 * m);
            let body =
                format!("{reach} that is left: {piles}. The call returns suffix[{i}] = {left}.");
            (if caller.is_some() { "Base case:" } else { "Done:" }, body)
        }
        (_, Source::Cache, _) => {
            crossing_hit(search, position, call).unwrap_or_else(|| hit(search, call))
        }
        (_, Source::Search, Some(_)) => {
            let piles = counted(search.table.best_move(call.state()), "pile");
            let outcome = format!("{name} does best to take {piles}, and gets {value}");
            let memory = memory(search, call, value, hidden);
            ("Return:", format!("At i = {i} with M = {m}, {outcome}. {memory}"))
        }
        (_, Source::Search, None) => finished(search),
    }
}

/// A hit on a value that the other player stored.
fn crossing_hit(search: &Search, position: &Position, call: Call) -> Option<Narration> {
    let State { player, i, m } = call.state();
    let value =
        search.value(call).filter(|_| search.origin(call).len() % 2 != position.depth() % 2)?;
    let (name, other) = (player.name(), player.opponent().name());
    let seen = format!("{other} was at i = {i} with M = {m} before, and got {value}.");
    let same = format!(
        "{name} has the same piles and moves, and gets the same, so the key needs no player."
    );
    let below = words::calls(&search.calls_below(call));
    Some(("Cache hit:", format!("{seen} {same} That skips {below}.")))
}
