// The element's public types.

import type { StoneGameError } from "../../core/errors.ts";
import type { Algorithm, Method, Mistake, Piles, Step, Totals } from "../../core/types.ts";

/** An index, or `"end"`, `"call:2.1"`, `"return:2.1"`, `"update:2.1"`, `"cell:3.2"` or `"hit:1"`. */
export type StepAddress = string | number | bigint;

/** What each attribute or property takes. `null` and `undefined` restore the default. */
export interface StoneGameAttributes {
  piles: string | Piles;
  solution: Method;
  algorithm: Algorithm;
  mistake: Mistake;
  step: StepAddress;
  from: StepAddress;
  to: StepAddress;
  autoplay: boolean | "";
  loop: boolean | "";
  speed: number | string;
  panels: string | readonly string[];
  root: string | readonly number[];
  depth: number | string;
  values: "run" | "none" | "all" | number | `${number}`;
  highlight: string | readonly string[];
  theme: "auto" | "light" | "dark";
  language: "python" | "javascript" | "java" | "cpp" | "rust";
  view: "tree" | "graph";
  mode: "explore" | "lesson" | "play" | "compare";
  quiz: boolean | "";
  chapter: string;
  moves: string | readonly number[];
  side: "alice" | "bob" | "both";
  opponent: "perfect" | "greedy";
}

export interface StoneGameEventMap extends HTMLElementEventMap {
  ready: CustomEvent<null>;
  stepchange: CustomEvent<Step>;
  inputerror: CustomEvent<StoneGameError>;
}

type Properties = {
  [N in Exclude<keyof StoneGameAttributes, "piles" | "step">]:
    | StoneGameAttributes[N]
    | null
    | undefined;
};

export interface StoneGameElement extends HTMLElement, Properties {
  get piles(): number[];
  set piles(piles: string | Piles | null | undefined);
  /** Reads as the current index. */
  get step(): bigint;
  set step(step: StepAddress | null | undefined);
  /** Null without a run, as is `totals`. */
  readonly current: Step | null;
  readonly totals: Totals | null;
  next(): void;
  previous(): void;
  seek(step: StepAddress): void;
  play(): void;
  pause(): void;
  addEventListener<K extends keyof StoneGameEventMap>(
    type: K,
    listener: (this: StoneGameElement, event: StoneGameEventMap[K]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<HTMLElement["addEventListener"]>): void;
  removeEventListener<K extends keyof StoneGameEventMap>(
    type: K,
    listener: (this: StoneGameElement, event: StoneGameEventMap[K]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...args: Parameters<HTMLElement["removeEventListener"]>): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "stone-game": StoneGameElement;
  }
}
