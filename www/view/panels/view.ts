import type { Step } from "../../core/types.ts";
import type { Detail, Status } from "../../core/wasm.ts";
import type { LoadedRun } from "../../state/loaded-run.ts";
import type { Session } from "../../state/session.ts";

/** What every panel gets: one step of one run, and the calls that the user points at. */
export interface View {
  session: Session;
  run: LoadedRun;
  step: Step;
  status: Status;
  /** The call under the pointer or, failing that, the selected one. */
  pointed: Detail | null;
  selected: Detail | null;
  point(path: string | null): void;
  select(path: string | null): void;
  /** A user's move to an index or an address. It stops auto-stepping. */
  go(step: bigint | string | undefined): void;
}
