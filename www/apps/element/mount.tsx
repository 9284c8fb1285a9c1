import { type JSX, render } from "preact";
import type { StoneGameError } from "../../core/errors.ts";
import { type Change, Session } from "../../state/session.ts";
import { Keyboard } from "../../view/ui/keyboard.ts";
import { Frame } from "./Frame.tsx";
import { holdFocus } from "./focus.ts";
import { styleSheet } from "./styles.ts";
import { whyUnsupported } from "./support.ts";

/** An element's life in a document: drawing, visibility and events. Private to this package. */
export class Mount {
  /** Null where the element cannot run. */
  readonly session = whyUnsupported() ? null : new Session();
  readonly keyboard = new Keyboard();
  isPage = false;

  readonly #host: HTMLElement;
  readonly #root: ShadowRoot;
  /** Aborted when the element leaves its document; null while it is out. */
  #connection: AbortController | null = null;
  /** Refusals from before `ready`, which nobody could listen for yet; null afterwards. */
  #earlyErrors: StoneGameError[] | null = [];

  constructor(host: HTMLElement) {
    this.#host = host;
    this.#root = host.attachShadow({ mode: "open", delegatesFocus: true });
    this.session?.subscribe((change) => this.#announce(change));
  }

  connect(): void {
    if (this.#connection) return;
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    this.#whenReady(signal);
    const { session, keyboard } = this;
    if (!session) {
      render(<Unsupported />, this.#root);
      return;
    }
    this.#root.adoptedStyleSheets = [styleSheet()];
    holdFocus(this.#root, signal);
    // After the properties that a framework sets in this same task.
    queueMicrotask(
      () =>
        signal.aborted ||
        render(<Frame session={session} keyboard={keyboard} isPage={this.isPage} />, this.#root),
    );
    const observer = new IntersectionObserver((entries) =>
      session.auto.setVisible(entries.at(-1)?.isIntersecting ?? false),
    );
    observer.observe(this.#host);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /** A move is a removal and an insertion in one task, and loses nothing. */
  disconnect(): void {
    queueMicrotask(() => {
      if (this.#host.isConnected) return;
      this.#connection?.abort();
      this.#connection = null;
      render(null, this.#root);
      this.session?.release();
    });
  }

  /** Once the document is parsed, so that a script below the tag can still listen. */
  #whenReady(signal: AbortSignal): void {
    if (!this.#earlyErrors) return;
    const start = (): void => {
      const timer = setTimeout(() => this.#becomeReady());
      signal.addEventListener("abort", () => clearTimeout(timer));
    };
    if (document.readyState === "loading")
      document.addEventListener("DOMContentLoaded", start, { signal });
    else start();
  }

  #becomeReady(): void {
    this.session?.flush();
    const errors = this.#earlyErrors ?? [];
    this.#earlyErrors = null;
    for (const error of errors) this.#dispatch("inputerror", error);
    this.#dispatch("ready", null);
  }

  #announce({ before, after }: Change): void {
    for (const [subject, error] of after.problems) {
      if (before.problems.get(subject) === error) continue;
      if (this.#earlyErrors) this.#earlyErrors.push(error);
      else this.#dispatch("inputerror", error);
    }
    // The step that it opens at is no change.
    const isOpening = !before.current && this.#earlyErrors;
    if (after.current !== before.current && !isOpening) {
      this.#dispatch("stepchange", structuredClone(after.current));
    }
  }

  #dispatch(type: string, detail: unknown): void {
    this.#host.dispatchEvent(new CustomEvent(type, { detail }));
  }
}

/** Unstyled but for a border, since the browser may not support the style sheet. */
function Unsupported(): JSX.Element {
  return (
    <>
      <p role="alert" style={{ border: "1px solid", borderRadius: "8px", padding: "1em" }}>
        {whyUnsupported()}
      </p>
      <slot />
    </>
  );
}
