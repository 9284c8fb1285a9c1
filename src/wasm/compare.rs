//! The bindings of the Compare mode.

use js_sys::BigInt;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::convert::export;
use super::run::Engine;
use super::views::TreeRequest;
use crate::compare::contenders::Contender;
use crate::compare::growth::{Costs, growth};
use crate::compare::race::{Lap, lap};
use crate::error::Result;
use crate::scene::cut::{Cut, cut};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static CLOCK: web_sys::Performance;
}

#[wasm_bindgen]
impl Engine {
    /// This brute-force run at a step, and what is left of it in `memo`, a run of the same piles.
    pub fn cut(&self, index: &BigInt, memo: &Self, request: &TreeRequest) -> Result<Ts<Cut>> {
        Ok(export(&cut(&self.moment(index)?, memo.search(), &self.request(request)?)))
    }

    pub fn growth(&self) -> Result<Vec<Ts<Costs>>> {
        Ok(growth(self.search().rules.piles.len())?.iter().map(export).collect())
    }

    pub fn lap(&self, contender: Contender) -> Result<Ts<Lap>> {
        let now = || CLOCK.with(web_sys::Performance::now);
        Ok(export(&lap(contender, &self.search().rules.piles, &now)?))
    }
}
