//! The row of piles: who took what, and what is in reach.

use serde::Serialize;
use tsify::Tsify;

use super::phrase::Phrase;
use crate::game::{Piles, Player, Rules, State};
use crate::solver::Table;
use crate::table::Cell;
use crate::words::counted;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Strip {
    pub piles: Vec<StripPile>,
    /// How many piles have no room, on each side.
    pub before: usize,
    pub after: usize,
    /// Who moves next, unless the game is over.
    pub mover: Option<Player>,
    pub m: usize,
    /// Who moves from where, or the final scores.
    pub headline: Vec<Phrase>,
    /// What the mover may do, or what best play does.
    pub choice: String,
    /// The stones taken so far.
    pub alice: u64,
    pub bob: u64,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct StripPile {
    pub i: usize,
    pub stones: u32,
    pub owner: Option<Player>,
    pub is_in_reach: bool,
    /// Whether the move that an update weighs would take it.
    pub is_weighed: bool,
}

/// The end of best play, as at most the first `room` piles.
pub(crate) fn answer(piles: Piles, room: usize) -> Strip {
    let moves = Table::new(&piles).best_line(State::START);
    let rules = Rules::right(piles);
    let turns: Vec<_> = moves.iter().map(usize::to_string).collect();
    let choice = format!("Piles taken each turn: {}.", turns.join(", "));
    let mut whole = strip(&rules, &moves, rules.piles.len());
    let after = whole.piles.len().saturating_sub(room.max(1));
    whole.piles.truncate(room.max(1));
    whole.headline[0] = Phrase::plain("Best play: ");
    Strip { choice, after, ..whole }
}

/// The position after the legal `moves`, as at most `room` piles around the first one left.
pub(crate) fn strip(rules: &Rules, moves: &[usize], room: usize) -> Strip {
    weighing(rules, moves, None, room)
}

/// The same, around the end of the move `x` if the mover is weighing one. That is where its
/// callee was shown a step earlier, so the row does not swing back and forth between the two.
fn weighing(rules: &Rules, moves: &[usize], x: Option<usize>, room: usize) -> Strip {
    // A call keeps its caller's part of the row if it can, so that most steps move no pile.
    let follow = |before: usize, i: usize| {
        if i + room / 6 < before + room { before } else { page_start(i, room) }
    };
    let (mut owners, mut state, mut before) = (Vec::new(), State::START, 0);
    for &x in moves {
        owners.resize(state.i + x, state.player);
        state = rules.after(state, x);
        before = follow(before, state.i);
    }
    let before = x.map_or(before, |x| follow(before, rules.after(state, x).i));
    window(rules, &owners, state, x, before, room)
}

/// The position at a search's call, which may be weighing the move `x`.
pub(crate) fn at_call(rules: &Rules, path: &[usize], x: Option<usize>, room: usize) -> Strip {
    let mut strip = weighing(rules, path, x, room);
    // "Game over" would read as the search's answer.
    if strip.mover.is_none() {
        strip.headline[0] = Phrase::plain("Line ends: ");
    }
    strip
}

/// The position of a table's cell, which has no past and serves either player.
pub(crate) fn at_cell(rules: &Rules, cell: Cell, x: Option<usize>, room: usize) -> Strip {
    let Cell { i, m } = cell;
    let strip = window(rules, &[], cell.state(), x, page_start(i, room), room);
    Strip {
        mover: None,
        headline: vec![Phrase::plain(format!("Either player, at i = {i}, M = {m}"))],
        choice: choice("One", rules, cell.state()),
        ..strip
    }
}

/// Where a row of `room` piles starts, so that it has pile `i` and moves by thirds.
fn page_start(i: usize, room: usize) -> usize {
    (i - i % room.div_ceil(3).max(1)).saturating_sub(room / 6)
}

fn window(
    rules: &Rules,
    owners: &[Player],
    state: State,
    x: Option<usize>,
    before: usize,
    room: usize,
) -> Strip {
    let (piles, State { player, i, m }) = (rules.piles.as_slice(), state);
    let mut scores = [0, 0];
    for (&owner, &stones) in owners.iter().zip(piles) {
        scores[owner as usize] += u64::from(stones);
    }
    let [alice, bob] = scores;
    let room = room.clamp(1, piles.len());
    let before = before.min(piles.len() - room);
    let pile = |pile: usize| StripPile {
        i: pile,
        stones: piles[pile],
        owner: owners.get(pile).copied(),
        is_in_reach: (i..i + rules.reach(state)).contains(&pile),
        is_weighed: (i..i + x.unwrap_or(0)).contains(&pile),
    };
    let mover = (!rules.is_over(state)).then_some(player);
    let headline = match mover {
        None => vec![
            Phrase::plain("Game over: "),
            Phrase::of(Player::Alice, format!("Alice {alice}")),
            Phrase::plain(", "),
            Phrase::of(Player::Bob, format!("Bob {bob}")),
        ],
        Some(_) => vec![
            Phrase::of(player, format!("{} to move", player.name())),
            Phrase::plain(format!(" at i = {i}, M = {m}")),
        ],
    };
    Strip {
        piles: (before..before + room).map(pile).collect(),
        before,
        after: piles.len() - before - room,
        mover,
        m,
        headline,
        choice: choice(player.pick("She", "He"), rules, state),
        alice,
        bob,
    }
}

fn choice(mover: &str, rules: &Rules, state: State) -> String {
    let reach = counted(rules.reach(state), "pile");
    match rules.piles.len() - state.i {
        0 => "No piles are left.".to_owned(),
        1 => format!("{mover} may take up to {reach}; 1 is left."),
        left => format!("{mover} may take up to {reach}; {left} are left."),
    }
}
