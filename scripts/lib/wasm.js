import { join } from "node:path";
import { WASM_TARGET } from "./setup.js";
import { root, run } from "./shell.js";

const FEATURES = [
  "simd",
  "bulk-memory",
  "nontrapping-float-to-int",
  "sign-ext",
  "reference-types",
  "multivalue",
];

/** Compiles the crate, and writes the module and its bindings to `build/wasm`. */
export function buildWasm() {
  const folder = join(root, "build/wasm");
  const compiled = join(root, "target", WASM_TARGET, "wasm/stone_game.wasm");
  const module = join(folder, "stone_game_bg.wasm");
  run("cargo", [
    "build",
    "--locked",
    "--lib",
    "--features=web",
    "--profile=wasm",
    `--target=${WASM_TARGET}`,
  ]);
  run("cargo", ["run", "--locked", "--quiet", "--package=xtask", "--", compiled, folder]);
  const features = FEATURES.map((feature) => `--enable-${feature}`);
  run("npx", [
    "wasm-opt",
    "-Os",
    "--strip-debug",
    "--strip-producers",
    ...features,
    module,
    "-o",
    module,
  ]);
}
