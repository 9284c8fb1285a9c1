// All of "Check my code" but its tab. The page loads this script when the tab first opens.

import { h, render } from "preact";
import type { PageProps } from "../apps/check/view/context.ts";
import { Workbench } from "../apps/check/view/Workbench.tsx";

/** It outlives the tab, so that a verdict is still there after a visit to Explore. */
const root = Object.assign(document.createElement("div"), { className: "check" });

export function show(host: Element, props: PageProps): void {
  if (root.parentNode !== host) host.append(root);
  render(h(Workbench, props), root);
}
