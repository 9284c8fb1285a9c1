import { bundlePackage } from "./bundle.js";
import { ensurePackages, ensureRust } from "./setup.js";
import { buildWasm } from "./wasm.js";

/** Sets up, then fills `lib/` and `dist/`. */
export async function build() {
  ensurePackages();
  ensureRust();
  buildWasm();
  await bundlePackage();
}
