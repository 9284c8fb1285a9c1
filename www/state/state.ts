// The state of one figure, and the function that gives the next one. It knows nothing of the DOM.

import { StoneGameError } from "../core/errors.ts";
import { wasm } from "../core/wasm.ts";
import { LoadedRun, type RunSettings, samePiles, sameRun } from "./loaded-run.ts";
import { omit, pick } from "./pick.ts";
import { readSetting } from "./read-setting.ts";
import { attempt } from "./refusal.ts";
import type { Run, StepOf } from "./run.ts";
import {
  DEFAULTS,
  NAMES,
  type Name,
  type Settings,
  type Writes,
  type WrittenStop,
} from "./settings.ts";

/**
 * What a problem is about: a setting, a stop's number, `run` for settings that do not go together,
 * or `choice` for one that a reader was refused.
 */
export type Subject = Name | number | "run" | "choice";

export interface State<R extends Run = LoadedRun> {
  /** What is in force: for a setting that was refused, its last good value. */
  readonly settings: Settings;
  /** Good values that were too large to explore. They are tried again with the next such write. */
  readonly waiting: Partial<RunSettings>;
  /** The piles as last given, good or bad, so that a field can show them. */
  readonly givenPiles: unknown;
  readonly problems: ReadonlyMap<Subject, StoneGameError>;
  readonly run: R | null;
  readonly current: StepOf<R> | null;
  /** The bounds of stepping, both included. */
  readonly first: bigint;
  readonly last: bigint;
  /** The runs that the user has switched from without stepping, each with the step it was at. */
  readonly switched: readonly [RunSettings, bigint][];
  /** Null without stops. `tour.ts` keeps it. */
  readonly tour: Tour | null;
}

export interface Tour {
  /** The figure as its author set it, before any stop's overrides. */
  readonly figure: State;
  readonly written: readonly WrittenStop[];
  readonly stops: readonly Stop[];
  /** The current one, from which the reader may have wandered. */
  readonly stop: number;
}

export interface Stop {
  readonly key: unknown;
  /** Every setting that a stop may have: its own value if that is good, or else the figure's. */
  readonly settings: Partial<Settings>;
  readonly index: bigint;
  readonly fault: StoneGameError | undefined;
}

/** Who writes. A user's choice, typed or not, keeps their place; the others name a step. */
export type Writer = "author" | "link" | "user" | "typing";

export type Action =
  | { kind: "write"; writes: Writes; by: Writer }
  | { kind: "seek"; step: unknown }
  | { kind: "report"; subject: Subject; error: StoneGameError | null };

export const INITIAL: State = {
  settings: DEFAULTS,
  waiting: {},
  givenPiles: null,
  problems: new Map(),
  run: null,
  current: null,
  first: 0n,
  last: 0n,
  switched: [],
  tour: null,
};

export const RUN_NAMES = ["piles", "solution", "algorithm", "mistake"] as const;

/** It changes nothing that it is given. The caller releases a run that the result no longer has. */
export function nextState(state: State, action: Action): State {
  if (action.kind === "report") return withProblem(state, action.subject, action.error);
  if (action.kind === "seek") return seek(state, action.step);
  const { writes, by } = action;
  const isUser = by === "user" || by === "typing";
  // A reader who leaves the lesson leaves its complaint too.
  const left = isUser && "mode" in writes ? withProblem(state, "chapter", null) : state;
  const [read, asked] = readWrites(left, writes);
  const isRunAsked = !state.run || RUN_NAMES.some((name) => name in writes);
  const loaded = isRunAsked ? load(withProblem(read, "choice", null), asked, isUser) : read;
  return place(checkPaths(loaded, state, writes, isUser), state, writes, isUser);
}

/** Puts the good values in force, but for those that make the run, which it returns apart. */
function readWrites(state: State, writes: Writes): [State, Partial<RunSettings>] {
  const values: Partial<Settings> = {};
  let next = state;
  for (const name of NAMES.filter((name) => name in writes)) {
    const value = attempt(() => readSetting(name, writes[name]));
    next = withProblem(next, name, value);
    if (!(value instanceof StoneGameError)) Object.assign(values, { [name]: value });
  }
  const settings = { ...state.settings, ...omit(values, RUN_NAMES) };
  const waiting = omit(state.waiting, Object.keys(writes));
  const givenPiles = "piles" in writes ? writes.piles : state.givenPiles;
  return [{ ...next, settings, waiting, givenPiles }, pick(values, RUN_NAMES)];
}

