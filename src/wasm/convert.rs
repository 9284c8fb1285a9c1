//! Values on their way across the boundary.
//!
//! Integer arguments would wrap there, so whatever a user supplies crosses as `f64` or `JsValue`.

use std::cell::OnceCell;

use js_sys::{Array, BigInt, Function};
use num_bigint::BigUint;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::calls::MOST_DIGITS;
use crate::error::{Error, ErrorCode, Result};
use crate::game::{PileFault, Piles};
use crate::words::abridged;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    fn js_string(value: &JsValue) -> String;

    #[wasm_bindgen(js_name = BigInt)]
    fn bigint_from_text(text: &str) -> BigInt;

    /// The piles as the caller gave them, to quote in a refusal.
    #[wasm_bindgen(typescript_type = "ArrayLike<unknown>")]
    pub type Given;

    #[wasm_bindgen(method, indexing_getter)]
    fn get(this: &Given, index: usize) -> JsValue;

    /// Piles that have passed `checkPiles` before.
    #[wasm_bindgen(typescript_type = "readonly number[]")]
    pub type LegalPiles;

    /// The array itself, which the bindings copy in with less code than `Uint32Array::to_vec`.
    #[wasm_bindgen(method, js_name = valueOf)]
    fn stones(this: &LegalPiles) -> Vec<u32>;
}

impl LegalPiles {
    pub(super) fn read(&self) -> Result<Piles> {
        Piles::new(self.stones())
    }
}

thread_local! {
    static MAKE_ERROR: OnceCell<Function> = const { OnceCell::new() };
}

/// Installs `(code, message) => Error`, so that refusals are instances of the wrapper's class.
#[wasm_bindgen(js_name = setErrorFactory)]
pub fn set_error_factory(make_error: Function) {
    MAKE_ERROR.with(|cell| cell.set(make_error).ok());
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let (code, message) = (error.code().name().into(), error.to_string().into());
        let made = MAKE_ERROR.with(|cell| cell.get()?.call2(&Self::NULL, &code, &message).ok());
        made.unwrap_or(message)
    }
}

/// `stones` holds NaN for whatever in `given` is not a number.
pub(super) fn piles(stones: &[f64], given: &Given) -> Result<Piles> {
    Piles::check_count(stones.len())?;
    let checked = stones.iter().enumerate().map(|(index, &pile)| match PileFault::of(pile) {
        Some(fault) => Err(fault.refusal(index, &quoted(&given.get(index)))),
        None => Ok(pile as u32),
    });
    Piles::new(checked.collect::<Result<Vec<_>>>()?)
}

/// Big integers cross in hexadecimal, which takes linear time in both directions.
pub(super) fn to_bigint(count: &BigUint) -> BigInt {
    match u64::try_from(count) {
        Ok(small) => small.into(),
        Err(_) => {
            let nibbles = count
                .iter_u32_digits()
                .rev()
                .flat_map(|word| (0..8).rev().map(move |at| word >> (4 * at) & 15));
            bigint_from_text(
                &"0x"
                    .chars()
                    .chain(nibbles.filter_map(|nibble| char::from_digit(nibble, 16)))
                    .collect::<String>(),
            )
        }
    }
}

pub(super) fn to_index(index: &BigInt) -> Result<BigUint> {
    if let Ok(small) = u64::try_from(index.clone()) {
        return Ok(small.into());
    }
    let hex: String = index.to_string(16).map(String::from).unwrap_or_default();
    if hex.len() > MOST_DIGITS {
        let message =
            format!("There is no such step: no run's last step has {MOST_DIGITS} digits.");
        return Err(Error::new(ErrorCode::Range, message));
    }
    if hex.starts_with('-') {
        let message = format!("There is no step {}: steps are counted from 0.", quoted(index));
        return Err(Error::new(ErrorCode::Range, message));
    }
    let nibble = |&digit: &u8| char::from(digit).to_digit(16).unwrap_or(0);
    let word = |digits: &[u8]| digits.iter().fold(0, |word, digit| word << 4 | nibble(digit));
    Ok(BigUint::new(hex.as_bytes().rchunks(8).map(word).collect()))
}

/// Moves as JavaScript numbers.
pub(super) fn to_path(moves: &[f64]) -> Result<Vec<usize>> {
    if let Some(&x) = moves.iter().find(|&&x| x as usize as f64 != x) {
        let x = quoted(&x.into());
        let message = format!("There is no move {x}: a move takes 1 to 2M whole piles.");
        return Err(Error::new(ErrorCode::Range, message));
    }
    Ok(moves.iter().map(|&x| x as usize).collect())
}

/// Hands plain data to JavaScript.
pub(super) fn export<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    // Only integers past 2⁵³ could fail, and those cross as bigints or as text.
    Ts::new_unchecked(value.into_js().map_or(JsValue::UNDEFINED, Into::into))
}

/// An object is only named: its own text may mislead, as `[7]` would, or be impossible to get.
fn quoted(value: &JsValue) -> String {
    if value.is_object() || value.is_function() {
        return if Array::is_array(value) { "an array" } else { "an object" }.to_owned();
    }
    let text = abridged(&js_string(value));
    if value.is_string() { format!("the text \"{text}\"") } else { text }
}
