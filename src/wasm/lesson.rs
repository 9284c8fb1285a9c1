//! The bindings of the lesson's numbers. Each expects a run without a mistake.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::convert::export;
use super::run::Engine;
use crate::compare::growth::{self, Costs};
use crate::error::Result;
use crate::game::Player;
use crate::scene::lesson::{self, Appraisal};
use crate::search::{format_path, parse_path};
use crate::solver::greedy_line;

/// The counts for any row of this many piles.
#[wasm_bindgen]
pub fn costs(piles: usize) -> Result<Ts<Costs>> {
    Ok(export(&growth::costs(piles)?))
}

#[wasm_bindgen]
impl Engine {
    pub fn appraisal(&self, path: &str) -> Result<Ts<Appraisal>> {
        Ok(export(&lesson::appraisal(self.search(), &parse_path(path)?)))
    }

    /// One call, and then the same with another player, another i and another M.
    pub fn variations(&self) -> Vec<Ts<Appraisal>> {
        export_all(lesson::variations(self.search()))
    }

    /// The bottom-up table's cells for the last few piles, in the order of filling.
    #[wasm_bindgen(js_name = bottomUp)]
    pub fn bottom_up(&self) -> Vec<Ts<Appraisal>> {
        export_all(lesson::bottom_up(&self.search().rules.piles))
    }

    #[wasm_bindgen(js_name = greedyLine)]
    pub fn greedy_line(&self) -> String {
        format_path(&greedy_line(self.search().rules.piles.len()))
    }

    #[wasm_bindgen(js_name = bestLineAfter)]
    pub fn best_line_after(&self, x: usize) -> String {
        format_path(&lesson::best_line_after(self.search(), x))
    }

    /// One player's states, in threes: M, the first i of a run, and its length.
    #[wasm_bindgen(js_name = stateRuns)]
    pub fn state_runs(&self, of_alice: bool) -> Vec<usize> {
        lesson::state_runs(self.search(), if of_alice { Player::Alice } else { Player::Bob })
    }
}

fn export_all(appraisals: Vec<Appraisal>) -> Vec<Ts<Appraisal>> {
    appraisals.iter().map(export).collect()
}
