// What a report says about each kind of failure.

import { MISTAKES } from "../../../state/mistakes.ts";
import { counted } from "../../../view/ui/counted.ts";
import type { Diagnosis, Quantity, Rule } from "../judge/diagnose.ts";
import { MOST_SMALL_PILES } from "../judge/inputs.ts";
import type { RecordedRun } from "../judge/record.ts";
import type { Trial } from "../judge/trial.ts";
import type { CodeError, NonNumber, Overrun } from "../sandbox/protocol.ts";

type Classic = Rule | "no-bounds-check";

export const TITLES: Record<Classic, string> = {
  ...MISTAKES,
  // M then stays 1, so no run can tell this from any other loop that ends after its first move.
  "range-too-short": "Only X = 1 is ever tried, as when X stops at 2M − 1",
  "no-bounds-check": "Reading past the last pile",
};

export const ADVICE: Record<Classic, string> = {
  "forgot-total":
    "On her turn, a move is worth the stones she takes plus what she gets afterwards.",
  "total-for-bob":
    "The value counts only Alice’s stones, so Bob’s move adds nothing to it. If his branch " +
    "adds nothing, check that it ever runs.",
  "min-starts-at-zero": "No move can go below 0, so none ever replaces it. Start from infinity.",
  "bob-maximizes":
    "The value is Alice’s stones, so Bob wants the least of it. Keep the minimum on his turn.",
  "range-too-short":
    "Taking 2M piles is allowed, so the loop must include its upper end. If it does, look for a " +
    "return inside the loop, or a loop variable that the calls share.",
  "m-equals-x": "M never shrinks: a small move leaves it as it was.",
  "key-without-m":
    "With a larger M the same piles allow more moves, and so may have another value.",
  "key-without-player": "The same i and M have one value on Alice’s turn and another on Bob’s.",
  "no-bounds-check":
    "In a loop that adds up piles, check both ends. In the search, the base case must catch i ≥ n " +
    "before it reads a pile, the loop must stop when no pile is left, and the X-th pile from i is " +
    "piles[i + X - 1].".replaceAll(" ", "\u00a0"),
};

export function overrunText({ index, line }: Overrun): string {
  return `The first such read is at index ${index}${line ? `, on line ${line}` : ""}. `;
}

export function loneCallText(call: string): string {
  return `\`${call}\` made no calls, and your first call makes none on longer rows either. Check its arguments, the base case, the test of the cache and the range of the loop.`;
}

const sorted = (order: string): string =>
  `It returns Alice’s stones for the piles sorted ${order}, not in the order given.`;

/** What the answers alone show. */
export const SEEN: Record<Quantity, string> = {
  greedy:
    "It returns what Alice gets if both take all they may. That raises M, and can hand the " +
    "opponent more: try every X, and look ahead.",
  "bob-score": "It returns Bob’s stones. Alice’s are the total less this.",
  "score-difference": "It returns Alice’s stones less Bob’s. Her own are (total + difference) / 2.",
  "all-piles": "It returns the sum of all piles.",
  zero: "It returns 0.",
  "reversed-piles":
    "It returns Alice’s stones for the piles in reverse order, as if play began at the last pile.",
  "ascending-piles": sorted("from least to most"),
  "descending-piles": sorted("from most to least"),
  "text-sorted-piles": sorted("as text"),
};

const NON_NUMBER_HINTS: Record<NonNumber["kind"], (text: string) => string> = {
  nothing: (text) =>
    `${text} is what a function gives when it ends without returning a value. Check that ` +
    "every path returns one, and that the outer function returns its helper’s result.",
  nan: () =>
    "NaN means “not a number”. It comes from arithmetic on a missing value, such as an index " +
    "past the end of an array or a call that returned nothing. Or it comes from infinity, which " +
    "is usually a starting value that no move replaced.",
  infinite: () =>
    "Infinity is usually a starting value that no move replaced: a loop tried no move, or compares " +
    "the wrong way.",
  promise: () => "An async function returns a promise. The answer must be a plain number.",
  other: () => "The answer must be one number: Alice’s stones.",
};

