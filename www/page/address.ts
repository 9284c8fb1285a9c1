// Keeps the address and the page's state in step, in both directions.

import { StoneGameError } from "../core/errors.ts";
import { readLink, writeLink } from "../state/link.ts";
import type { Session } from "../state/session.ts";
import { NAMES, type Writes } from "../state/settings.ts";
import { placeOf, type SettingsText } from "../state/settings-text.ts";

/** Browsers refuse to rewrite the address much more often than this. */
const WRITE_INTERVAL = 150;
/** Changes of the piles this close together are one edit, and one entry in the history. */
const EDIT_INTERVAL = 3000;

export class Address {
  /** Settings that only the page has, such as `mode=check`. They override the session's. */
  overrides: SettingsText = {};
  /** What the link that was last opened got wrong. */
  faults: string[] = [];

  readonly #session: Session;
  readonly #onChange: () => void;
  #written: SettingsText = {};
  #timer: ReturnType<typeof setTimeout> | undefined;
  #lastEdit = -Infinity;
  #isOpening = false;

  constructor(session: Session, onChange: () => void) {
    this.#session = session;
    this.#onChange = onChange;
    this.#open();
    session.subscribe(() => this.#write());
    // Unlike `hashchange`, this fires before a pending write could overwrite the new address.
    addEventListener("popstate", () => {
      this.#open();
      onChange();
    });
  }

  override(overrides: SettingsText): void {
    this.overrides = overrides;
    this.#write();
    this.#onChange();
  }

  dismissFaults(): void {
    this.faults = [];
    this.#onChange();
  }

  #open(): void {
    const session = this.#session.settle();
    const { values, faults } = readLink(location.hash);
    const { mode, language } = values;
    this.overrides = mode === "check" ? { mode, ...(language && { language }) } : {};
    const writes: Writes = {};
    for (const name of NAMES) writes[name] = name in this.overrides ? null : values[name];
    this.#isOpening = true;
    session.auto.pause();
    // A refused value leaves the last good one, which here should be the default.
    session.choose(Object.fromEntries(NAMES.map((name) => [name, null])));
    session.choose(writes);
    this.#isOpening = false;
    this.faults = [...faults, ...stepFaults(session, values.step)];
    this.#written = this.#place();
  }

  #place(): SettingsText {
    return { ...placeOf(this.#session), ...this.overrides };
  }

  /** Writes at once, and then no more until the interval has passed. */
  #write(): void {
    if (this.#isOpening || this.#timer !== undefined) return;
    const [before, place] = [this.#written, this.#place()];
    if (writeLink(place) === writeLink(before)) return;
    const isEdit = place.piles !== before.piles;
    const isNewEdit = isEdit && performance.now() - this.#lastEdit > EDIT_INTERVAL;
    const isNewPlace = isNewEdit || place.mode !== before.mode || place.chapter !== before.chapter;
    if (isEdit) this.#lastEdit = performance.now();
    history[isNewPlace ? "pushState" : "replaceState"](null, "", writeLink(place));
    this.#written = place;
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      this.#write();
    }, WRITE_INTERVAL);
  }
}

/** The element takes a step past the end for the end, but a link's reader should be told. */
function stepFaults({ run, problems }: Session, step: string | undefined): string[] {
  try {
    if (step && !problems.has("step")) run?.engine.resolve(step.trim(), true);
    return [];
  } catch (error) {
    if (error instanceof StoneGameError) return [`${error.message} The last one is shown.`];
    throw error;
  }
}
