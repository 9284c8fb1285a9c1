// How each setting is read from an attribute's text or a property's value.

import { quoted } from "../core/arguments.ts";
import { LANGUAGES } from "../core/code/listing.ts";
import { StoneGameError } from "../core/errors.ts";
import { toPiles } from "../core/functions.ts";
import type { Mistake } from "../core/types.ts";
import { wasm } from "../core/wasm.ts";
import { MISTAKES } from "./mistakes.ts";
import {
  CHAPTER_NAMES,
  DEFAULTS,
  HIDDEN,
  MODE_NAMES,
  type Name,
  PANELS,
  type Settings,
  THEMES,
} from "./settings.ts";

type Reader<T> = (value: unknown, name: Name) => T;

const MOST_SPEED = 1000;

const READERS: { [N in Name]: Reader<Settings[N]> } = {
  piles: toPiles,
  solution: oneOf(["minimax", "suffix", "table"]),
  algorithm: oneOf(["memo", "brute-force"]),
  mistake: (value, name) =>
    value === "none" ? null : oneOf(Object.keys(MISTAKES) as Mistake[])(value, name),
  step: address,
  from: address,
  to: address,
  autoplay: flag,
  loop: flag,
  speed(value, name) {
    const speed = Number(text(value, name));
    if (speed > 0 && speed <= MOST_SPEED) return speed;
    throw refusal(name, value, `a number of steps a second, above 0 and up to ${MOST_SPEED}`);
  },
  panels: (value, name) => words(value, name).map((word) => oneOf(PANELS)(word, name)),
  root: path,
  depth: (value, name) => level(value, name, "a number of levels"),
  values: (value, name) =>
    value === "run" || value === "none" || value === "all"
      ? value
      : level(value, name, "run, none, all or a level"),
  highlight: (value, name) => words(value, name).map((word) => path(word, name)),
  hide: (value, name) => words(value, name).map((word) => oneOf(HIDDEN)(word, name)),
  theme: oneOf(THEMES),
  language: oneOf(LANGUAGES),
  view: oneOf(["tree", "graph"]),
  mode: oneOf(MODE_NAMES),
  quiz: flag,
  chapter: oneOf(CHAPTER_NAMES),
  moves: path,
  side: oneOf(["alice", "bob", "both"]),
  opponent: oneOf(["perfect", "greedy"]),
  tour: oneOf(["buttons", "scroll"]),
  stop: (value, name) => level(value, name, "a stop's number, from 0"),
};

/** Throws a `StoneGameError` for a bad value. No value means the default. */
export function readSetting<N extends Name>(name: N, value: unknown): Settings[N] {
  const isBlank = value === "" && name !== "piles" && typeof DEFAULTS[name] !== "boolean";
  return value == null || isBlank ? DEFAULTS[name] : READERS[name](value, name);
}

function oneOf<const T extends string>(choices: readonly T[]): Reader<T> {
  return (value, name) => {
    const word = text(value, name);
    const choice = choices.find((choice) => choice === word);
    if (choice) return choice;
    throw refusal(name, value, `one of: ${choices.join(", ")}`);
  };
}

function flag(value: unknown, name: Name): boolean {
  if ([true, 1, "", "1", "true", name].includes(value as string)) return true;
  if ([false, 0, "0", "false"].includes(value as string)) return false;
  throw refusal(name, value, "1 or 0");
}

function address(value: unknown, name: Name): string {
  if (typeof value === "number" && !Number.isSafeInteger(value)) {
    throw refusal(name, value, "a whole number, or a bigint past 2⁵³", "range");
  }
  const isBeforeStart = (typeof value === "number" || typeof value === "bigint") && value < 0;
  const address = isBeforeStart ? "0" : text(value, name);
  wasm().checkAddress(address);
  return address;
}

function path(value: unknown, name: Name): string {
  const moves = Array.isArray(value)
    ? value.map((x) => text(x, name)).join(".")
    : text(value, name);
  if (moves === "" || moves.split(".").every((x) => /^[1-9]\d{0,3}$/.test(x))) return moves;
  throw refusal(name, value, "moves joined by dots, as in 2.1");
}

function level(value: unknown, name: Name, expected: string): number {
  if (/^\d{1,6}$/.test(text(value, name))) return Number(value);
  throw refusal(name, value, expected);
}

function words(value: unknown, name: Name): unknown[] {
  return Array.isArray(value) ? value : (text(value, name).match(/[^\s,]+/g) ?? []);
}

function text(value: unknown, name: Name): string {
  if (["string", "number", "bigint"].includes(typeof value)) return String(value).trim();
  throw refusal(name, value, "text or a number");
}

function refusal(
  name: Name,
  value: unknown,
  expected: string,
  code: "option" | "range" = "option",
): StoneGameError {
  return new StoneGameError(code, `${name} cannot be ${quoted(value)}. Use ${expected}.`);
}
