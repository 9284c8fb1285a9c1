//! In a browser, a panic formats a message that nothing prints, and then traps.

use walrus::Module;

/// How the names of the standard library's ways to panic begin. None of them returns.
const PANICS: [&str; 9] = [
    "core::panicking::",
    "core::cell::panic_",
    "core::option::expect_failed",
    "core::option::unwrap_failed",
    "core::result::unwrap_failed",
    "core::slice::index::slice_index_fail",
    "core::str::slice_error_fail",
    "alloc::alloc::handle_alloc_error",
    "alloc::raw_vec::handle_error",
];

/// Makes each panic a bare trap, so that `wasm-opt` can drop the code that describes it.
pub fn trap_at_once(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        if function.name.as_deref().is_some_and(is_panic) {
            let mut body = function.kind.unwrap_local_mut().builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}

/// A name may have a hash after its crate, as in `core[2c5a]::panicking::panic`.
fn is_panic(name: &str) -> bool {
    let Some((hashed_crate, path)) = name.split_once("::") else { return false };
    let name = format!("{}::{path}", hashed_crate.split('[').next().unwrap_or(hashed_crate));
    PANICS.iter().any(|start| name.starts_with(start))
}
