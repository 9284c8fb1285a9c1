//! What "Check my code" needs beyond solving and exploring.

use wasm_bindgen::prelude::*;

use super::convert::{self, Given};
use crate::error::Result;

/// Alice's stones when both players always take all they may.
#[wasm_bindgen]
pub fn greedy(stones: &[f64], given: &Given) -> Result<f64> {
    Ok(crate::solver::greedy(&convert::piles(stones, given)?) as f64)
}
