// The second wasm module, which reads a learner's recorded run. Only `dist/editor.js` carries it.

import packed from "../../build/wasm/check/packed.txt?raw";
import * as bindings from "../../build/wasm/check/stone_game.js";
import { unpack } from "./unpack.ts";

export type {
  Fault,
  Findings,
  Recording,
} from "../../build/wasm/check/stone_game.js";

let isStarted = false;

/** The bindings. The first call starts the module. */
export function checkWasm(): typeof bindings {
  if (!isStarted) {
    bindings.initSync({ module: unpack(packed) });
    bindings.setErrorFactory((_code: string, message: string) => new Error(message));
    isStarted = true;
  }
  return bindings;
}
