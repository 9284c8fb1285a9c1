// `<stone-step>`, and how a figure finds its own.

import type { Writes, WrittenStop } from "../../state/settings.ts";
import { STOP_NAMES } from "../../state/tour.ts";
import { showFragments, shownFragment } from "./deck.ts";

export const STEP_TAG = "stone-step";

/** Follows the stops in a figure, however deep a Markdown tool has wrapped them. */
export class StopWatcher {
  readonly #host: HTMLElement;
  readonly #write: (writes: Writes) => void;
  readonly #observer = new MutationObserver(() => this.#read());
  #stops: WrittenStop[] | null = null;
  /** A stop that moves to another wrapper must be shown through that one. */
  #parents: (Node | null)[] = [];
  #fragment: number | undefined;

  constructor(host: HTMLElement, write: (writes: Writes) => void) {
    this.#host = host;
    this.#write = write;
    const attributeFilter = ["at", "class", ...STOP_NAMES];
    this.#observer.observe(host, { childList: true, subtree: true, attributeFilter });
  }

  /** Takes in what has changed during this script, which the observer would only report after it. */
  catchUp(): void {
    if (this.#observer.takeRecords().length > 0 || !this.#stops) this.#read();
  }

  /** Takes a deck along to a stop that the figure has gone to by itself. */
  follow(stop: number): void {
    const steps = this.#stops?.map(({ key }) => key as Element) ?? [];
    showFragments(steps, stop);
    this.#fragment = shownFragment(steps);
  }

  #read(): void {
    const host = this.#host;
    const steps = [...host.querySelectorAll(STEP_TAG)].filter(
      (step) => step.closest(host.localName) === host,
    );
    const stops = steps.map((step) => ({ key: step, writes: writesOf(step) }));
    const old = this.#stops ?? [];
    const isSame =
      JSON.stringify(stops, skipKeys) === JSON.stringify(old, skipKeys) &&
      steps.every(
        (step, place) => step === old[place]?.key && step.parentNode === this.#parents[place],
      );
    this.#stops = stops;
    this.#parents = steps.map((step) => step.parentNode);
    if (!isSame) this.#write({ stops });

    const fragment = shownFragment(steps);
    if (fragment !== undefined && fragment !== (this.#fragment ?? 0))
      this.#write({ stop: fragment });
    this.#fragment = fragment;
  }
}

/** A framework may have hung a cycle of its own on the element. */
function skipKeys(name: string, value: unknown): unknown {
  return name === "key" ? undefined : value;
}

function writesOf(step: Element): Writes {
  const names = STOP_NAMES.filter((name) => step.hasAttribute(name));
  const at = step.getAttribute("at");
  return {
    ...Object.fromEntries(names.map((name) => [name, step.getAttribute(name)])),
    ...(at && { step: at }),
  };
}
