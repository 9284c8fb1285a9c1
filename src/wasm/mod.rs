//! The JavaScript bindings: conversions, and no logic.

#![allow(missing_docs, reason = "the TypeScript wrapper is the documented interface")]

mod calls;
#[cfg(feature = "check")]
mod check;
mod convert;
mod request;
mod reuse;

// The `check` feature builds a second module, which needs none of these.
#[cfg(not(all(feature = "check", target_family = "wasm")))]
mod costs;
#[cfg(not(all(feature = "check", target_family = "wasm")))]
mod panels;
#[cfg(not(all(feature = "check", target_family = "wasm")))]
mod public;
#[cfg(not(all(feature = "check", target_family = "wasm")))]
mod solver;

/// Smaller and quicker than the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// The error that follows a panic has a stack, but no message.
#[wasm_bindgen::prelude::wasm_bindgen(start, private)]
fn log_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}
