import { StoneGameError } from "../core/errors.ts";

/** What to tell the user of something thrown. A bug in the page is thrown on. */
export function asRefusal(error: unknown): StoneGameError {
  if (error instanceof StoneGameError) return error;
  // An allocation that fails in wasm only traps, so its cause cannot be known for certain.
  if (!(error instanceof WebAssembly.RuntimeError) && !/memory/i.test(String(error))) throw error;
  return new StoneGameError(
    "limit",
    "Stone Game seems to have run out of memory. Try fewer piles, or close other tabs and reload.",
  );
}

export function attempt<T>(action: () => T): T | StoneGameError {
  try {
    return action();
  } catch (error) {
    return asRefusal(error);
  }
}
