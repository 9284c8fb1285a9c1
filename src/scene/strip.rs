//! The row of piles: who took what, and what is in reach.

use serde::Serialize;
use tsify::Tsify;

use super::phrase::Phrase;
use crate::game::{Piles, Player, Rules, State};
use crate::solver::Table;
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
}

/// The end of best play, as at most the first `room` piles.
pub(crate) fn answer(piles: Piles, room: usize) -> Strip {
    let moves = Table::new(&piles).best_line(State::START);
    let rules = Rules::right(piles);
    let turns: Vec<_> = moves.iter().map(usize::to_string).collect();
    let choice = format!("Piles taken each turn: {}.", turns.join(", "));
    Strip { choice, ..window(&rules, &moves, room, "Best play: ", |_| 0) }
}

/// The position after the legal `moves`, as at most `room` piles around the first one left.
pub(crate) fn strip(rules: &Rules, moves: &[usize], room: usize) -> Strip {
    // It moves a page at a time, so that most steps move no pile.
    let page = room.div_ceil(2).max(1);
    window(rules, moves, room, "Game over: ", |i| (i - i % page).saturating_sub(room / 6))
}

fn window(
    rules: &Rules,
    moves: &[usize],
    room: usize,
    ending: &str,
    start: impl Fn(usize) -> usize,
) -> Strip {
    let piles = rules.piles.as_slice();
    let mut owners = Vec::new();
    let mut state = State::START;
    for &x in moves {
        owners.resize(state.i + x, state.player);
        state = rules.after(state, x);
    }
    let taken_by = |player| {
        owners
            .iter()
            .zip(piles)
            .filter(|(owner, _)| **owner == player)
            .map(|(_, &stones)| u64::from(stones))
            .sum()
    };
    let (left, reach) = (piles.len() - state.i, rules.reach(state));
    let room = room.clamp(1, piles.len());
    let before = start(state.i).min(piles.len() - room);
    let pile = |i: usize| StripPile {
        i,
        stones: piles[i],
        owner: owners.get(i).copied(),
        is_in_reach: (state.i..state.i + reach).contains(&i),
    };
    let choice = match left {
        0 => "No piles are left.".to_owned(),
        _ => {
            let (mover, verb) =
                (state.player.pick("She", "He"), if left == 1 { "is" } else { "are" });
            format!("{mover} may take up to {}; {left} {verb} left.", counted(reach, "pile"))
        }
    };
    let (alice, bob) = (taken_by(Player::Alice), taken_by(Player::Bob));
    let State { player, i, m } = state;
    let headline = match left {
        0 => vec![
            Phrase::plain(ending),
            Phrase::of(Player::Alice, format!("Alice {alice}")),
            Phrase::plain(", "),
            Phrase::of(Player::Bob, format!("Bob {bob}")),
        ],
        _ => vec![
            Phrase::of(player, format!("{} to move", player.name())),
            Phrase::plain(format!(" at i = {i}, M = {m}")),
        ],
    };
    Strip {
        piles: (before..before + room).map(pile).collect(),
        before,
        after: piles.len() - before - room,
        mover: (left > 0).then_some(state.player),
        m,
        headline,
        choice,
        alice,
        bob,
    }
}
