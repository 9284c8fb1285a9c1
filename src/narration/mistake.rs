//! The steps at which a mistake acts: what it does there, and what the right code does instead.

use super::{Narration, attempt, place};
use crate::calls::{Call, CallTree, Position, Source, StepKind};
use crate::game::{Best, Mistake, Player, Rules, State};
use crate::search::Search;
use crate::words::counted;

pub(crate) struct Effect {
    pub lead: &'static str,
    /// What the wrong code does, as a sentence.
    pub wrong: String,
    /// What follows "The right code".
    pub right: String,
    /// A false hit that happens to get the right value.
    pub is_lucky: bool,
}

impl Effect {
    fn new(wrong: String, right: String) -> Self {
        Self { lead: "Mistake:", wrong, right, is_lucky: false }
    }
}

/// What the run's mistake does in this step, if that can be seen.
pub(crate) fn effect(search: &Search, position: &Position) -> Option<Effect> {
    let (mistake, call) = (search.rules.mistake?, position.active());
    match (position.kind, call.source) {
        (StepKind::Call, _) => {
            let from = position.caller()?.state();
            wrong_pile(search, from, call.x).or_else(|| dropped_m(search, from, call))
        }
        (StepKind::Update, _) => wrong_update(search, mistake, call, position.tried),
        (StepKind::Return, Source::Search) => missing_move(search, call),
        (StepKind::Return, Source::Cache) => false_hit(search, call),
        (StepKind::Return, Source::Base) => None,
        (StepKind::Crash, _) => Some(crash(search, call)),
    }
}

/// What the code does, with no verdict. Every step reads alike, so none gives the mistake away.
pub(super) fn facts(search: &Search, position: &Position) -> Narration {
    let (call, x) = (position.active(), position.tried);
    let signature = search.rules.signature(call.state());
    let value = |call| search.value(call).unwrap_or(0);
    match (position.kind, position.caller()) {
        (StepKind::Call, None) => ("Call:", format!("The code starts with {signature}.")),
        (StepKind::Call, Some(caller)) => (
            "Call:",
            format!("{}, and calls {signature}.", attempt(search, caller.state(), call.x)),
        ),
        (StepKind::Update, _) => {
            let (rest, best) = (value(search.child(call, x)), search.best(call, x));
            ("Update:", format!("The call for X = {x} returned {rest}, and best is now {best}."))
        }
        (StepKind::Return, _) => {
            let lead = if call.source == Source::Cache { "Cache hit:" } else { "Return:" };
            (lead, format!("{signature} returns {}.", value(call)))
        }
        (StepKind::Crash, _) => ("Crash:", crash(search, call).wrong),
    }
}

fn wrong_pile(search: &Search, from: State, x: usize) -> Option<Effect> {
    let (stones, past) = (search.rules.piles.sum(from.i, x), from.i + x);
    (search.rules.total(from, x) != stones).then(|| {
        let wrong = format!("{}, as the code reads piles[{past}].", attempt(search, from, x));
        Effect::new(wrong, right_read(search, past - 1))
    })
}

fn right_read(search: &Search, pile: usize) -> String {
    let stones = counted(search.rules.piles.sum(pile, 1), "stone");
    format!("reads piles[i + X − 1] = piles[{pile}], which has {stones}")
}

/// Once no piles are left, M is neither shown nor used.
fn dropped_m(search: &Search, from: State, call: Call) -> Option<Effect> {
    let (m, x) = (from.m, call.x);
    (call.state().m < m && call.source != Source::Base).then(|| {
        let (due, allowed) = (from.reach(), call.state().reach());
        Effect::new(
            format!("{}, and M drops from {m} to {x}.", attempt(search, from, x)),
            format!(
                "keeps M = max({m}, {x}) = {m}, so the next limit is {due} piles, not {allowed}"
            ),
        )
    })
}

/// The right code's `best` once it has tried this many moves.
fn right_best(search: &Search, state: State, tried: usize) -> Best {
    let rests = (1..tried + 1).map(|x| search.table.alice(state.after(x)));
    Rules::right(search.rules.piles.clone()).best(state, rests)
}