/** An explanation of this outcome, if it needs one and the read that caused it is not known. */
export function hintFor(
  outcome: Trial["outcome"],
  run?: RecordedRun,
  diagnosis?: Diagnosis,
): string | undefined {
  if (outcome.kind === "number" || outcome.kind === "timeout") return undefined;
  if (run?.findings.gap?.isRead) return undefined;
  if (outcome.kind === "nan" && diagnosis?.overrun) return undefined;
  return outcome.kind === "error"
    ? hintForError(outcome)
    : NON_NUMBER_HINTS[outcome.kind](outcome.text);
}

/** JavaScript's engines share a few names among many errors, and each words them its own way. */
const ENDLESS =
  /^(RecursionError:|RangeError: Maximum call stack|InternalError: too much recursion)/;
const NO_MEMORY =
  /^MemoryError:|^(RangeError|InternalError|Error|Thrown|Crash):.*(out of memory|allocation (failed|size overflow)|Invalid (typed array|string) length)/i;
const NO_ITEM =
  /^IndexError:|^TypeError:.*(of undefined \((reading|setting) '-?\d|\] is undefined|not an object \(evaluating '.*\])/;

function hintForError({ name, message }: CodeError): string | undefined {
  const text = `${name}: ${message}`;
  if (name === "ModuleNotFoundError") {
    return (
      "That module is not available here. Python has its standard library, and JavaScript has " +
      "Lodash. This problem needs nothing more."
    );
  }
  if (NO_ITEM.test(text)) {
    return "Look for an index out of range: i + X past the last pile, or an M too large for a table.";
  }
  if (ENDLESS.test(text)) {
    return "The recursion never ends. Check that every call moves on, and cannot skip the base case.";
  }
  if (NO_MEMORY.test(text)) {
    return "Your code ran out of memory. A table needs only about n × n cells: look for a size that is far larger, or for a list that grows without end.";
  }
  return undefined;
}

/** A sound cache repeats a few calls at most, such as those whose value is 0. */
const LEAST_WASTE = 500;

/** Only the recorded run can blame the cache. */
export function hintForSlowness({ piles, printed }: Trial, run: RecordedRun | undefined): string {
  if (piles.length <= MOST_SMALL_PILES) {
    return "So few piles take no time even when the cache is missing. Look for a loop that never ends.";
  }
  const { repeats = 0, hits = 0, length = 0 } = run?.findings ?? {};
  const waste = `${repeats.toLocaleString("en")} of its first ${length.toLocaleString("en")} calls solved the same arguments again, not counting base cases`;
  if (repeats >= LEAST_WASTE) {
    if (run?.cacheLimit) {
      return `Its \`lru_cache\` keeps only ${run.cacheLimit} entries, and forgets the rest: ${waste}. Write \`@lru_cache(None)\` or \`@cache\`.`;
    }
    return hits > 0
      ? `Its cache misses states that it has solved: ${waste}. Check that every result is stored, under the key that is looked up.`
      : `It seems that a cache is missing, or is never hit: ${waste}. Each extra pile then nearly doubles its time.`;
  }
  return printed.length > 1000
    ? "It prints a great deal, and building that text takes time. Take the printing out, and check again."
    : "No cause was found. Count its states, and the work for each: n³ steps are quick enough.";
}

export function outcomeText(outcome: Trial["outcome"]): string {
  if (outcome.kind === "number") return String(outcome.value);
  if (outcome.kind === "timeout") return `no answer in ${outcome.seconds} seconds`;
  return outcome.kind === "error" ? outcome.name : outcome.text;
}

export function nameOfInput(piles: number[]): string {
  return piles.length > MOST_SMALL_PILES ? counted(piles.length, "pile") : `[${piles.join(", ")}]`;
}
