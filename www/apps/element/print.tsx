// On paper every stop has its own picture, which is drawn in the stop, above its words.

import { render } from "preact";
import { Session } from "../../state/session.ts";
import type { Panel, Settings } from "../../state/settings.ts";
import type { Stop } from "../../state/state.ts";
import { Keyboard } from "../../view/ui/keyboard.ts";
import { printMedia, watchPrinting } from "../../view/ui/printing.ts";
import { Frame } from "./Frame.tsx";
import { styleSheet } from "./styles.ts";

const LIVE_PANELS: Panel[] = ["input", "narration", "controls"];

export function printStops(session: Session, signal: AbortSignal): void {
  let removals: (() => void)[] = [];
  const update = (isPrinting: boolean): void => {
    const { settings, tour } = session.state;
    if (!isPrinting) for (const removal of removals.splice(0)) removal();
    else if (tour && removals.length === 0)
      removals = tour.stops.flatMap((stop) => addPicture(settings, stop) ?? []);
  };
  watchPrinting(update, signal);
  signal.addEventListener("abort", () => update(false));
  if (printMedia().matches) queueMicrotask(() => update(true));
}

/** Returns what takes the picture away again. */
function addPicture(settings: Settings, stop: Stop): (() => void) | undefined {
  const panels = settings.panels?.filter((panel) => !LIVE_PANELS.includes(panel)) ?? [
    "piles",
    "tree",
  ];
  if (panels.length === 0) return undefined;
  const picture = document.createElement("div");
  const root = picture.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [styleSheet()];
  (stop.key as Element).shadowRoot?.prepend(picture);
  const still = { panels, step: stop.index, autoplay: false };
  const session = new Session({ ...settings, ...stop.settings, ...still });
  render(<Frame session={session} keyboard={new Keyboard()} place="paper" />, root);
  return () => {
    render(null, root);
    session.release();
    picture.remove();
  };
}
