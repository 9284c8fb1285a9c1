import type { Detail } from "../../core/wasm.ts";
import type { LoadedRun } from "../../state/loaded-run.ts";
import type { Run, StatusOf, StepOf } from "../../state/run.ts";
import type { Session } from "../../state/session.ts";

/** What every panel gets: one step of one run, and the calls that the user points at. */
export interface View<R extends Run = LoadedRun> {
  session: Session<R>;
  run: R;
  step: StepOf<R>;
  status: StatusOf<R>;
  /** The call under the pointer or, failing that, the selected one. */
  pointed: Detail | null;
  selected: Detail | null;
  /** Whether the user has stepped since selecting, and so looks at the active call again. */
  hasStepped: boolean;
  /** As `pointed`, but without a selected call once the user has stepped. */
  inspected: Detail | null;
  point(path: string | null): void;
  select(path: string | null): void;
  /**
   * The session's index for a step of this run, unless `from` or `to` leaves it out. A jump that
   * names its step asks this first, as `go` would stop short on an unrelated one.
   */
  reachable(step: bigint | string | undefined): bigint | undefined;
  /** A user's move to one of the session's steps, or as near as allowed. It stops auto-stepping. */
  go(step: bigint | string | undefined): void;
}
