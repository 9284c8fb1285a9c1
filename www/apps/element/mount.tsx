import { type JSX, render } from "preact";
import type { StoneGameError } from "../../core/errors.ts";
import type { ModeProps } from "../../modes/mode.ts";
import { type Change, Session } from "../../state/session.ts";
import type { Name } from "../../state/settings.ts";
import { atOnce } from "../../view/ui/at-once.ts";
import { Keyboard } from "../../view/ui/keyboard.ts";
import { watchVisibility } from "../../view/ui/watch-visibility.ts";
import { isOnPdfPage } from "./deck.ts";
import { Frame } from "./Frame.tsx";
import { holdFocus } from "./focus.ts";
import { printStops } from "./print.tsx";
import { StopWatcher } from "./stops.ts";
import { adopt, figureSheets } from "./styles.ts";
import { whyUnsupported } from "./support.ts";

/** What the page adds to its figure, so that the embedded script need not carry it. */
interface PageParts {
  StepName: ModeProps["StepName"];
  css: string;
}

/** An element's life in a document: drawing, visibility and events. Private to this package. */
export class Mount {
  /** Null where the element cannot run. */
  readonly session = whyUnsupported() ? null : new Session();
  readonly keyboard = new Keyboard();
  /** Null in a host. */
  page: PageParts | null = null;

  readonly #host: HTMLElement;
  readonly #root: ShadowRoot;
  /** Aborted when the element leaves its document; null while it is out. */
  #connection: AbortController | null = null;
  /** Refusals from before `ready`, which nobody could listen for yet; null afterwards. */
  #earlyErrors: StoneGameError[] | null = [];
  /** Whether a script has asked for the shadow root. */
  #isRead = false;
  /** Null while nothing is drawn. */
  #draw: (() => void) | null = null;

  constructor(host: HTMLElement) {
    this.#host = host;
    const { session } = this;
    // A working figure shows only the children that hold its stops.
    const slotAssignment = session ? "manual" : "named";
    this.#root = host.attachShadow({ mode: "open", delegatesFocus: true, slotAssignment });
    if (!session) return;
    const stops = new StopWatcher(host, (writes) => session.write(writes));
    session.beforeFlush = () => stops.catchUp();
    session.subscribe((change) => {
      const { action, before, after } = change;
      if (action?.kind === "write") {
        if (this.#connection) adopt(this.#root, figureSheets(after, host, this.page?.css));
        const hasMoved = after.tour && after.tour.stop !== before.tour?.stop;
        if (hasMoved && action.by !== "author") stops.follow(after.tour.stop);
      }
      this.#announce(change);
    });
  }

  /** The parser runs microtasks between one attribute and the next, so those wait for `connect`. */
  setAttribute(name: Name, value: string | null): void {
    const isNew = this.#earlyErrors && !this.#connection;
    this.session?.[isNew ? "stage" : "write"]({ [name]: value });
  }

  connect(): void {
    // If a slide's figure is first drawn while it prints, Chromium may leave every sheet blank.
    if (isOnPdfPage(this.#host)) this.read();
    if (this.#connection) return;
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    this.#whenReady(signal);
    const { session, keyboard, page } = this;
    if (!session) {
      render(<Unsupported />, this.#root);
      return;
    }
    if (!isOnPdfPage(this.#host)) printStops(session, signal);
    holdFocus(this.#root, signal);
    // After the properties that a framework sets in this same task.
    queueMicrotask(() => {
      if (signal.aborted) return;
      adopt(this.#root, figureSheets(session.state, this.#host, this.page?.css));
      this.#draw = () => {
        const place = page ? "page" : this.#isRead ? "script" : "host";
        render(
          <Frame session={session} keyboard={keyboard} place={place} StepName={page?.StepName} />,
          this.#root,
        );
      };
      this.#draw();
    });
    signal.addEventListener("abort", watchVisibility(this.#host, session.auto));
  }

  /** A script may look for the cards of a figure that is off screen, so they must be there. */
  read(): ShadowRoot {
    const wasRead = this.#isRead;
    this.#isRead = true;
    if (!wasRead && this.#draw) atOnce(this.#draw);
    return this.#root;
  }

  /** A move is a removal and an insertion in one task, and loses nothing. */
  disconnect(): void {
    queueMicrotask(() => {
      if (this.#host.isConnected) return;
      this.#connection?.abort();
      this.#connection = null;
      this.#draw = null;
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
    const faults = this.session?.state.tour?.stops.flatMap(({ fault }) => fault ?? []) ?? [];
    const errors = [...(this.#earlyErrors ?? []), ...faults];
    this.#earlyErrors = null;
    for (const error of errors) this.#dispatch("inputerror", error);
    this.#dispatch("ready", null);
  }

  #announce({ before, after }: Change): void {
    for (const [subject, error] of after.problems) {
      if (before.problems.get(subject) === error) continue;
      if (!this.#earlyErrors) this.#dispatch("inputerror", error);
      // Stops are read again as the parser adds more, so theirs are only collected at the end.
      else if (typeof subject !== "number") this.#earlyErrors.push(error);
    }
    // The step that it opens at is no change, even while the parser is still adding its stops.
    const isOpening = !before.current || before.tour?.written !== after.tour?.written;
    if (isOpening && this.#earlyErrors) return;
    // A listener may have moved the figure on, and that newer change is announced already.
    if (after.current !== before.current && after.current === this.session?.state.current)
      this.#dispatch("stepchange", structuredClone(after.current));
    const [was, is] = [before.tour, after.tour];
    if (!is || is.stop !== this.session?.state.tour?.stop) return;
    if (is.stop !== was?.stop || is.stops[is.stop]?.key !== was.stops[was.stop]?.key) {
      this.#dispatch("stopchange", is.stop);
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
