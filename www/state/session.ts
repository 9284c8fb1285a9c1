// Holds one figure's state, and tells listeners when it changes.

import type { StoneGameError } from "../core/errors.ts";
import { AutoStepper } from "./auto-stepper.ts";
import type { Settings, Writes } from "./settings.ts";
import { type Action, INITIAL, nextState, type State, type Subject, type Writer } from "./state.ts";

export interface Change {
  before: State;
  after: State;
  /** Null when only auto-stepping has started or stopped. */
  action: Action | null;
}

export class Session {
  readonly auto = new AutoStepper(this, () => this.#notify(this.#state, null));

  #state = INITIAL;
  /** An author's writes that are not applied yet. */
  #pending: Writes | null;
  readonly #listeners = new Set<(change: Change) => void>();

  constructor(writes: Writes = {}) {
    this.#pending = writes;
  }

  /** Reading it applies any pending writes. */
  get state(): State {
    this.flush();
    return this.#state;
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
    this.#pending = { ...this.#pending, ...writes };
    queueMicrotask(() => this.flush());
  }

  flush(): void {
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

  /** Shows a problem that a mode has found in its own settings, or takes one away. */
  report(subject: Subject, error: StoneGameError | null): void {
    this.#dispatch({ kind: "report", subject, error });
  }

  /** Stops the timer and frees the wasm memory. The session still works afterwards. */
  release(): void {
    this.auto.setVisible(false);
    this.#state.run?.release();
  }

  #dispatch(action: Action): void {
    const before = this.state;
    const after = nextState(before, action);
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
