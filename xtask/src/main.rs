//! Generates the JavaScript bindings of a wasm module.
//!
//! As a workspace member it shares `Cargo.lock`, so it always matches `wasm-bindgen`.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::{Bindgen, Output};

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
    empty_unused_callbacks(&mut output);
    output.emit(folder)
}

/// `js-sys` brings a way into wasm for each kind of callback. JavaScript can call only those that are
/// exported, but the function table holds them all, so no optimizer sees that the rest are dead.
fn empty_unused_callbacks(output: &mut Output) {
    let module = output.wasm_mut();
    let is_callback = |name: &str| name.starts_with("wasm_bindgen::convert::closures::_::invoke");
    for function in module.funcs.iter_mut() {
        let is_exported = module.exports.get_exported_func(function.id()).is_some();
        if !is_exported && function.name.as_deref().is_some_and(is_callback) {
            let mut body = function.kind.unwrap_local_mut().builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}
