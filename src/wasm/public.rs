//! The bindings behind the package's public functions.

use js_sys::BigInt;
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::calls::Calls;
use super::convert::{self, Given, export, to_bigint};
use super::panels::Panels;
use crate::calls::Address;
use crate::error::Result;
use crate::{Line, Mistake, Options, Player, Run, Source, StepKind, explore};

/// Refuses a text that is too long before it is copied into wasm memory, which never shrinks.
#[wasm_bindgen(js_name = checkTextLength)]
pub fn check_text_length(length: usize) -> Result<()> {
    crate::input::check_length(length)
}

/// A refusal also gets a `span`: the UTF-16 range of the text at fault.
#[wasm_bindgen(js_name = parsePiles)]
pub fn parse_piles(text: &str) -> std::result::Result<Vec<u32>, JsValue> {
    crate::parse_piles(text).map(|piles| piles.as_slice().to_vec()).map_err(|error| {
        let units =
            |bytes: usize| JsValue::from(text.get(..bytes).unwrap_or(text).encode_utf16().count());
        let span =
            error.span().map(|span| js_sys::Array::of2(&units(span.start), &units(span.end)));
        let error = JsValue::from(error);
        js_sys::Reflect::set(&error, &"span".into(), &span.into()).ok();
        error
    })
}

#[derive(Serialize, Tsify)]
pub struct SolutionData {
    alice: u64,
    bob: u64,
    moves: Vec<usize>,
}

#[wasm_bindgen]
pub fn solve(stones: &[f64], given: &Given) -> Result<Ts<SolutionData>> {
    let crate::Solution { alice, bob, moves } = crate::solve(&convert::piles(stones, given)?);
    Ok(export(&SolutionData { alice, bob, moves }))
}

#[wasm_bindgen(js_name = mostPilesWithMistake)]
pub fn most_piles_with_mistake() -> usize {
    crate::search::MOST_PILES_WITH_MISTAKE
}

/// Refuses what are not legal piles.
#[wasm_bindgen(js_name = checkPiles)]
pub fn check_piles(stones: &[f64], given: &Given) -> Result<()> {
    convert::piles(stones, given).map(drop)
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct TotalsData {
    #[tsify(type = "bigint")]
    steps: Big,
    #[tsify(type = "bigint")]
    calls: Big,
    #[tsify(type = "bigint")]
    hits: Big,
    cached: usize,
    value: Option<u64>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct StepData {
    #[tsify(type = "bigint")]
    index: Big,
    kind: StepKind,
    path: Vec<usize>,
    player: Player,
    i: usize,
    m: usize,
    x: Option<usize>,
    line: Line,
    source: Source,
    value: Option<u64>,
    #[tsify(type = "bigint")]
    calls: Big,
    #[tsify(type = "bigint")]
    hits: Big,
    cached: usize,
    text: String,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct NodeData {
    path: Vec<usize>,
    player: Player,
    i: usize,
    m: usize,
    source: Source,
    value: Option<u64>,
    moves: Vec<usize>,
    #[tsify(type = "bigint")]
    calls: Big,
    #[tsify(type = "bigint")]
    call_step: Big,
    #[tsify(type = "bigint | null")]
    return_step: Option<Big>,
    origin: Option<Vec<usize>>,
}

/// A bigint that serde passes through as it is.
#[derive(Serialize)]
#[serde(transparent)]
struct Big(#[serde(with = "preserve")] BigInt);

fn big(count: impl Into<crate::BigUint>) -> Big {
    Big(to_bigint(&count.into()))
}

/// A run in wasm memory, which is released once this and its two other handles are freed.
#[wasm_bindgen]
pub struct RunHandle(pub(super) Run);

#[wasm_bindgen]
impl RunHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(
        stones: &[f64],
        given: &Given,
        algorithm: &str,
        mistake: Option<String>,
        solution: &str,
    ) -> Result<Self> {
        let mistake = mistake.map(|name| name.parse::<Mistake>()).transpose()?;
        let options = Options::default()
            .solution(solution.parse()?)
            .algorithm(algorithm.parse()?)
            .mistake(mistake);
        // Before the piles' own, wider limit, so that the refusal names the one that counts.
        options.check(stones.len())?;
        explore(&convert::piles(stones, given)?, options).map(Self)
    }

    /// Undefined for a table.
    pub fn calls(&self) -> Option<Calls> {
        Some(Calls::new(self.0.search()?.clone()))
    }

    pub fn panels(&self) -> Panels {
        Panels(self.0.0.clone())
    }

    /// The step at an address such as `cell:3.2`. One outside the run is refused if `exact`, and
    /// otherwise leads to the nearest step.
    pub fn resolve(&self, address: &str, exact: bool) -> Result<BigInt> {
        match self.0.resolve(&Address::parse(address)?) {
            (_, Some(error)) if exact => Err(error),
            (index, _) => Ok(to_bigint(&index)),
        }
    }

    /// The step on the same state as step `index` of `other`, a run of the same piles, or the nearest.
    pub fn nearest(&self, other: &Self, index: &BigInt) -> Result<BigInt> {
        Ok(to_bigint(&self.0.nearest(&other.0, &convert::to_index(index)?)?))
    }

    pub fn totals(&self) -> Ts<TotalsData> {
        let crate::Totals { steps, calls, hits, cached, value } = self.0.totals();
        export(&TotalsData { steps: big(steps), calls: big(calls), hits: big(hits), cached, value })
    }

    pub fn step(&self, index: &BigInt) -> Result<Ts<StepData>> {
        let crate::Step {
            index,
            kind,
            path,
            player,
            i,
            m,
            x,
            line,
            source,
            value,
            calls,
            hits,
            cached,
            text,
        } = self.0.step(convert::to_index(index)?)?;
        let (index, calls, hits) = (big(index), big(calls), big(hits));
        Ok(export(&StepData {
            index,
            kind,
            path,
            player,
            i,
            m,
            x,
            line,
            source,
            value,
            calls,
            hits,
            cached,
            text,
        }))
    }

    pub fn node(&self, path: &[f64]) -> Result<Ts<NodeData>> {
        let crate::CallNode {
            path,
            player,
            i,
            m,
            source,
            value,
            moves,
            calls,
            call_step,
            return_step,
            origin,
        } = self.0.node(&convert::to_path(path)?)?;
        let (calls, call_step, return_step) = (big(calls), big(call_step), return_step.map(big));
        Ok(export(&NodeData {
            path,
            player,
            i,
            m,
            source,
            value,
            moves,
            calls,
            call_step,
            return_step,
            origin,
        }))
    }
}
