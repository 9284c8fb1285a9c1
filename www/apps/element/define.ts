import type { Step, Totals } from "../../core/types.ts";
import type { Session } from "../../state/session.ts";
import { DEFAULTS, NAMES, type Name } from "../../state/settings.ts";
import { Mount } from "./mount.tsx";

const TAG = "stone-game";
const mounts = new WeakMap<Element, Mount>();

/** The page's way in. It is not part of the element's interface. */
export function mountOf(element: Element): Mount | undefined {
  return mounts.get(element);
}

/** Defines `<stone-game>`, unless it is defined already or there is no DOM, as on a server. */
export function defineElement(): void {
  if (typeof customElements === "undefined" || customElements.get(TAG)) return;

  class StoneGame extends HTMLElement {
    static readonly observedAttributes = NAMES;

    constructor() {
      super();
      mounts.set(this, new Mount(this));
    }

    connectedCallback(): void {
      // Properties that were set before the definition hide the accessors.
      for (const name of NAMES.filter((name) => Object.hasOwn(this, name))) {
        const value: unknown = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
      mountOf(this)?.connect();
    }

    disconnectedCallback(): void {
      mountOf(this)?.disconnect();
    }

    attributeChangedCallback(name: Name, _old: string | null, value: string | null): void {
      sessionOf(this)?.write({ [name]: value });
    }

    get current(): Step | null {
      return structuredClone(sessionOf(this)?.state.current ?? null);
    }

    get totals(): Totals | null {
      return structuredClone(sessionOf(this)?.state.run?.totals ?? null);
    }

    next(): void {
      this.seek((sessionOf(this)?.index ?? 0n) + 1n);
    }

    previous(): void {
      this.seek((sessionOf(this)?.index ?? 0n) - 1n);
    }

    seek(step: unknown): void {
      sessionOf(this)?.seek(step);
    }

    play(): void {
      sessionOf(this)?.auto.play();
    }

    pause(): void {
      sessionOf(this)?.auto.pause();
    }
  }

  for (const name of NAMES) {
    Object.defineProperty(StoneGame.prototype, name, {
      configurable: true,
      enumerable: true,
      get(this: Element): unknown {
        const session = sessionOf(this);
        return name === "step"
          ? (session?.index ?? 0n)
          : structuredClone((session?.settings ?? DEFAULTS)[name]);
      },
      set(this: Element, value: unknown): void {
        // The write is applied later, by when its owner may have changed the array.
        sessionOf(this)?.write({ [name]: Array.isArray(value) ? value.slice() : value });
      },
    });
  }
  customElements.define(TAG, StoneGame);
}

function sessionOf(element: Element): Session | undefined {
  return mountOf(element)?.session ?? undefined;
}