fn wrong_update(search: &Search, mistake: Mistake, call: Call, x: usize) -> Option<Effect> {
    let (state, piles) = (call.state(), counted(x, "pile"));
    let (rest, due) = (search.value(search.child(call, x))?, search.table.alice(state.after(x)));
    let (total, best) = (search.rules.total(state, x), search.best(call, x));
    let sum = |rest| format!("{total} + {rest} = {}", total + rest);
    // The mistake may have spoilt the values on the cards, which the working then does not match.
    let mut is_spoilt = due != rest;
    let (wrong, cure, working) = match (mistake, state.player) {
        (Mistake::ForgotTotal, Player::Alice) => (
            format!(
                "Taking {piles} counts only the {rest} Alice gets later, not the {total} she takes, so best is {best}."
            ),
            "adds both",
            sum(due),
        ),
        (Mistake::TotalForBob, Player::Bob) => (
            format!("Bob takes {piles}, counted for Alice: {}, so best is {best}.", sum(rest)),
            "adds nothing for Bob",
            format!("Alice gets {due}"),
        ),
        (Mistake::MinStartsAtZero | Mistake::BobMaximizes, Player::Bob)
            if search.rests(call, x).min() != best.value =>
        {
            let (fault, cure) = match mistake {
                Mistake::BobMaximizes => ("he keeps the most: max", "keeps the least"),
                _ => ("his best began at 0: min", "begins at ∞"),
            };
            let (before, earlier) = (search.best(call, x - 1), right_best(search, state, x - 1));
            is_spoilt |= x > 1 && earlier.value != before.value;
            (
                format!("Bob tries {piles}, but {fault}({before}, {rest}) = {best}."),
                cure,
                format!("min({earlier}, {due}) = {}", right_best(search, state, x)),
            )
        }
        _ => return None,
    };
    let aside = if is_spoilt { ", and its values differ" } else { "" };
    Some(Effect::new(wrong, format!("{cure}{aside}: {working}")))
}

fn missing_move(search: &Search, call: Call) -> Option<Effect> {
    let (state, last) = (call.state(), search.moves(call));
    let x = state.largest_move(search.rules.piles.len());
    let value = search.value(call).filter(|_| last < x)?;
    // Moves left out further down may have spoilt the value already.
    let right = if right_best(search, state, last).value == Some(value) {
        let worth = search.rules.worth(state, x, search.table.alice(state.after(x)));
        format!("also tries the move left out, X = 2M = {x}, which gives Alice {worth}")
    } else {
        let due = search.table.alice(state);
        let returns = if due == value { "happens to get the same" } else { "returns" };
        format!("leaves out no move, here or further down, and {returns} {due}")
    };
    let wrong = format!("For {} the loop stops at X = {last}, and returns {value}.", place(state));
    Some(Effect::new(wrong, right))
}

fn false_hit(search: &Search, call: Call) -> Option<Effect> {
    let origin = search.tree().follow(&search.origin(call)).pop()?.state();
    let value = search.value(call).filter(|_| origin != call.state())?;
    let missing = if search.rules.has(Mistake::KeyWithoutM) { "M" } else { "the player" };
    let (asked, stored, due) =
        (place(call.state()), place(origin), search.table.alice(call.state()));
    let is_lucky = due == value;
    let luck = if is_lucky { "happens to get the same" } else { "gets" };
    Some(Effect {
        lead: "False hit:",
        wrong: format!("The key lacks {missing}, so {asked} gets the {value} stored for {stored}."),
        right: format!("keeps them apart, and {luck} {due}"),
        is_lucky,
    })
}

fn crash(search: &Search, call: Call) -> Effect {
    let (n, i, x) = (search.rules.piles.len(), call.state().i, search.moves(call) + 1);
    let right = if search.rules.has(Mistake::IndexOffByOne) {
        right_read(search, n - 1)
    } else {
        let best = search.best(call, x - 1);
        format!("leaves the loop, as i + X = {} is more than n = {n}, and returns {best}", i + x)
    };
    let read = format!("At i = {i} with X = {x} the code reads piles[{n}]");
    let wrong = format!("{read}, but the last pile is piles[{}].", n - 1);
    Effect { lead: "Crash:", ..Effect::new(wrong, right) }
}
