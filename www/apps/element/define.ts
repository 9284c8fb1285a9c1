import type { Step, Totals } from "../../core/types.ts";
import type { Session } from "../../state/session.ts";
import { DEFAULTS, NAMES, type Name } from "../../state/settings.ts";
import { Mount } from "./mount.tsx";
import { STEP_TAG } from "./stops.ts";
import { styleStep } from "./styles.ts";
import { whyUnsupported } from "./support.ts";

const TAG = "stone-game";
const mounts = new WeakMap<Element, Mount>();

/** The page's way in. It is not part of the element's interface. */
export function mountOf(element: Element): Mount | undefined {
  return mounts.get(element);
}

/** Defines `<stone-game>` and `<stone-step>`, unless that is done or there is no DOM, as on a server. */
export function defineElement(): void {
  if (typeof customElements === "undefined" || customElements.get(TAG)) return;

  /** Its shadow root lets a figure style it, and print its picture, without touching the host's DOM. */
  class StoneStep extends HTMLElement {
    constructor() {
      super();
      if (whyUnsupported()) return;
      this.attachShadow({ mode: "open" }).append(document.createElement("slot"));
      styleStep(this, null);
    }
  }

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
      mountOf(this)?.setAttribute(name, value);
    }

    override get shadowRoot(): ShadowRoot | null {
      return mountOf(this)?.read() ?? null;
    }

    get current(): Step | null {
      return structuredClone(sessionOf(this)?.state.current ?? null);
    }

    get totals(): Totals | null {
      return structuredClone(sessionOf(this)?.state.run?.totals ?? null);
    }

    next(): void {
      sessionOf(this)?.move(1);
    }

    previous(): void {
      sessionOf(this)?.move(-1);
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
        if (name === "step") return session?.index ?? 0n;
        if (name === "stop") return session?.state.tour?.stop ?? null;
        return structuredClone((session?.settings ?? DEFAULTS)[name]);
      },
      set(this: Element, value: unknown): void {
        // The write is applied later, by when its owner may have changed the array.
        sessionOf(this)?.write({ [name]: isList(value) ? value.slice() : value });
      },
    });
  }
  customElements.define(STEP_TAG, StoneStep);
  customElements.define(TAG, StoneGame);
}

/** An array or a typed array, but not a detached one, whose `slice` would throw. */
function isList(value: unknown): value is unknown[] {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && (value as Uint8Array).length > 0);
}

function sessionOf(element: Element): Session | undefined {
  return mountOf(element)?.session ?? undefined;
}
