//! The question to ask before the next step is shown.
//!
//! Which question is asked tells nothing of its answer. Under a mistake, the right answer is what
//! the wrong code does.

use serde::Serialize;
use tsify::Tsify;

use crate::calls::{Call, CallText, CallTree, Position, Source, StepKind};
use crate::game::{Mistake, State};
use crate::search::Search;
use crate::words::counted;

#[derive(Serialize, Tsify)]
pub struct Question {
    pub text: String,
    pub choices: Vec<Choice>,
}

#[derive(Serialize, Tsify)]
pub struct Choice {
    pub text: String,
    /// Why it is wrong. The right choice has none.
    pub fault: Option<String>,
}

const MOST_CHOICES: usize = 4;

pub(crate) fn question(search: &Search, position: &Position) -> Option<Question> {
    let (call, is_even) = (position.active(), !search.tree().index_of(position).bit(0));
    if position.kind == StepKind::Return {
        // The caller's last update already shows its result, so that is the step to ask before.
        let caller = position.stack[position.depth().checked_sub(1)?];
        let is_last = caller.is_first && call.x == search.moves(caller);
        let ask = if call.x > 1 && is_even { best_move } else { result };
        let question = search.value(caller).filter(|_| is_last).map(|_| ask(search, caller));
        // In a tie, every slip may give the right number.
        return question.filter(|question| question.choices.len() > 1);
    }
    let child = search.tree().children(call, search.moves(call)).nth(position.tried)?;
    let ask = if is_even { repeat } else { next_m };
    (child.source != Source::Base).then(|| ask(search, call.state(), child))
}

fn next_m(search: &Search, State { player, m, .. }: State, child: Call) -> Question {
    let (x, right) = (child.x, child.state().m);
    let rule = match search.rules.has(Mistake::MEqualsX) {
        true => "This code sets M to X.",
        false => "M becomes max(M, X).",
    };
    let mistakes = [
        (m, "That is the old M."),
        (x, "That is X."),
        (2 * right, "That is 2M, the most piles that the next move may take."),
        (m + x, "M does not add up the moves."),
    ];
    let mistakes = mistakes.map(|(number, mistake)| (number as u64, format!("{mistake} {rule}")));
    let (name, piles) = (player.name(), counted(x, "pile"));
    let text = format!("M is {m}, and {name} is about to try taking {piles}. What is M next?");
    among(text, right as u64, &mistakes, &|number| number.to_string())
}

fn repeat(search: &Search, _caller: State, child: Call) -> Question {
    let name = search.card(child, 0).signature;
    let (asked, kept) = match search.uses_cache() {
        true => ("Is it a cache hit?", "stored"),
        false => ("Has that state been solved before?", "solved"),
    };
    let fault = match search.value(child).filter(|_| child.is_repeat()) {
        Some(value) => {
            format!("An earlier call with the same key was {kept}, with the value {value}.")
        }
        None => format!("No call with the same key has been {kept} yet, so it tries its moves."),
    };
    let choices = [(u64::from(child.is_repeat()), fault)];
    let text = format!("The next call is {name}. {asked}");
    among(text, u64::from(!child.is_repeat()), &choices, &|no| {
        ["Yes", "No"][no as usize].to_owned()
    })
}

fn result(search: &Search, call: Call) -> Question {
    let (rules, x, player) = (&search.rules, search.moves(call), call.state().player.name());
    let (before, right) = (search.best(call, x - 1), search.value(call).unwrap_or(0));
    let (total, rest, worth) = outcome(search, call, x);
    let (keeps, owner) = (keeps(search, call), rules.owner(call.state()).name());
    let mistakes = [
        (worth, format!("That is what the last move is worth, but {keeps}, and has {before}.")),
        match rules.gain(call.state(), x) {
            _ if rules.counts_for_mover() => (rest, "That is the opponent's share.".to_owned()),
            Some(_) => (rest, format!("That leaves out the {total} that {player} takes now.")),
            None => {
                (total + rest, format!("The code does not add the stones that {player} takes."))
            }
        },
        (
            before.value.filter(|_| x > 1).unwrap_or(right),
            format!("That was the best so far, but the last move is worth {worth}, and {keeps}."),
        ),
        (
            total,
            format!(
                "That is only what this move takes. A call returns {owner}'s stones from there on."
            ),
        ),
    ];
    let last = match rules.counts_for_mover() {
        true => format!("leaves the opponent {rest} of {}", rules.piles.remaining(call.state().i)),
        false => format!("takes {} and gets back {rest}", counted(total, "stone")),
    };
    let text = format!(
        "What does {} return? So far best is {before}; its last move {last}.",
        search.card(call, 0).signature,
    );
    among(text, right, &mistakes, &|number| number.to_string())
}

fn best_move(search: &Search, call: Call) -> Question {
    let last = search.moves(call);
    let Some(right) = search.best(call, last).x else { return result(search, call) };
    let (best, owner) = (outcome(search, call, right).2, search.rules.owner(call.state()).name());
    // A move that ties with the best is no mistake, so it is not offered.
    let mut mistakes = Vec::new();
    for x in [last, search.best(call, last - 1).x.unwrap_or(1), 1, last - 1] {
        let (worth, keeps) = (outcome(search, call, x).2, keeps(search, call));
        if worth != best {
            let fault =
                format!("That is worth {worth} to {owner}. Another is worth {best}, and {keeps}.");
            mistakes.push((x as u64, fault));
        }
    }
    if mistakes.is_empty() {
        return result(search, call);
    }
    let left =
        search.rules.counts_for_mover().then(|| search.rules.piles.remaining(call.state().i));
    let label = |x: u64| {
        let (total, rest, _) = outcome(search, call, x as usize);
        match left {
            Some(left) => format!("Take {x}: {left} − {rest}"),
            None => format!("Take {x}: {total}, then {rest}"),
        }
    };
    let first = if left.is_some() { "left, less" } else { "taken, then" };
    let text = format!(
        "Which move is best in {}? Each shows the stones {first} what its call returned.",
        search.card(call, 0).signature
    );
    among(text, right as u64, &mistakes, &label)
}

/// The stones that a move takes, what its call returns, and what the code makes of the two.
fn outcome(search: &Search, call: Call, x: usize) -> (u64, u64, u64) {
    let rest = search.value(search.child(call, x)).unwrap_or(0);
    (search.rules.total(call.state(), x), rest, search.rules.worth(call.state(), x, rest))
}

fn keeps(search: &Search, call: Call) -> String {
    let player = call.state().player;
    format!(
        "{} keeps the {}",
        player.name(),
        if search.rules.maximizes(player) { "most" } else { "least" }
    )
}

/// The right number and the first few different mistakes, in rising order, which hides the right one.
fn among(
    text: String,
    right: u64,
    mistakes: &[(u64, String)],
    label: &dyn Fn(u64) -> String,
) -> Question {
    let (mut numbers, mut choices) =
        (vec![right], vec![Choice { text: label(right), fault: None }]);
    for (number, fault) in mistakes {
        if !numbers.contains(number) && numbers.len() < MOST_CHOICES {
            let place = numbers.iter().filter(|&other| other < number).count();
            numbers.push(*number);
            choices.insert(place, Choice { text: label(*number), fault: Some(fault.clone()) });
        }
    }
    Question { text, choices }
}

#[cfg(test)]
mod tests;
