// The only module that touches the generated bindings.

import { decompress } from "fzstd";
import packed from "../../build/wasm/packed.txt?raw";
import * as bindings from "../../build/wasm/stone_game.js";
import { type ErrorCode, StoneGameError } from "./errors.ts";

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

/** Base64 hides a file's repetitions from gzip, so the module is packed before it is encoded. */
function unpack(base64: string): Uint8Array {
  return decompress(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
}
