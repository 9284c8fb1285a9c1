// What a report says about each kind of failure.

import { MISTAKES } from "../../../state/mistakes.ts";
import type { Cause } from "../judge/diagnose.ts";
import { MOST_SMALL_PILES } from "../judge/inputs.ts";
import type { Trial } from "../judge/trial.ts";
import type { CodeError, NonNumber } from "../sandbox/protocol.ts";

export const TITLES: Record<Cause, string> = {
  ...MISTAKES,
  "no-bounds-check": "Reading past the last pile",
  greedy: "Greedy play",
  "bob-score": "Returning Bob’s score",
  "score-difference": "Returning the difference of the scores",
};

export const ADVICE: Record<Cause, string> = {
  "forgot-total":
    "On her turn, a move is worth the stones she takes plus what she gets afterwards.",
  "total-for-bob": "The value counts only Alice’s stones, so Bob’s move adds nothing to it.",
  "min-starts-at-zero": "No move can go below 0, so none ever replaces it. Start from infinity.",
  "bob-maximizes":
    "The value is Alice’s stones, so Bob wants the least of it. Keep the minimum on his turn.",
  "range-too-short": "Taking 2M piles is allowed. The loop must include its upper end.",
  "m-equals-x": "M never shrinks: a small move leaves it as it was.",
  "key-without-m":
    "With a larger M the same piles allow more moves, and so may have another value.",
  "key-without-player": "The same i and M have one value on Alice’s turn and another on Bob’s.",
  "no-bounds-check":
    "Stop the loop when no pile is left to take, and check the index: the X-th pile from i is " +
    "piles[i + X - 1].".replaceAll(" ", "\u00a0"),
  greedy:
    "Taking all you may raises M and can hand the opponent more. Try every X, and look ahead.",
  "bob-score": "The answer is Alice’s stones: the total less this.",
  "score-difference": "The answer is Alice’s own stones: (total + difference) / 2.",
};

const NON_NUMBER_HINTS: Record<NonNumber["kind"], (text: string) => string> = {
  nothing: (text) =>
    `${text} is what a function gives when it ends without returning a value. Check that ` +
    "every path returns one, and that the outer function returns its helper’s result.",
  nan: () =>
    "NaN means “not a number”. It comes from arithmetic on a missing value, such as an index " +
    "past the end of an array or a call that returned nothing, or from infinity minus infinity.",
  infinite: () =>
    "Infinity is a starting value that no move replaced. Check the case with no piles left.",
  promise: () => "An async function returns a promise. The answer must be a plain number.",
  other: () => "The answer must be one number: Alice’s stones.",
};

/** An explanation of this outcome, if it needs one. */
export function hintFor(outcome: Trial["outcome"]): string | undefined {
  if (outcome.kind === "number" || outcome.kind === "timeout") return undefined;
  return outcome.kind === "error"
    ? hintForError(outcome)
    : NON_NUMBER_HINTS[outcome.kind](outcome.text);
}

function hintForError({ name, message }: CodeError): string | undefined {
  if (name === "ModuleNotFoundError") {
    return (
      "That module is not available here. Python has its standard library, and JavaScript has " +
      "Lodash. This problem needs nothing more."
    );
  }
  if (name === "IndexError" || /of undefined|\] is undefined/.test(message)) {
    return "Look for an index out of range: i + X past the last pile, or an M too large for a table.";
  }
  if (/recursion|call stack/i.test(message)) {
    return "The recursion never ends. Check that every call moves on, and cannot skip the base case.";
  }
  return undefined;
}

export function hintForSlowness(length: number): string {
  return length > MOST_SMALL_PILES
    ? "Most likely a cache is missing, or is never hit. Without one the search solves the same " +
        "states again and again, and each extra pile nearly doubles its time."
    : "So few piles take no time even when the cache is missing. Look for a loop that never ends.";
}

export function outcomeText(outcome: Trial["outcome"]): string {
  if (outcome.kind === "number") return String(outcome.value);
  if (outcome.kind === "timeout") return `no answer in ${outcome.seconds} seconds`;
  return outcome.kind === "error" ? outcome.name : outcome.text;
}

export function countPiles(count: number): string {
  return count === 1 ? "1 pile" : `${count} piles`;
}
