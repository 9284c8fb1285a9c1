// `npm run build`. With `-- --skip-wasm`, it reuses the last wasm build.

import { build, bundleAll } from "./lib/build.js";

await (process.argv.includes("--skip-wasm") ? bundleAll() : build());
