// `dist/embed.js`: sets the element of `embed.html` from the address.

import "../apps/page/embed.css";
import { readLink } from "../state/link.ts";
import { NAMES } from "../state/settings.ts";

const element = document.querySelector("stone-game");

function follow(): void {
  const { values } = readLink(location.hash);
  for (const name of NAMES) {
    const value = values[name];
    if (value === undefined) element?.removeAttribute(name);
    else element?.setAttribute(name, value);
  }
  document.documentElement.dataset.theme = values.theme ?? "auto";
}

follow();
addEventListener("hashchange", follow);
// A frame has the keys only after the reader has entered it, and then they are for the figure.
addEventListener(
  "focus",
  () => document.activeElement === document.body && element?.focus({ preventScroll: true }),
);
// When Escape has left the figure, the keys go back to the page around the frame.
addEventListener("keyup", ({ key }) => key === "Escape" && parent.focus());
