//! A run held in wasm memory, and the ways to move through it.

use js_sys::BigInt;
use wasm_bindgen::prelude::*;

use super::convert::{self, Given, to_bigint};
use crate::error::Result;
use crate::scene::Moment;
use crate::search::{Position, Search, check_size, parse_path};
use crate::slips::{first_difference, smallest_failure};
use crate::{Mistake, Options, Run, explore};

/// A run, with everything that the element needs from it.
#[wasm_bindgen]
pub struct Engine(Run);

impl Engine {
    pub(super) fn run(&self) -> &Run {
        &self.0
    }

    pub(super) fn search(&self) -> &Search {
        &self.0.search
    }

    pub(super) fn moment(&self, index: &BigInt) -> Result<Moment<'_>> {
        Ok(Moment {
            search: self.search(),
            position: self.search().locate(&convert::to_index(index)?)?,
        })
    }

    fn jump(
        &self,
        index: &BigInt,
        to: fn(&Search, &Position) -> Option<Position>,
    ) -> Result<Option<BigInt>> {
        let target = to(self.search(), &self.moment(index)?.position);
        Ok(target.map(|position| self.index_of(&position)))
    }

    fn index_of(&self, position: &Position) -> BigInt {
        to_bigint(&self.search().index_of(position))
    }
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new(
        stones: &[f64],
        given: &Given,
        algorithm: &str,
        mistake: Option<String>,
    ) -> Result<Self> {
        let mistake = mistake.map(|name| name.parse::<Mistake>()).transpose()?;
        let options = Options::default().algorithm(algorithm.parse()?).mistake(mistake);
        // Before the piles' own, wider limit, so that the refusal names the one that counts.
        check_size(stones.len(), mistake.is_some())?;
        explore(&convert::piles(stones, given)?, options).map(Self)
    }

    /// The step at an address such as `call:2.1`. One outside the run is refused if `exact`, and
    /// otherwise leads to the nearest step.
    pub fn resolve(&self, address: &str, exact: bool) -> Result<BigInt> {
        let destination = self.search().resolve(address)?;
        destination
            .shortfall
            .filter(|_| exact)
            .map_or_else(|| Ok(to_bigint(&destination.index)), Err)
    }

    #[wasm_bindgen(js_name = skipCall)]
    pub fn skip_call(&self, index: &BigInt) -> Result<Option<BigInt>> {
        self.jump(index, Search::skip_call)
    }

    #[wasm_bindgen(js_name = finishCall)]
    pub fn finish_call(&self, index: &BigInt) -> Result<Option<BigInt>> {
        self.jump(index, Search::finish_call)
    }

    #[wasm_bindgen(js_name = nextHit)]
    pub fn next_hit(&self, index: &BigInt) -> Result<Option<BigInt>> {
        self.jump(index, Search::next_hit)
    }

    #[wasm_bindgen(js_name = previousHit)]
    pub fn previous_hit(&self, index: &BigInt) -> Result<Option<BigInt>> {
        self.jump(index, Search::previous_hit)
    }

    /// The step of this run that is nearest to step `index` of `other`.
    pub fn nearest(&self, other: &Self, index: &BigInt) -> Result<BigInt> {
        Ok(self.index_of(&self.search().nearest(&other.moment(index)?.position)))
    }

    /// The first step at which this run differs from the run of the right code.
    #[wasm_bindgen(js_name = firstDifference)]
    pub fn first_difference(&self) -> Option<BigInt> {
        first_difference(self.search()).map(|index| to_bigint(&index))
    }

    /// The smallest piles on which this run's mistake gives a wrong answer.
    #[wasm_bindgen(js_name = smallestFailure)]
    pub fn smallest_failure(&self) -> Option<Vec<u32>> {
        smallest_failure(self.search().rules.mistake?)
    }

    /// Refuses a path that the run does not have.
    #[wasm_bindgen(js_name = checkPath)]
    pub fn check_path(&self, path: &str) -> Result<()> {
        self.search().stack(&parse_path(path)?).map(drop)
    }
}
