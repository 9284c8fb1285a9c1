//! What each way to solve the game costs, for Compare and the lesson.

use js_sys::BigInt;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::convert::{LegalPiles, export, to_index};
use crate::compare::contenders::Contender;
use crate::compare::growth::{self, Costs};
use crate::compare::race::{self, Lap};
use crate::error::Result;
use crate::game::{Method, Player};
use crate::scene::lesson;
use crate::scene::status::Count;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static CLOCK: web_sys::Performance;
}

/// The counts for any row of this many piles.
#[wasm_bindgen]
pub fn costs(piles: usize) -> Result<Ts<Costs>> {
    Ok(export(&growth::costs(piles, Method::Minimax)?))
}

/// A number of calls, as it reads.
#[wasm_bindgen]
pub fn count(calls: &BigInt) -> Result<Ts<Count>> {
    Ok(export(&Count::new(to_index(calls)?)))
}

#[wasm_bindgen]
pub fn growth(piles: usize, solution: &str) -> Result<Vec<Ts<Costs>>> {
    Ok(growth::growth(piles, solution.parse()?)?.iter().map(export).collect())
}

#[wasm_bindgen]
pub fn lap(piles: &LegalPiles, contender: Contender) -> Result<Ts<Lap>> {
    let now = || CLOCK.with(web_sys::Performance::now);
    Ok(export(&race::lap(contender, &piles.read()?, &now)?))
}

/// One player's states, in threes: M, the first i of a run, and its length.
#[wasm_bindgen(js_name = stateRuns)]
pub fn state_runs(piles: usize, of_alice: bool) -> Result<Vec<usize>> {
    lesson::state_runs(piles, if of_alice { Player::Alice } else { Player::Bob })
}
