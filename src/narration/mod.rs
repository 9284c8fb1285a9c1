//! The sentences that explain a step.

mod hidden;
mod minimax;
mod mistake;
mod suffix;
mod table;

pub(crate) use hidden::Hidden;
pub(crate) use mistake::effect;
pub(crate) use table::narrate_table;

use crate::calls::{Call, CallTree, Position};
use crate::game::{Method, State};
use crate::search::Search;
use crate::words::{self, compact, counted};

/// A short label, then one or two sentences with the step's own numbers.
pub(crate) type Narration = (&'static str, String);

pub(crate) fn narrate(search: &Search, position: &Position, hidden: Hidden) -> Narration {
    match search.rules.method {
        _ if hidden.mistake && search.rules.mistake.is_some() => mistake::facts(search, position),
        Method::Minimax => minimax::narrate(search, position, hidden),
        _ => suffix::narrate(search, position, hidden),
    }
}

fn opening(aim: &str, hidden: Hidden) -> Narration {
    let turn = "Players take turns taking X piles from the front, with 1 ≤ X ≤ 2M";
    let m = if hidden.minimax { "grows to X, if X is larger" } else { "becomes max(M, X)" };
    ("The rules:", format!("{turn}; then M {m}. {aim}"))
}

fn entering(
    search: &Search,
    caller: Call,
    call: Call,
    question: &str,
    hidden: Hidden,
) -> Narration {
    let (from, State { player, i, m }) = (caller.state(), call.state());
    let attempt = attempt(search, from, call.x);
    if search.rules.is_over(call.state()) {
        return ("Call:", format!("{attempt}. That leaves none, so this line of play is over."));
    }
    if call.is_repeat() && !search.uses_cache() && !hidden.repeats {
        // The suffix form's state has no player, so it may have been the other's.
        let place = match search.rules.counts_for_mover() {
            true => format!("i = {i} with M = {m}"),
            false => place(call.state()),
        };
        let calls = compact(&search.tree().calls(call));
        let cost = format!("With no cache, it is solved from scratch, in {calls} calls.");
        return ("Solved before:", format!("{attempt}, which leads to {place} again. {cost}"));
    }
    let change = if m > from.m { "grows to" } else { "stays" };
    let question = format!("With {} to move at i = {i}, {question}", player.name());
    ("Call:", format!("{attempt}, and M {change} {m}. {question}"))
}

/// The lead of an update, and its sentence on `best`, when move `x` is worth `worth`.
fn choice(search: &Search, call: Call, x: usize, worth: u64, hidden: Hidden) -> Narration {
    let (rules, player) = (&search.rules, call.state().player);
    let (before, after) = (search.best(call, x - 1), search.best(call, x));
    let (keeps, function) =
        if rules.maximizes(player) { ("most", "max") } else { ("least", "min") };
    let [previous, best] = [before, after].map(|best| best.to_string());
    let pronoun = player.pick("She", "He");
    let sum =
        if hidden.minimax { String::new() } else { format!("{function}({previous}, {worth}) = ") };
    let choice = format!("{pronoun} keeps the {keeps}: {sum}{best}.");
    let lead = match after.x {
        Some(1) if x == 1 => "First try:",
        _ if after.value != before.value => player.pick("Better for Alice:", "Better for Bob:"),
        _ => "No better:",
    };
    (lead, choice)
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

/// What becomes of a value once it is returned.
fn memory(search: &Search, call: Call, value: u64, hidden: Hidden) -> String {
    match (search.uses_cache(), call.is_first) {
        (false, _) if hidden.repeats => "That goes back to its caller.".to_owned(),
        (true, _) => format!("The cache stores {value} for next time."),
        (false, true) => "With no cache, that answer is not kept.".to_owned(),
        (false, false) => "It is the same answer as last time.".to_owned(),
    }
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
        return (lead, format!("This code returns {value}. {verdict}"));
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
