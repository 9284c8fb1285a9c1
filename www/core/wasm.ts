// The only module that touches the main wasm's generated bindings.

import packed from "../../build/wasm/packed.txt?raw";
import * as bindings from "../../build/wasm/stone_game.js";
import { type ErrorCode, StoneGameError } from "./errors.ts";
import { unpack } from "./unpack.ts";

export type * from "../../build/wasm/stone_game.js";

let isStarted = false;

/** The bindings. The first call starts the module, which every caller then shares. */
export function wasm(): typeof bindings {
  if (!isStarted) {
    bindings.initSync({ module: unpack(packed) });
    bindings.setErrorFactory(
      (code: ErrorCode, message: string) => new StoneGameError(code, message),
    );
    isStarted = true;
  }
  return bindings;
}
