import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";
import { WASM_TARGET } from "./setup.js";
import { root, run } from "./shell.js";

const FEATURES = [
  "bulk-memory",
  "nontrapping-float-to-int",
  "sign-ext",
  "reference-types",
  "multivalue",
];

/**
 * Compiles the crate, and writes the module and its bindings to `build/wasm`.
 * @param {{ simd?: boolean }} [options] without SIMD, the benchmark's baseline, in `build/no-simd`
 * @returns {string} the folder
 */
export function buildWasm({ simd = true } = {}) {
  const folder = join(root, simd ? "build/wasm" : "build/no-simd");
  const target = join(root, simd ? "target" : "target/no-simd");
  const compiled = join(target, WASM_TARGET, "wasm/stone_game.wasm");
  const module = join(folder, "stone_game_bg.wasm");
  const env = simd ? process.env : { ...process.env, RUSTFLAGS: "-C target-feature=-simd128" };
  const build = ["build", "--locked", "--lib", "--features=web", "--profile=wasm"];
  run("cargo", [...build, `--target=${WASM_TARGET}`, `--target-dir=${target}`], { env });
  run("cargo", ["run", "--locked", "--quiet", "--package=xtask", "--", compiled, folder]);
  const features = [...FEATURES, ...(simd ? ["simd"] : [])].map((name) => `--enable-${name}`);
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
  const packed = deflateRawSync(readFileSync(module), { level: 9, memLevel: 9 });
  writeFileSync(join(folder, "packed.txt"), packed.toString("base64"));
  return folder;
}
