//! Generates the JavaScript bindings of a wasm module.
//!
//! As a workspace member it shares `Cargo.lock`, so it always matches `wasm-bindgen`.

mod panics;

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, folder] = arguments.as_slice() else {
        bail!("usage: xtask MODULE.wasm OUTPUT_FOLDER");
    };
    let mut output = Bindgen::new()
        .input_path(module)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate_output()?;
    panics::trap_at_once(output.wasm_mut());
    output.emit(folder)
}
