// Holds one figure's state, and tells listeners when it changes.

import { StoneGameError } from "../core/errors.ts";
import { AutoStepper } from "./auto-stepper.ts";
import type { LoadedRun } from "./loaded-run.ts";
import { attempt } from "./refusal.ts";
import type { Run } from "./run.ts";
import type { Settings, Writes } from "./settings.ts";
import {
  type Action,
  INITIAL,
  type State,
  type Subject,
  type Writer,
  withProblem,
} from "./state.ts";
import { type Direction, neighbour, nextTourState } from "./tour.ts";

export interface Change {
  before: State;
  after: State;
  /** Null when only auto-stepping has started or stopped. */
  action: Action | null;
}

export class Session<R extends Run = LoadedRun> {
  readonly auto = new AutoStepper(this, () => this.#notify(this.#state, null));
  /** Called before the pending writes are applied, if set. It may add to them. */
  beforeFlush: (() => void) | null = null;

  #state: State;
  /** An author's writes that are not applied yet. */
  #pending: Writes | null;
  readonly #listeners = new Set<(change: Change) => void>();

  constructor(writes: Writes = {}, start = INITIAL) {
    this.#pending = writes;
    this.#state = start;
  }

  /** Reading it applies any pending writes. */
  get state(): State<R> {
    return this.#flushed() as State<Run> as State<R>;
  }

  get settings(): Settings {
    return this.state.settings;
  }

  get index(): bigint {
    return this.state.current?.index ?? 0n;
  }

  subscribe(listener: (change: Change) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** An author's writes. They are applied together, so their order does not matter. */
  write(writes: Writes): void {
    this.stage(writes);
    queueMicrotask(() => this.flush());
  }

  /** An author's writes that wait for the next flush. */
  stage(writes: Writes): void {
    this.#pending = { ...this.#pending, ...writes };
  }

  flush(): void {
    this.beforeFlush?.();
    const writes = this.#pending;
    this.#pending = null;
    if (writes) this.#dispatch({ kind: "write", writes, by: "author" });
  }

  /** Writes that are applied at once. */
  choose(writes: Writes, by: Writer = "user"): void {
    this.#dispatch({ kind: "write", writes, by });
  }

  /** Goes to an index or an address, or as near as the bounds allow. */
  seek(step: unknown): void {
    this.#dispatch({ kind: "seek", step });
  }

  /** Goes on or back: to the next stop if there are stops, and otherwise by `stride` steps. */
  move(direction: Direction, stride = 1): void {
    const stop = neighbour(this.#flushed(), direction);
    if (!this.state.tour) this.seek(this.index + BigInt(direction * stride));
    else if (stop !== undefined) this.choose({ stop });
  }

  canMove(direction: Direction): boolean {
    const { tour, first, last } = this.state;
    if (tour) return neighbour(this.#state, direction) !== undefined;
    return direction > 0 ? this.index < last : this.index > first;
  }

  /** Whether `from` and `to` leave this step in. A seek to any other ends at the nearer of them. */
  reaches(index: bigint): boolean {
    return this.state.first <= index && index <= this.state.last;
  }

  /** Goes to the last stop or step, or to the first. */
  moveToEnd(direction: Direction): void {
    const { tour, first, last } = this.state;
    if (tour) this.choose({ stop: direction > 0 ? tour.stops.length - 1 : 0 });
    else this.seek(direction > 0 ? last : first);
  }

  /** Shows a problem that came up in drawing, or takes one away. */
  report(subject: Subject, error: StoneGameError | null): void {
    this.#dispatch({ kind: "report", subject, error });
  }

  /** Stops the timer and frees the wasm memory. The session still works afterwards. */
  release(): void {
    this.auto.setVisible(false);
    this.#state.run?.release();
  }

  #flushed(): State {
    this.flush();
    return this.#state;
  }

  #dispatch(action: Action): void {
    const before = this.#flushed();
    const next = attempt(() => nextTourState(before, action));
    const after = next instanceof StoneGameError ? withProblem(before, "run", next) : next;
    this.#state = after;
    if (before.run !== after.run) before.run?.release();
    this.auto.follow(before.settings, after.settings);
    this.#notify(before, action);
  }

  #notify(before: State, action: Action | null): void {
    const change = { before, after: this.#state, action };
    for (const listener of this.#listeners) listener(change);
  }
}
