import type { Session } from "../../state/session.ts";
import { mountOf } from "../element/define.ts";

/** The figure that an author is setting up: a real element, so that the preview cannot differ. */
export interface Preview {
  element: HTMLElement;
  session: Session;
}

/** A copy of the page's figure. Changing it leaves the page as it was. */
export function previewOf({ settings, index }: Session): Preview {
  const element = document.createElement("stone-game");
  const session = mountOf(element)?.session;
  if (!session) throw new Error("The element cannot run in this browser.");
  session.choose({ ...settings, step: index });
  session.auto.pause();
  return { element, session };
}
