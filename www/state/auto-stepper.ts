import { prefersStill } from "./motion.ts";
import type { Run } from "./run.ts";
import type { Session } from "./session.ts";
import type { Settings } from "./settings.ts";

/** Above this many steps a second, each tick takes several. */
const MOST_TICKS = 50;
/** A timer takes a longer one for none. */
const LONGEST_DELAY = 2 ** 31 - 1;

/** Steps a session on a timer, which runs only while the figure can be seen. */
export class AutoStepper {
  isPlaying = false;
  /** Asked before each step, if set. The stepping waits for as long as it returns true. */
  holds: (() => boolean) | null = null;
  #isVisible = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #session: Session<Run>;
  readonly #onChange: () => void;

  constructor(session: Session<Run>, onChange: () => void) {
    this.#session = session;
    this.#onChange = onChange;
  }

  /** Starts, from the first step or stop if the last one is showing. */
  play(): void {
    const session = this.#session;
    if (!session.canMove(1)) session.moveToEnd(-1);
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
    if (before.autoplay !== after.autoplay) this.#set(after.autoplay && !prefersStill());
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
    const { settings, tour } = this.#session.state;
    const { speed } = settings;
    const stride = this.holds || tour ? 1 : Math.ceil(speed / MOST_TICKS);
    this.#timer = setTimeout(
      () => this.#tick(stride),
      Math.min((1000 * stride) / speed, LONGEST_DELAY),
    );
  }

  #tick(stride: number): void {
    const session = this.#session;
    const { loop } = session.settings;
    if (!session.state.tour && this.holds?.()) {
      this.#schedule();
      return;
    }
    if (loop && !session.canMove(1)) session.moveToEnd(-1);
    else session.move(1, stride);
    if (!loop && !session.canMove(1)) this.#set(false);
    else this.#schedule();
  }
}
