// An author's stops. Each is a set of writes to the figure's state, so this wraps `nextState`.

import { StoneGameError } from "../core/errors.ts";
import { type RunSettings, sameRun } from "./loaded-run.ts";
import { omit, pick } from "./pick.ts";
import type { Writes, WrittenStop } from "./settings.ts";
import { type Action, nextState, type State, type Stop, type Tour, withProblem } from "./state.ts";

/** The settings that a stop may have of its own. */
export const STOP_NAMES = [
  "piles",
  "solution",
  "algorithm",
  "mistake",
  "view",
  "root",
  "depth",
  "values",
  "highlight",
  "hide",
] as const;

export type Direction = 1 | -1;

/** `nextState`, for a figure that may have stops. */
export function nextTourState(state: State, action: Action): State {
  if (action.kind !== "write") return nextState(state, action);
  const { writes, by } = action;
  if (by === "author" && (state.tour || writes.stops?.length)) return rewrite(state, writes);
  const next = nextState(state, action);
  return next.tour && "stop" in writes ? arrive(next, next.tour, next.settings.stop) : next;
}

/** Which way the reader has wandered from the current stop, or 0. Another run counts as ahead. */
export function wandering({ tour, run, current }: State): Direction | 0 {
  const stop = tour?.stops[tour.stop];
  if (!stop || !run || !current) return 0;
  if (!sameRun(run.settings, stop.settings as RunSettings)) return 1;
  return current.index === stop.index ? 0 : current.index > stop.index ? 1 : -1;
}

/** The stop that Next or Back leads to, if any. A wanderer comes back to the one that was left. */
export function neighbour(state: State, direction: Direction): number | undefined {
  const { stops = [], stop = 0 } = state.tour ?? {};
  const next = wandering(state) === -direction ? stop : stop + direction;
  return stops[next] && next;
}

/** An author's writes go to the figure's own state, which the stops are then laid over. */
function rewrite(state: State, writes: Writes): State {
  const { tour: old } = state;
  const before = old?.figure ?? state;
  const figure = write(before, writes);
  const written = writes.stops ?? old?.written ?? [];
  if (written.length === 0) return figure;

  // The first stop is at the figure's step, unless it names its own.
  const inputs = ({ settings }: State): string =>
    JSON.stringify([
      pick(settings, STOP_NAMES),
      settings.from,
      settings.to,
      written[0]?.writes.step ?? settings.step,
    ]);
  const isStale = !old || writes.stops || inputs(figure) !== inputs(before);
  const stops = isStale ? readStops(figure, written) : old.stops;
  let next = old ? write(state, omit(writes, STOP_NAMES)) : figure;
  for (const subject of [...STOP_NAMES, "run"] as const) {
    const problem = figure.problems.get(subject);
    if (problem !== before.problems.get(subject)) next = withProblem(next, subject, problem);
  }

  // The reader keeps their stop while others come and go, unless a later one is still awaited.
  const held = old?.stops[old.stop];
  const kept = stops.findIndex(({ key }) => key === held?.key);
  const isAwaited = writes.stops && next.settings.stop > (old?.stop ?? 0);
  const isAsked = "stop" in writes || kept < 0 || isAwaited;
  const facts = (stop: Stop | undefined): string => JSON.stringify(stop?.settings) + stop?.index;
  // A write that leaves the figure as it was still replaces the reader's own choice.
  const isOverruled = STOP_NAMES.some(
    (name) => name in writes && `${state.settings[name]}` !== `${held?.settings[name]}`,
  );
  const tour = { figure, written, stops, stop: kept };
  next =
    isAsked || isOverruled || facts(stops[kept]) !== facts(held)
      ? arrive(next, tour, isAsked ? next.settings.stop : kept)
      : { ...next, tour, settings: { ...next.settings, stop: kept } };
  if (figure.run !== next.run) figure.run?.release();
  // An author should hear of a bad stop without having to go there.
  return isStale ? withFaults(next, stops) : next;
}

/** Tries each stop on the figure, so that whatever is refused leaves the figure's own value. */
function readStops(figure: State, written: readonly WrittenStop[]): Stop[] {
  let { step } = figure.settings;
  return written.map(({ key, writes }, place) => {
    const start = { ...write(figure, { step }), problems: new Map() };
    const tried = write(start, writes);
    const { settings, run, current, problems } = tried;
    const [problem = "step" in writes ? outOfBounds(tried) : undefined] = problems.values();
    if (run !== figure.run) run?.release();
    step = settings.step;
    const message = `Stop ${place + 1} of ${written.length}: ${problem?.message}`;
    return {
      key,
      settings: pick(settings, STOP_NAMES),
      index: current?.index ?? 0n,
      fault: problem && new StoneGameError(problem.code, message),
    };
  });
}

/** A stop's words would otherwise stand under another step than the one that they describe. */
function outOfBounds({ settings, run, current, first, last }: State): StoneGameError | undefined {
  const index = run?.resolve(settings.step);
  const message = `Step ${index} is left out, as from and to keep ${first} to ${last}.`;
  return index === current?.index ? undefined : new StoneGameError("range", message);
}

function arrive(state: State, tour: Tour, wanted: number): State {
  const place = Math.min(wanted, tour.stops.length - 1);
  const stop = tour.stops[place] as Stop;
  const next = write(state, { ...stop.settings, step: stop.index, stop: wanted });
  // Good values have just been written. They end the reader's refusals, but not the figure's own.
  const problems = new Map(
    [...state.problems].filter(
      ([subject, error]) =>
        next.problems.has(subject) ||
        (subject !== "step" && tour.figure.problems.get(subject) === error),
    ),
  );
  const { givenPiles } = problems.has("piles") ? state : next;
  return withFaults({ ...next, problems, givenPiles, tour: { ...tour, stop: place } }, [stop]);
}

/** Shows the faults of these stops, and of no others. */
function withFaults(state: State, stops: readonly Stop[]): State {
  const problems = new Map([...state.problems].filter(([subject]) => typeof subject !== "number"));
  state.tour?.stops.forEach((stop, place) => {
    if (stop.fault && stops.includes(stop)) problems.set(place, stop.fault);
  });
  return { ...state, problems };
}

function write(state: State, writes: Writes): State {
  return nextState(state, { kind: "write", writes, by: "author" });
}
