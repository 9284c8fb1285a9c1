import type { Findings, Recording } from "../../../core/check-wasm.ts";
import type { Calls } from "../../../core/wasm.ts";
import type { Run } from "../../../state/run.ts";

/** A recording, as a run that the panels can step and draw. */
export class LearnerRun implements Run {
  readonly panels: Recording;
  readonly isTable: boolean;
  readonly totals: { hits: bigint };
  #calls: Calls | undefined;

  constructor(recording: Recording, { hits, repeats }: Findings) {
    this.panels = recording;
    this.isTable = recording.isTable;
    // `hit:1` names repeated work too, which must not get the cache's marks.
    this.totals = { hits: repeats > 0 ? 0n : BigInt(hits) };
  }

  get calls(): Calls {
    this.#calls ??= this.panels.calls();
    return this.#calls;
  }

  step(index: bigint): { index: bigint; path: number[] } {
    return { index, path: this.panels.status(index).path };
  }

  resolve(address: string): bigint {
    return this.panels.resolve(address);
  }

  /** The recording itself stays, as its verdict may be shown again. */
  release(): void {
    this.#calls?.free();
    this.#calls = undefined;
  }
}
