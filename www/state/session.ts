// The state of one figure: its settings, its run and the current step. It knows nothing of the DOM.

import { StoneGameError } from "../core/errors.ts";
import type { Step } from "../core/types.ts";
import { AutoStepper } from "./auto-stepper.ts";
import { LoadedRun } from "./loaded-run.ts";
import { readSetting } from "./read-setting.ts";
import { DEFAULTS, NAMES, type Name, type Settings, type Writes } from "./settings.ts";

/** What a problem is about: a setting, or `run` for good settings that cannot be explored together. */
export type Subject = Name | "run";

export type Change =
  { kind: "step"; step: Step } | { kind: "problem"; error: StoneGameError } | { kind: "other" };

export class Session {
  /** What is in force: for a setting that was refused, its last good value. */
  settings: Settings = DEFAULTS;
  run: LoadedRun | null = null;
  current: Step | null = null;
  /** The bounds of stepping, both included. */
  first = 0n;
  last = 0n;
  /** The piles as last given, good or bad, so that a field can show them. */
  givenPiles: unknown = null;
  readonly problems = new Map<Subject, StoneGameError>();
  readonly auto = new AutoStepper(this, () => this.#changed());

  #wanted: Settings = DEFAULTS;
  /** Null once all writes are applied. */
  #pending: Writes | null;
  /** Problems that listeners have not heard of yet. */
  readonly #raised: StoneGameError[] = [];
  readonly #listeners = new Set<(change: Change) => void>();

  constructor(writes: Writes = {}) {
    this.#pending = { ...writes };
  }

  get index(): bigint {
    return this.current?.index ?? 0n;
  }

  subscribe(listener: (change: Change) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** An author's writes. They are applied together, so their order does not matter. */
  write(writes: Writes): void {
    this.#pending = { ...this.#pending, ...writes };
    queueMicrotask(() => this.settle());
  }

  /** Applies pending writes now. A new run opens at the step that the author last set. */
  settle(): this {
    const writes = this.#pending;
    this.#pending = null;
    if (writes) this.#apply(writes, () => null);
    return this;
  }

  /** A user's choice, applied at once. A new run of the same piles stays on the same call. */
  choose(writes: Writes): void {
    const before = this.settle().run;
    this.#apply(writes, (old, run) =>
      old.hasPiles(run.settings.piles) ? run.engine.nearest(old.engine, this.index) : 0n,
    );
    const isNewGame = before?.hasPiles(this.settings.piles) === false && !("moves" in writes);
    if (isNewGame && this.settings.moves) this.#apply({ moves: null }, () => null);
    // A refused choice must not hold up the next one, as an author's write would.
    const refusal = this.problems.get("run");
    if (!refusal || !this.run || !("piles" in writes || "mistake" in writes)) return;
    this.#wanted = { ...this.#wanted, ...this.run.settings };
    this.problems.delete("run");
    this.problems.set("piles" in writes ? "piles" : "mistake", refusal);
  }

  /** Goes to an index or an address, or as near as the bounds allow. */
  seek(step: unknown): void {
    const { run } = this.settle();
    if (!run) return;
    const index = typeof step === "bigint" ? step : this.#find(run, step);
    if (typeof step === "bigint") this.problems.delete("step");
    this.#show(run, index ?? this.index, false);
  }

  /** Shows a problem that a mode has found in its own settings, or takes it away. */
  report(subject: Subject, error: StoneGameError | null): void {
    if (error) this.problems.set(subject, error);
    if (error || this.problems.delete(subject))
      this.#changed(error ? { kind: "problem", error } : undefined);
  }

  /** Stops the timer and frees the wasm memory. The session still works afterwards. */
  release(): void {
    this.auto.setVisible(false);
    this.run?.release();
  }

  #apply(writes: Writes, carryOver: (old: LoadedRun, run: LoadedRun) => bigint | null): void {
    const before = this.#wanted;
    for (const name of NAMES) {
      if (name in writes) this.#read(name, writes[name]);
    }
    const old = this.run;
    const run = this.#load(writes);
    this.settings = { ...this.#wanted, ...run?.settings };
    if (run) {
      const isNew = run !== old;
      const carried = isNew && old && !("step" in writes) ? carryOver(old, run) : null;
      if (isNew) old?.release();
      this.run = run;
      this.#bound(run);
      this.#checkPaths(run, writes, isNew);
      this.#show(run, carried ?? this.#opening(run, writes, isNew), isNew);
    } else {
      this.#changed();
    }
    this.auto.follow(before, this.#wanted);
  }

  #read(name: Name, value: unknown): void {
    if (name === "piles") this.givenPiles = value;
    this.#attempt(name, () => {
      this.#wanted = { ...this.#wanted, [name]: readSetting(name, value) };
    });
  }

  #load(writes: Writes): LoadedRun | null {
    const isAsked = !this.run || "piles" in writes || "algorithm" in writes || "mistake" in writes;
    if (!isAsked) return this.run;
    if (this.run?.matches(this.#wanted) || (this.problems.has("piles") && !this.run)) {
      this.problems.delete("run");
      return this.run;
    }
    return this.#attempt("run", () => new LoadedRun(this.#wanted)) ?? this.run;
  }

  #bound({ engine }: LoadedRun): void {
    const from = engine.resolve(this.#wanted.from, false);
    const to = engine.resolve(this.#wanted.to, false);
    [this.first, this.last] = from <= to ? [from, to] : [to, from];
  }

  #checkPaths({ engine }: LoadedRun, writes: Writes, isNew: boolean): void {
    const { root, highlight } = this.#wanted;
    for (const [name, paths] of [
      ["root", [root]],
      ["highlight", highlight],
    ] as const) {
      const wasRefused = name in writes && this.problems.has(name);
      if (wasRefused || !(isNew || name in writes)) continue;
      this.#attempt(name, () => paths.map((path) => engine.checkPath(path)));
    }
  }

  #opening(run: LoadedRun, writes: Writes, isNew: boolean): bigint {
    const isAsked = "step" in writes && !this.problems.has("step");
    if (isAsked) return this.#find(run, this.#wanted.step) ?? this.index;
    return isNew ? run.engine.resolve(this.#wanted.step, false) : this.index;
  }

  /** A number past the end is simply the end, but a call that the run lacks is worth a message. */
  #find({ engine }: LoadedRun, step: unknown): bigint | undefined {
    let nearest: bigint | undefined;
    this.#attempt("step", () => {
      const address = readSetting("step", step);
      nearest = engine.resolve(address, false);
      if (address.includes(":")) engine.resolve(address, true);
    });
    return nearest;
  }

  #show(run: LoadedRun, wanted: bigint, isNew: boolean): void {
    const index = wanted < this.first ? this.first : wanted > this.last ? this.last : wanted;
    if (!isNew && index === this.index) {
      this.#changed();
      return;
    }
    this.current = run.engine.step(index);
    this.#changed({ kind: "step", step: this.current });
  }

  #attempt<T>(subject: Subject, action: () => T): T | undefined {
    try {
      const result = action();
      this.problems.delete(subject);
      return result;
    } catch (error) {
      if (!(error instanceof StoneGameError)) throw error;
      this.problems.set(subject, error);
      this.#raised.push(error);
      return undefined;
    }
  }

  /** Listeners run only when the state is whole again, since they may read it or change it. */
  #changed(change: Change = { kind: "other" }): void {
    const problems = this.#raised.splice(0).map((error): Change => ({ kind: "problem", error }));
    for (const each of [...problems, change]) {
      for (const listener of this.#listeners) listener(each);
    }
  }
}
