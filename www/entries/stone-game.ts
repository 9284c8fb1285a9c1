// `dist/stone-game.js`: the element, and the functions on `window.StoneGame`.

// First, so that the packed wasm does not part the rest of the code, which then gzips better.
import "../core/wasm.ts";
import "./element.ts";
import * as functions from "./index.ts";

// A second copy of the script keeps the first one's functions, as it keeps its element.
Object.assign(globalThis, { StoneGame: Reflect.get(globalThis, "StoneGame") ?? { ...functions } });
