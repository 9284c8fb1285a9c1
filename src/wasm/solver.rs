//! What needs only the piles and the solver: Play, the lesson's numbers and the checker's.
//!
//! Solving takes under a millisecond, so nothing is kept between calls.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::convert::{LegalPiles, export};
use crate::appraisal::Appraisal;
use crate::calls::{format_path, parse_path};
use crate::error::Result;
use crate::game::{Player, Rules};
use crate::play::{self, Computer, Game};
use crate::scene::lesson;
use crate::scene::strip::{self, Strip};
use crate::solver;

/// `side` is the user's: alice, bob or both.
#[wasm_bindgen]
pub fn play(piles: &LegalPiles, moves: &str, side: &str, is_greedy: bool) -> Result<Ts<Game>> {
    let player = match side {
        "alice" => Some(Player::Bob),
        "bob" => Some(Player::Alice),
        _ => None,
    };
    let computer = player.map(|player| Computer { player, is_greedy });
    Ok(export(&play::play(&piles.read()?, &parse_path(moves)?, computer)))
}

/// The row of piles after these legal moves.
#[wasm_bindgen]
pub fn strip(piles: &LegalPiles, moves: &str, room: usize) -> Result<Ts<Strip>> {
    let rules = Rules::right(piles.read()?);
    Ok(export(&strip::strip(&rules, &parse_path(moves)?, room)))
}

/// The row of piles as best play shares it out.
#[wasm_bindgen]
pub fn answer(piles: &LegalPiles, room: usize) -> Result<Ts<Strip>> {
    Ok(export(&strip::answer(piles.read()?, room)))
}

#[wasm_bindgen]
pub fn appraise(piles: &LegalPiles, moves: &str) -> Result<Ts<Appraisal>> {
    Ok(export(&lesson::appraise(&piles.read()?, &parse_path(moves)?)))
}

/// One state, and then the same with another player, another i and another M.
#[wasm_bindgen]
pub fn variations(piles: &LegalPiles) -> Result<Vec<Ts<Appraisal>>> {
    Ok(lesson::variations(&piles.read()?).iter().map(export).collect())
}

#[wasm_bindgen(js_name = bestLineAfter)]
pub fn best_line_after(piles: &LegalPiles, x: usize) -> Result<String> {
    Ok(format_path(&lesson::best_line_after(&piles.read()?, x)))
}

/// Alice's stones when both players always take all they may.
#[wasm_bindgen]
pub fn greedy(piles: &LegalPiles) -> Result<f64> {
    Ok(solver::greedy(&piles.read()?) as f64)
}

#[wasm_bindgen(js_name = greedyLine)]
pub fn greedy_line(piles: usize) -> String {
    format_path(&solver::greedy_line(piles))
}
