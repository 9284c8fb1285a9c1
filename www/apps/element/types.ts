// The element's public types.

import type { StoneGameError } from "../../core/errors.ts";
import type { Algorithm, Method, Mistake, Piles, Step, Totals } from "../../core/types.ts";

/** An index, or `"end"`, `"call:2.1"`, `"return:2.1"`, `"update:2.1"`, `"cell:3.2"` or `"hit:1"`. */
export type StepAddress = string | number | bigint;

/** What `hide` can leave out. */
type Hidden = "minimax" | "repeats" | "future" | "mistake" | "chart" | "race";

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
  hide: string | readonly Hidden[];
  theme: "auto" | "light" | "dark";
  language: "python" | "javascript" | "java" | "cpp" | "rust";
  view: "tree" | "graph";
  mode: "explore" | "lesson" | "play" | "compare";
  quiz: boolean | "";
  chapter: string;
  moves: string | readonly number[];
  side: "alice" | "bob" | "both";
  opponent: "perfect" | "greedy";
  tour: "buttons" | "scroll";
  stop: number | string;
}

/** The attributes of `<stone-step>`. All but `at` override the figure's, for that stop alone. */
export interface StoneStepAttributes {
  at: string | number;
  piles: string | readonly number[];
  solution: Method;
  algorithm: Algorithm;
  mistake: Mistake | "none";
  view: StoneGameAttributes["view"];
  root: string;
  depth: StoneGameAttributes["depth"];
  values: StoneGameAttributes["values"];
  highlight: StoneGameAttributes["highlight"];
  hide: StoneGameAttributes["hide"];
}

export interface StoneGameEventMap extends HTMLElementEventMap {
  ready: CustomEvent<null>;
  stepchange: CustomEvent<Step>;
  stopchange: CustomEvent<number>;
  inputerror: CustomEvent<StoneGameError>;
}

type Properties = {
  [N in Exclude<keyof StoneGameAttributes, "piles" | "step" | "stop">]:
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
  /** Reads as the current stop, or null without stops. */
  get stop(): number | null;
  set stop(stop: number | string | null | undefined);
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
