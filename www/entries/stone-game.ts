// `dist/stone-game.js`: the element, and the functions on `window.StoneGame`.

import "./element.ts";
import * as functions from "./index.ts";

// A second copy of the script keeps the first one's functions, as it keeps its element.
Object.assign(globalThis, { StoneGame: Reflect.get(globalThis, "StoneGame") ?? { ...functions } });
