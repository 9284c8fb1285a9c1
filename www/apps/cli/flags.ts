import { parseArgs } from "node:util";
import { quoted } from "../../core/arguments.ts";
import { StoneGameError } from "../../core/errors.ts";

type Kinds = Record<string, { type: "string" | "boolean"; short?: string }>;
type Flags<K extends Kinds> = { [N in keyof K]?: K[N]["type"] extends "string" ? string : boolean };

export const TEXT = { type: "string" } as const;
export const SWITCH = { type: "boolean" } as const;

/** A command's flags, and its other words. The checks are ours, for messages that fit the command. */
export function readFlags<K extends Kinds>(
  args: string[],
  kinds: K,
): { flags: Flags<K>; words: string[] } {
  const { values, positionals, tokens } = parseArgs({
    args,
    options: kinds as Kinds,
    strict: false,
    tokens: true,
  });
  const seen = new Set<string>();
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const { name, rawName, value, inlineValue, index } = token;
    const type = Object.hasOwn(kinds, name) ? kinds[name]?.type : undefined;
    const lacksValue = value === undefined || (!inlineValue && /^--[a-z]/.test(value));
    if (!type) throw unknownFlag(args[index] ?? rawName, Object.keys(kinds));
    if (type === "string" && lacksValue) throw misuse(`${rawName} needs a value.`);
    if (type === "boolean" && value !== undefined) throw misuse(`${rawName} takes no value.`);
    if (seen.has(name)) throw misuse(`${rawName} is given twice.`);
    seen.add(name);
  }
  warnOfStrayPile(
    args,
    tokens.filter((token) => token.kind === "positional"),
  );
  return { flags: values as Flags<K>, words: positionals };
}

/** The options whose values may have spaces. */
const WORDY = ["--caption", "--highlight"];

/** In `--caption Step 3`, the 3 is a pile. That is allowed, but seldom meant. */
function warnOfStrayPile(args: string[], words: { index: number; value: string }[]): void {
  const [first, ...others] = words;
  if (!first) return;
  const isNumber = ({ value }: { value: string }): boolean => /^\d+$/.test(value);
  const standsAlone = isNumber(first) && (others.length === 0 || !others.every(isNumber));
  const stray =
    standsAlone && WORDY.includes(args[first.index - 2] ?? "")
      ? first
      : words.find(({ index }, place) => index - place !== first.index);
  if (!stray) return;
  console.error(
    `stone-game: ${quoted(stray.value)} is read as part of the piles. If it belongs to an option, put that option's value in quotes.`,
  );
}

export function misuse(message: string): StoneGameError {
  return new StoneGameError("option", message);
}

function unknownFlag(word: string, names: string[]): StoneGameError {
  if (/^-\d/.test(word)) {
    return new StoneGameError("range", `A pile cannot be negative, as in ${quoted(word)}.`);
  }
  return misuse(`This command has no option ${quoted(word)}. It has --${names.join(", --")}.`);
}
