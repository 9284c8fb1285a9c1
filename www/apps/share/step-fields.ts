// The step and the range as an author types them. It knows nothing of the DOM.

import type { StoneGameError } from "../../core/errors.ts";
import { readSetting } from "../../state/read-setting.ts";
import { attempt } from "../../state/refusal.ts";
import type { Session } from "../../state/session.ts";
import { stepName } from "../../state/step-name.ts";

export type Field = "step" | "from" | "to";

export interface Fault {
  field: Field;
  message: string;
}

/** Deep in a tree, a step's name is harder to read than its number. */
const LONGEST_NAME = 24;

/**
 * Each key applies at once, because a tap on a button need not take the focus from a field.
 * No field rewrites what was typed in another, so half of a number does no harm.
 */
export class StepFields {
  readonly #session: Session;
  readonly #typed: Partial<Record<Field, string>> = {};
  #latest: Field = "step";
  /** The step to show when the range has it, unless one is typed. */
  #wanted: bigint;
  #isApplying = false;

  constructor(session: Session) {
    this.#session = session;
    this.#wanted = session.index;
    session.subscribe(({ before, after }) => {
      if (this.#isApplying || before.current === after.current) return;
      delete this.#typed.step;
      this.#wanted = session.index;
    });
  }

  type(field: Field, text: string): void {
    this.#typed[field] = text;
    this.#latest = field;
    if (this.fault) return;
    this.#isApplying = true;
    this.#session.choose({ step: this.#wanted, ...this.#typed });
    this.#isApplying = false;
  }

  text(field: Field): string {
    const typed = this.#typed[field];
    if (field !== "step") return typed ?? this.#session.settings[field];
    return typed !== undefined && (this.fault || this.#isTypedStepShown()) ? typed : this.#name();
  }

  /** The step that is shown, for a link: as it was typed, or else by its name. */
  get address(): string {
    return this.#isTypedStepShown() ? readSetting("step", this.#typed.step) : this.#name();
  }

  /** Why the figure is not what the fields say, if it is not. */
  get fault(): Fault | null {
    const { run, settings } = this.#session.state;
    if (!run) return null;
    const at = {
      step: this.#wanted,
      from: run.resolve(settings.from),
      to: run.resolve(settings.to),
    };
    for (const field of Object.keys(this.#typed) as Field[]) {
      const index = this.#resolve(field);
      if (typeof index !== "bigint") return { field, message: index.message };
      at[field] = index;
    }
    const field = this.#latest;
    const startsLater = `The range starts later, at step ${at.from}.`;
    const endsEarlier = `The range ends earlier, at step ${at.to}.`;
    if (at.from > at.to && ("from" in this.#typed || "to" in this.#typed)) {
      return field === "to"
        ? { field, message: startsLater }
        : { field: "from", message: endsEarlier };
    }
    // A range that is typed later takes the step along.
    if (field !== "step" || !("step" in this.#typed)) return null;
    if (at.step < at.from && at.step < at.to) return { field, message: startsLater };
    if (at.step > at.from && at.step > at.to) return { field, message: endsEarlier };
    return null;
  }

  #isTypedStepShown(): boolean {
    return "step" in this.#typed && this.#resolve("step") === this.#session.index;
  }

  #resolve(field: Field): bigint | StoneGameError {
    const { run } = this.#session.state;
    return attempt(() => run?.resolve(readSetting(field, this.#typed[field]), true) ?? 0n);
  }

  #name(): string {
    const { run, current } = this.#session.state;
    const name = run && current?.index ? stepName(run, current) : "0";
    return name.length <= LONGEST_NAME ? name : String(this.#session.index);
  }
}
