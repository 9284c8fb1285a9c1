//! The sentences that explain a step.

mod slip;

pub(crate) use slip::slip;

use crate::calls::{Call, CallTree, Position, Source, StepKind};
use crate::game::{Player, State};
use crate::search::Search;
use crate::words::{self, compact, counted};

/// A short label, then one or two sentences with the step's own numbers.
pub(crate) type Narration = (&'static str, String);

pub(crate) fn narrate(search: &Search, position: &Position) -> Narration {
    let call = position.active();
    let caller = position.depth().checked_sub(1).map(|depth| position.stack[depth]);
    if let Some(slip) = slip(search, position) {
        let is_answer = caller.is_none() && position.kind == StepKind::Return;
        let (lead, wrong) = if is_answer { finished(search) } else { (slip.lead, slip.wrong) };
        return (lead, format!("{wrong} The right code {}.", slip.right));
    }
    // A crash is always a slip.
    match (position.kind, call.source, caller) {
        (StepKind::Call, _, None) => rules(),
        (StepKind::Call, _, Some(caller)) => entering(search, caller, call),
        (StepKind::Update, ..) => weighing(search, call, position.tried),
        (_, Source::Base, _) => base_case(),
        (_, Source::Cache, _) => hit(search, call),
        (_, Source::Search, Some(_)) => returning(search, call),
        (_, Source::Search, None) => finished(search),
    }
}

fn rules() -> Narration {
    let body = "Players take turns taking X piles from the front, with 1 ≤ X ≤ 2M; then M becomes \
        max(M, X). How many stones can Alice get, starting at pile i = 0 with M = 1?";
    ("The rules:", body.to_owned())
}

fn entering(search: &Search, caller: Call, call: Call) -> Narration {
    let (from, State { player, i, m }) = (caller.state(), call.state());
    let attempt = attempt(search, from, call.x);
    if call.source == Source::Base {
        return ("Call:", format!("{attempt}. That leaves none, so this line of play is over."));
    }
    if call.is_repeat() && !search.uses_cache() {
        let (place, calls) = (place(call.state()), compact(&search.tree().calls(call)));
        let cost = format!("With no cache, it is solved from scratch, in {calls} calls.");
        return ("Solved before:", format!("{attempt}, which leads to {place} again. {cost}"));
    }
    let change = if m > from.m { "grows to" } else { "stays" };
    let question =
        format!("With {} to move at i = {i}, how many more does Alice get?", player.name());
    ("Call:", format!("{attempt}, and M {change} {m}. {question}"))
}

fn weighing(search: &Search, call: Call, x: usize) -> Narration {
    let (rules, player) = (&search.rules, call.state().player);
    let rest = search.value(search.child(call, x)).unwrap_or(0);
    let (before, after) = (search.best(call, x - 1), search.best(call, x));
    let gain = rules.gain(call.state(), x);
    let worth = gain.unwrap_or(0) + rest;
    let piles = counted(x, "pile");
    let sum = match gain {
        Some(gain) => {
            format!(
                "Taking {piles} gives Alice {gain} now and {rest} later: {gain} + {rest} = {worth}."
            )
        }
        None => {
            format!(
                "If Bob takes {piles}, Alice gets {rest} from there on; his stones add nothing."
            )
        }
    };
    let (keeps, function) =
        if rules.maximizes(player) { ("most", "max") } else { ("least", "min") };
    let [previous, best] = [before, after].map(|best| best.to_string());
    let pronoun = player.pick("She", "He");
    let choice = format!("{pronoun} keeps the {keeps}: {function}({previous}, {worth}) = {best}.");
    let lead = match after.x {
        Some(1) if x == 1 => "First move:",
        Some(best) if best == x => player.pick("Better for Alice:", "Better for Bob:"),
        _ => "No better:",
    };
    (lead, format!("{sum} {choice}"))
}

fn base_case() -> Narration {
    ("Base case:", "No piles are left, so Alice gets nothing more. The call returns 0.".to_owned())
}

fn hit(search: &Search, call: Call) -> Narration {
    let value = search.value(call).unwrap_or(0);
    let State { player, i, m } = call.state();
    let seen = format!(
        "{} has been at i = {i} with M = {m} before, and the answer was {value}.",
        player.name()
    );
    let below = words::calls(&search.calls_below(call));
    (
        "Cache hit:",
        format!("{seen} The way here does not matter, so the search skips the {below} below."),
    )
}

fn returning(search: &Search, call: Call) -> Narration {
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
    let memory = match (search.uses_cache(), call.is_first) {
        (true, _) => format!("The cache stores {value} for next time."),
        (false, true) => "With no cache, that answer is not kept.".to_owned(),
        (false, false) => "It is the same answer as last time.".to_owned(),
    };
    ("Return:", format!("At i = {i} with M = {m}, {outcome}. {memory}"))
}

fn finished(search: &Search) -> Narration {
    let root = search.root();
    let (value, right) = (search.value(root).unwrap_or(0), search.table.alice(root.state()));
    if search.rules.mistake.is_some() {
        let (lead, verdict) = if value == right {
            ("Lucky:", "On these piles that happens to be the right answer.".to_owned())
        } else {
            ("Wrong answer:", format!("With best play Alice gets {right}."))
        };
        return (lead, format!("The code with the mistake returns {value}. {verdict}"));
    }
    let (alice, bob) = (counted(value, "stone"), search.rules.piles.total() - value);
    let opening = counted(search.table.best_move(root.state()), "pile");
    let calls = compact(&search.tree().calls(root));
    let scores = format!(
        "With best play Alice gets {alice} and Bob gets {bob}; she starts by taking {opening}."
    );
    ("Done:", format!("{scores} The search made {calls} calls."))
}

fn attempt(search: &Search, from: State, x: usize) -> String {
    let (piles, stones) = (counted(x, "pile"), counted(search.rules.total(from, x), "stone"));
    format!("{} tries taking {piles} ({stones})", from.player.name())
}

fn place(State { player, i, m }: State) -> String {
    format!("{} at i = {i} with M = {m}", player.name())
}
