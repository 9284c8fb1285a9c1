// Keeps the address and the page's state in step, in both directions.

import { StoneGameError } from "../../core/errors.ts";
import { readLink, writeLink } from "../../state/link.ts";
import type { Session } from "../../state/session.ts";
import { defaultsFor, NAMES, type Writes } from "../../state/settings.ts";
import { placeOf, type SettingsText } from "../../state/settings-text.ts";
import { type Action, RUN_NAMES, type State } from "../../state/state.ts";

/** Rewriting the address is slow, and browsers refuse to do it very often. */
const WRITE_INTERVAL = 400;
/** Safari throws at 100 writes in 10 seconds, and an entry may take two. More changes share one. */
const ENTRY_LIMIT = { count: 25, within: 10_000 };
/** Piles typed this close together are one edit, and one entry in the history. */
const EDIT_INTERVAL = 3000;
/** How the reader likes to read, not where they are. Back and Forward leave these as chosen. */
const PREFERENCES = ["language", "speed"] as const;
const PLACES = ["mode", "chapter", "mistake"] as const;
/** Settings that name steps or calls of one list of piles. */
const WITHIN_RUN = ["step", "from", "to", "root", "highlight", "moves"] as const;

/** The `history.state` of an entry that has been open before. A link that is followed has none. */
interface Visit {
  /** Here they outlast a reload. */
  preferences: Writes;
}

export class Address {
  /** Settings that only the page has, such as `mode=check`. They override the session's. */
  overrides: SettingsText = {};
  /** What the link that was last opened got wrong. */
  faults: string[] = [];

  readonly #session: Session;
  readonly #onChange: () => void;
  #latest: SettingsText = {};
  /** The link that the address stands for. */
  #written = "";
  #timer: ReturnType<typeof setTimeout> | undefined;
  #lastTyped = -Infinity;
  #preferences: Writes = (history.state as Visit | null)?.preferences ?? {};
  /** When the latest entries were added. */
  #entryTimes: number[] = [];

  constructor(session: Session, onChange: () => void) {
    this.#session = session;
    this.#onChange = onChange;
    this.#open();
    session.subscribe(({ action }) => this.#record(action));
    // Unlike `hashchange`, this fires before a pending write could overwrite the new address.
    addEventListener("popstate", () => {
      this.#open();
      onChange();
    });
  }

  /** @param change to the session, which shares the one entry in the history */
  override(overrides: SettingsText, change?: () => void): void {
    this.overrides = overrides;
    change?.();
    this.#record(null);
    this.#onChange();
  }

  dismissFaults(): void {
    this.faults = [];
    this.#onChange();
  }

  #open(): void {
    const session = this.#session;
    const { values, faults } = readLink(location.hash);
    const { mode, language } = values;
    this.overrides = mode === "check" ? { mode, ...(language && { language }) } : {};
    const writes: Writes = {};
    for (const name of NAMES) writes[name] = name in this.overrides ? null : values[name];
    if (history.state === null) {
      this.#preferences = {};
      history.replaceState(this.#visit(), "");
    }
    this.#lastTyped = -Infinity;
    session.auto.pause();
    // A refused value leaves the last good one, which here should be the default.
    session.choose(defaultsFor(NAMES), "link");
    this.#written = writeLink(values);
    session.choose({ ...writes, ...this.#preferences }, "link");
    // A mistake that cannot run must not hold up the link's piles.
    const clash = session.state.problems.get("run");
    if (clash && values.mistake) {
      session.choose({ ...writes, mistake: null, ...this.#preferences }, "link");
      if (!session.state.problems.has("run")) faults.push(clash.message);
    }
    // A place in the example that stands in for refused piles would read as a place in theirs.
    const isStandIn = session.state.problems.has("piles") || session.state.waiting.piles;
    if (isStandIn) session.choose(defaultsFor(WITHIN_RUN), "link");
    this.faults = isStandIn ? faults : [...faults, ...stepFaults(session.state, values.step)];
    this.#latest = this.#place();
    if (Object.keys(this.#preferences).length > 0) this.#write("replaceState", this.#latest);
    this.#written = writeLink(this.#latest);
  }

  #visit(): Visit {
    return { preferences: this.#preferences };
  }

  #place(): SettingsText {
    return { ...placeOf(this.#session.state), ...this.overrides };
  }

  /** Another mode, chapter, mistake or set of piles gets its own entry in the history, at once. */
  #record(action: Action | null): void {
    const { by, writes = {} } = action?.kind === "write" ? action : {};
    if (by === "link") return;
    for (const name of PREFERENCES) if (name in writes) this.#preferences[name] = writes[name];
    const [before, place] = [this.#latest, this.#place()];
    const isEdit = place.piles !== before.piles;
    const goesOn = by === "typing" && performance.now() - this.#lastTyped <= EDIT_INTERVAL;
    const isNewEdit = isEdit && !goesOn;
    if (isEdit) this.#lastTyped = by === "typing" ? performance.now() : -Infinity;
    const isNewPlace = isNewEdit || PLACES.some((name) => place[name] !== before[name]);
    if (isNewPlace && this.#mayAddEntry()) {
      // The entry that is left may still be waiting for its last steps.
      this.#write("replaceState", before);
      this.#write("pushState", place);
    }
    // They spoke of the link's own run.
    if (RUN_NAMES.some((name) => place[name] !== before[name])) this.faults = [];
    this.#latest = place;
    if (this.#timer === undefined) this.#catchUp();
  }

  #mayAddEntry(): boolean {
    const now = performance.now();
    this.#entryTimes = this.#entryTimes.filter((time) => now - time < ENTRY_LIMIT.within);
    if (this.#entryTimes.length >= ENTRY_LIMIT.count) return false;
    this.#entryTimes.push(now);
    return true;
  }

  /** Rewrites the entry now, and then no more until the interval has passed. */
  #catchUp(): void {
    const isStale = this.#write("replaceState", this.#latest);
    this.#timer = isStale ? setTimeout(() => this.#catchUp(), WRITE_INTERVAL) : undefined;
  }

  /** Returns whether the address changed. */
  #write(method: "pushState" | "replaceState", place: SettingsText): boolean {
    const link = writeLink(place);
    if (link === this.#written) return false;
    history[method](this.#visit(), "", link);
    this.#written = link;
    return true;
  }
}

/** The element takes a step past the end for the end, but a link's reader should be told. */
function stepFaults({ run, problems, current }: State, step: string | undefined): string[] {
  try {
    if (step && !problems.has("step")) run?.resolve(step.trim(), true);
    return [];
  } catch (error) {
    if (error instanceof StoneGameError)
      return [`${error.message} The link opened at step ${current?.index}.`];
    throw error;
  }
}
