// The element's attributes: their names, types and defaults.

import type { Language } from "../core/code/listing.ts";
import type { Algorithm, Method, Mistake } from "../core/types.ts";

export const PANELS = [
  "input",
  "piles",
  "tree",
  "legend",
  "narration",
  "controls",
  "code",
  "stack",
  "cache",
  "counters",
] as const;
export const HIDDEN = ["minimax", "repeats", "future", "mistake", "chart", "race"] as const;
export const THEMES = ["auto", "light", "dark"] as const;
export const MODE_NAMES = ["explore", "lesson", "play", "compare"] as const;
/** In the lesson's order. Links depend on the names. */
export const CHAPTER_NAMES = [
  "rules",
  "greedy",
  "tree",
  "minimax",
  "code",
  "bug",
  "cache",
  "cost",
  "suffix",
] as const;

export type Panel = (typeof PANELS)[number];
export type Hidden = (typeof HIDDEN)[number];
export type Theme = (typeof THEMES)[number];
export type Mode = (typeof MODE_NAMES)[number];
export type Chapter = (typeof CHAPTER_NAMES)[number];

/** Paths are moves joined by dots. Steps are addresses, such as `36` or `call:2.1`. */
export interface Settings {
  piles: readonly number[];
  solution: Method;
  algorithm: Algorithm;
  mistake: Mistake | null;
  step: string;
  from: string;
  to: string;
  autoplay: boolean;
  loop: boolean;
  speed: number;
  /** Null for all that fit. */
  panels: readonly Panel[] | null;
  root: string;
  depth: number | null;
  values: "run" | "none" | "all" | number;
  highlight: readonly string[];
  hide: readonly Hidden[];
  theme: Theme;
  language: Language;
  view: "tree" | "graph";
  mode: Mode;
  quiz: boolean;
  /** Empty for the first. */
  chapter: Chapter | "";
  moves: string;
  side: "alice" | "bob" | "both";
  opponent: "perfect" | "greedy";
  tour: "buttons" | "scroll";
  stop: number;
}

export type Name = keyof Settings;
/** Values as authors, links and users give them. */
export type Writes = Partial<Record<Name, unknown>> & { stops?: readonly WrittenStop[] };

export interface WrittenStop {
  /** Whatever tells it from the others, as they come and go. */
  key: unknown;
  writes: Writes;
}

export const DEFAULTS: Settings = {
  piles: [2, 7, 9, 4, 4],
  solution: "minimax",
  algorithm: "memo",
  mistake: null,
  step: "0",
  from: "0",
  to: "end",
  autoplay: false,
  loop: false,
  speed: 1,
  panels: null,
  root: "",
  depth: null,
  values: "run",
  highlight: [],
  hide: [],
  theme: "auto",
  language: "python",
  view: "tree",
  mode: "explore",
  quiz: false,
  chapter: "",
  moves: "",
  side: "alice",
  opponent: "perfect",
  tour: "buttons",
  stop: 0,
};

/** The writes that put these settings back to their defaults. */
export function defaultsFor(names: readonly Name[]): Writes {
  return Object.fromEntries(names.map((name) => [name, null]));
}

/** Only Explore has a quiz, and only on a recursion. */
export function isQuiz({ quiz, mode, solution }: Settings): boolean {
  return quiz && mode === "explore" && solution !== "table";
}

/** The calls to come would also answer a quiz. */
export function hidesFuture(settings: Settings): boolean {
  return isQuiz(settings) || settings.hide.includes("future");
}

/** The mistake, unless the reader is to find it. */
export function announcedMistake({ hide, mistake }: Settings): Mistake | null {
  return hide.includes("mistake") ? null : mistake;
}

export const NAMES = Object.keys(DEFAULTS) as Name[];
