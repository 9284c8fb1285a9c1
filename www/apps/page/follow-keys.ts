// A low window cannot hold the whole stage, and the arrows, which would scroll it, step instead.

/** As page.css has it. */
const LOW_WINDOW = "(height < 480px)";
/** What tells of a step or a move, in Explore, Compare and Play. */
const WORDS = ".frame > :not(.lesson) :is(.narration, .talk)";
const FOCUSED_CONTROLS = ":is(.controls, .question):focus-within";

/** After a key has acted on the figure, scrolls a low window to what it has changed. */
export function followKeys(root: ShadowRoot): void {
  const follow = (hasActed: () => unknown): void => {
    if (!matchMedia(LOW_WINDOW).matches || document.querySelector("dialog[open]")) return;
    // The figure draws in the next frame.
    requestAnimationFrame(() => setTimeout(() => hasActed() && reveal(root)));
  };
  // On the way down, as the figure keeps its keys from bubbling.
  addEventListener("keydown", (event) => follow(() => event.defaultPrevented), true);
  // A click with no count is Enter or Space on a button.
  addEventListener("click", ({ detail }) => {
    if (detail === 0) follow(() => root.querySelector(`.help, ${FOCUSED_CONTROLS}`));
  });
}

function reveal(root: ShadowRoot): void {
  // A menu has placed itself in the window as it is.
  if (root.querySelector(":popover-open")) return;
  const help = root.querySelector(".help");
  // Tab leaves them in the middle of the window, with the tree above it.
  const controls = root.querySelector(FOCUSED_CONTROLS);
  const words = root.querySelector(WORDS);
  if (help) help.scrollIntoView({ block: "nearest" });
  else if (controls) controls.scrollIntoView({ block: "end" });
  // Never back up: the reader may be watching a panel below.
  else if (words && words.getBoundingClientRect().bottom > innerHeight) {
    words.scrollIntoView({ block: "end" });
  }
}
