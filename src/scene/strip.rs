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
    /// What the mover may do or is weighing, or what best play does.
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
    let (mut owners, mut state, mut before) = (Vec::new(), State::START, 0);
    for &x in moves {
        owners.resize(state.i + x, state.player);
        before = follow(before, state.i, x, room);
        state = rules.after(state, x);
    }
    let before = x.map_or(before, |x| follow(before, state.i, x, room));
    window(rules, &owners, state, x, before, room)
}

/// The position at a search's call, which may be weighing the move `x`.
pub(crate) fn at_call(rules: &Rules, path: &[usize], x: Option<usize>, room: usize) -> Strip {
    let mut strip = weighing(rules, path, x, room);
    // "Game over" would read as the search's answer.
    if strip.mover.is_none() {
        strip.headline[0] = Phrase::plain("Line ends: ");
        // The call's circle has no room for its state.
        strip.choice = format!("No piles are left at i = {}, M = {}.", rules.piles.len(), strip.m);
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
        choice: choice("One", rules, cell.state(), x),
        ..strip
    }
}

/// Where a row that started at `before` starts once `x` piles are taken from pile `i` on. It stays
/// put if it can, so that most steps move no pile, and otherwise shows the whole move if it can.
fn follow(before: usize, i: usize, x: usize, room: usize) -> usize {
    let shows_end = |&start: &usize| i + x + room / 6 < start + room;
    // Of a longer move it shows the last pile, and the one after.
    let ending = page_start(i + x - usize::from(room > 1), room);
    [before, page_start(i, room), i].into_iter().find(shows_end).unwrap_or(ending)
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
        choice: choice(player.pick("She", "He"), rules, state, x),
        alice,
        bob,
    }
}

/// What the mover may do, or which piles the move `x` takes: a long move may start out of view.
fn choice(mover: &str, rules: &Rules, state: State, x: Option<usize>) -> String {
    let (i, reach) = (state.i, counted(rules.reach(state), "pile"));
    match (x, rules.piles.len() - i) {
        (Some(1), _) => "Weighing the shaded pile.".to_owned(),
        (Some(x), _) => format!("Weighing shaded piles, i = {i} to {}.", i + x - 1),
        (None, 0) => "No piles are left.".to_owned(),
        (None, left) if rules.reach(state) != state.reach() => {
            format!("The code allows {reach}; {left} left.")
        }
        (None, left) => format!("{mover} may take up to {reach}; {left} left."),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn a_wrong_limit_is_said_to_be_the_codes() {
        let right = Rules::right(Piles::new([1; 5]).unwrap());
        assert_eq!(strip(&right, &[], 1).choice, "She may take up to 2 piles; 5 left.");
        let wrong = Rules { mistake: Some(crate::Mistake::RangeTooShort), ..right };
        assert_eq!(strip(&wrong, &[], 1).choice, "The code allows 1 pile; 5 left.");
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1140), ..Default::default() })]

        #[test]
        fn a_weighed_move_is_shown_where_its_callee_was(
            choices in prop::collection::vec(0..64usize, 1..8),
            room in 1..30usize,
        ) {
            let rules = Rules::right(Piles::new([1; 300]).unwrap());
            let (mut path, mut m) = (Vec::new(), 1);
            for choice in choices {
                let (i, x) = (path.iter().sum::<usize>(), 1 + choice % (2 * m));
                let update = at_call(&rules, &path, Some(x), room);
                path.push(x);
                m = m.max(x);
                prop_assert_eq!(update.before, at_call(&rules, &path, None, room).before);
                prop_assert!(update.piles.iter().any(|pile| pile.i == i + x));
                let shaded = update.piles.iter().filter(|pile| pile.is_weighed).map(|pile| pile.i);
                // A move that takes at most half of the room is shown whole.
                let first = if 2 * x <= room { i } else { i.max(update.before) };
                prop_assert!(shaded.eq(first..i + x));
                prop_assert!(first < i + x || room == 1);
            }
        }
    }
}
