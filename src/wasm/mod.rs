//! The JavaScript bindings: conversions, and no logic.

#![allow(missing_docs, reason = "the TypeScript wrapper is the documented interface")]

mod calls;
mod convert;
mod costs;
mod panels;
mod public;
mod request;
mod solver;

/// Smaller and quicker than the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn log_panics() {
    console_error_panic_hook::set_once();
}
