// Checks what only JavaScript can get wrong: the types of arguments. Rust checks their values.

import { StoneGameError } from "./errors.ts";

/** Far above any limit. A longer list is refused here, because wasm memory never shrinks. */
const LONGEST_COPY = 1_000_000;

/** The items as numbers, with NaN for whatever is not one. */
export function toNumbers(list: unknown, what: "piles" | "path"): Float64Array {
  const isList = Array.isArray(list) || (ArrayBuffer.isView(list) && !(list instanceof DataView));
  if (!isList) {
    const message = `The ${what} must be an array of numbers, not ${quoted(list)}.`;
    throw new StoneGameError(list == null && what === "piles" ? "empty" : "range", message);
  }
  const items = list as ArrayLike<unknown>;
  if (items.length > LONGEST_COPY) {
    const count = items.length.toLocaleString("en");
    throw what === "piles"
      ? new StoneGameError("limit", `There are ${count} piles, and the limit is 10,000.`)
      : new StoneGameError("range", `The path has ${count} moves, and no run is that deep.`);
  }
  const numbers = new Float64Array(items.length);
  for (let index = 0; index < items.length; index++) {
    const item = items[index];
    const isNumber = typeof item === "number" || typeof item === "bigint";
    if (!isNumber && what === "path") {
      throw new StoneGameError("range", `A move is a number, not ${quoted(item)}.`);
    }
    numbers[index] = isNumber ? Number(item) : NaN;
  }
  return numbers;
}

export function toIndex(index: unknown): bigint {
  if (typeof index === "bigint") return index;
  if (Number.isSafeInteger(index)) return BigInt(index as number);
  const advice = Number.isInteger(index) ? " Past 2⁵³ a number is not exact: pass a bigint." : "";
  throw new StoneGameError("range", `A step is a whole number, not ${quoted(index)}.${advice}`);
}

/** A value as a message quotes it. */
export function quoted(value: unknown): string {
  if (typeof value === "string") return `"${value.length > 40 ? `${value.slice(0, 40)}…` : value}"`;
  if (typeof value === "function") return "a function";
  if (typeof value === "object" && value) return Array.isArray(value) ? "an array" : "an object";
  return String(value);
}