/** Starts the run that is asked for, or leaves the old one in force and says why. */
function load(state: State, asked: Partial<RunSettings>, isUser: boolean): State {
  const { settings, waiting, run } = state;
  const wanted = { ...settings, ...waiting, ...asked };
  if (!run && state.problems.has("piles")) return { ...state, settings: wanted };
  const all = start(run, wanted);
  if (all instanceof LoadedRun)
    return withRun(withProblem({ ...state, waiting: {} }, "run", null), all);
  if (!run) return withProblem({ ...state, settings: wanted }, "run", all);

  // What was already waiting must not hold up what is asked now.
  const hasWaiting = Object.keys(waiting).length > 0;
  const part = hasWaiting ? start(run, { ...settings, ...asked }) : all;
  if (part instanceof LoadedRun) {
    const kept = isUser && "piles" in asked ? {} : waiting;
    return withRun(
      withProblem({ ...state, waiting: kept }, "run", kept === waiting ? all : null),
      part,
    );
  }
  // A user's piles stay in the field, and so they wait. A refused mistake is just not chosen.
  if (isUser && !("piles" in asked)) return withProblem(state, "choice", part);
  return withProblem({ ...state, waiting: { ...waiting, ...asked } }, "run", all);
}

function start(old: LoadedRun | null, wanted: RunSettings): LoadedRun | StoneGameError {
  return old && sameRun(old.settings, wanted) ? old : attempt(() => new LoadedRun(wanted));
}

function withRun(state: State, run: LoadedRun): State {
  return { ...state, run, settings: { ...state.settings, ...run.settings } };
}

/** Says which of `root`, `highlight` and `moves` lead nowhere on these piles. */
function checkPaths(state: State, before: State, writes: Writes, isUser: boolean): State {
  const { run, settings } = state;
  if (!run) return state;
  let next = state;
  const paths = { root: [settings.root], highlight: settings.highlight };
  for (const name of ["root", "highlight"] as const) {
    if (name in writes ? next.problems.has(name) : run === before.run) continue;
    const check = (): unknown =>
      paths[name].map((path) => run.isTable || run.calls.checkPath(path));
    // The paths were meant for another run, and a reader who leaves it has done nothing wrong.
    next = withProblem(next, name, isUser && !(name in writes) ? null : attempt(check));
  }
  const hasNewPiles = !samePiles(settings.piles, before.settings.piles);
  if (isUser && hasNewPiles && !("moves" in writes)) {
    next = withProblem({ ...next, settings: { ...settings, moves: "" } }, "moves", null);
  } else if ("moves" in writes ? !next.problems.has("moves") : hasNewPiles || "mode" in writes) {
    next = withProblem(next, "moves", faultInMoves(settings));
  }
  return next;
}

/** Fits the bounds and the step to the run. */
function place(state: State, before: State, writes: Writes, isUser: boolean): State {
  const { run, settings } = state;
  if (!run) return state;
  const [from, to] = [run.resolve(settings.from), run.resolve(settings.to)];
  const [first, last] = from <= to ? [from, to] : [to, from];
  let next: State = { ...state, first, last };

  const isNew = run !== before.run;
  const index = before.current?.index ?? 0n;
  if (isNew) next = { ...next, current: null };
  if ("step" in writes && !next.problems.has("step")) return seek(next, settings.step);
  if (!isNew) return show(next, index);
  // The step that the old run lacked is nothing to the new one.
  if (!("step" in writes)) next = withProblem(next, "step", null);
  if (!isUser || !before.run || "step" in writes) return show(next, run.resolve(settings.step));
  if (!samePiles(settings.piles, before.settings.piles)) return show(next, 0n);
  // The nearest step and back again may be far from where the user began.
  const earlier = before.switched.find(([left]) => sameRun(left, settings));
  const shown = show(next, earlier?.[1] ?? run.nearest(before.run, index));
  const others = before.switched.filter((entry) => entry !== earlier);
  return { ...shown, switched: [...others, [before.run.settings, index]] };
}

/** Whoever plays them, the same moves are legal. */
function faultInMoves({ piles, moves, mode }: Settings): StoneGameError | null {
  const fault = mode === "play" && wasm().play(piles, moves, "both", false).fault;
  return fault ? new StoneGameError("range", fault) : null;
}

/** A number past the end is simply the end, but a call that the run lacks is worth a message. */
function seek(state: State, step: unknown): State {
  if (!state.run) return state;
  if (typeof step === "bigint") return show(withProblem(state, "step", null), step);
  const { run } = state;
  const address = attempt(() => readSetting("step", step));
  if (address instanceof StoneGameError) return withProblem(state, "step", address);
  const exact = attempt(() => run.resolve(address, address.includes(":")));
  return show(withProblem(state, "step", exact), run.resolve(address));
}

function show(state: State, wanted: bigint): State {
  const { run, first, last, current } = state;
  const index = wanted < first ? first : wanted > last ? last : wanted;
  if (!run || index === current?.index) return state;
  return { ...state, current: run.step(index), switched: [] };
}

/** Files `outcome` if it is a refusal, and otherwise takes away the subject's problem. */
export function withProblem(state: State, subject: Subject, outcome: unknown): State {
  const isRefusal = outcome instanceof StoneGameError;
  if (!isRefusal && !state.problems.has(subject)) return state;
  const problems = new Map(state.problems);
  problems.delete(subject);
  return { ...state, problems: isRefusal ? problems.set(subject, outcome) : problems };
}
