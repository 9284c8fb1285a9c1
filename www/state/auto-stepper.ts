import type { Session } from "./session.ts";
import type { Settings } from "./settings.ts";

/** Above this many steps a second, each tick takes several. */
const MOST_TICKS = 50;

/** Steps a session on a timer, which runs only while the figure can be seen. */
export class AutoStepper {
  isPlaying = false;
  /** Asked before each step, if set. It stops the stepping by returning true. */
  holds: (() => boolean) | null = null;
  #isVisible = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #session: Session;
  readonly #onChange: () => void;

  constructor(session: Session, onChange: () => void) {
    this.#session = session;
    this.#onChange = onChange;
  }

  /** Starts, from the first step if the last one is showing. */
  play(): void {
    const session = this.#session;
    if (session.index === session.state.last) session.seek(session.state.first);
    this.#set(true);
  }

  pause(): void {
    this.#session.flush();
    this.#set(false);
  }

  setVisible(isVisible: boolean): void {
    this.#isVisible = isVisible;
    this.#schedule();
  }

  /** Keeps up with the `autoplay` and `speed` settings. */
  follow(before: Settings, after: Settings): void {
    const wantsStillness = (): boolean =>
      globalThis.matchMedia?.("(prefers-reduced-motion: reduce)").matches;
    if (before.autoplay !== after.autoplay) this.#set(after.autoplay && !wantsStillness());
    else if (before.speed !== after.speed) this.#schedule();
  }

  #set(isPlaying: boolean): void {
    if (isPlaying === this.isPlaying) return;
    this.isPlaying = isPlaying;
    this.#schedule();
    this.#onChange();
  }

  #schedule(): void {
    clearTimeout(this.#timer);
    if (!this.isPlaying || !this.#isVisible) return;
    const { speed } = this.#session.settings;
    const stride = this.holds ? 1 : Math.ceil(speed / MOST_TICKS);
    this.#timer = setTimeout(() => this.#tick(BigInt(stride)), (1000 * stride) / speed);
  }

  #tick(stride: bigint): void {
    const session = this.#session;
    const { loop } = session.settings;
    if (this.holds?.()) {
      this.#set(false);
      return;
    }
    session.seek(
      loop && session.index === session.state.last ? session.state.first : session.index + stride,
    );
    if (!loop && session.index === session.state.last) this.#set(false);
    else this.#schedule();
  }
}
