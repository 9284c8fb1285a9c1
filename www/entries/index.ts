// `import … from "stone-game"`: the functions, for Node and browsers alike.

export { type ErrorCode, StoneGameError } from "../core/errors.ts";
export { explore, parsePiles, solve } from "../core/functions.ts";
export type * from "../core/types.ts";
