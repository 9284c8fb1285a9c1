// Every sheet is imported here: side by side in the bundle, they compress better.

import compare from "../../modes/compare/compare.css?inline";
import explore from "../../modes/explore/explore.css?inline";
import lesson from "../../modes/lesson/lesson.css?inline";
import play from "../../modes/play/play.css?inline";
import type { State } from "../../state/state.ts";
import graph from "../../view/graph/drawing.css?inline";
import map from "../../view/map/drawing.css?inline";
import stateMap from "../../view/map/state-map.css?inline";
import solutions from "../../view/panels/solutions.css?inline";
import controls from "../../view/styles/controls.css?inline";
import piles from "../../view/styles/piles.css?inline";
import theme from "../../view/styles/theme.css?inline";
import table from "../../view/table/drawing.css?inline";
import drawing from "../../view/tree/drawing.css?inline";
import viewport from "../../view/tree/viewport.css?inline";
import { isOnPdfPage } from "./deck.ts";
import frame from "./frame.css?inline";
import tour from "./tour.css?inline";
import tourOnPaper from "./tour-on-paper.css?inline";

const DRAWINGS = [drawing, graph, map, table, viewport, stateMap];
const MODES = [explore, solutions, lesson, play, compare];
const MAIN = [theme, frame, controls, piles, ...DRAWINGS, ...MODES, tour].join("");

// Rules for an element itself can depend on its state only by being swapped. Those marked
// important must beat the host's own, such as reveal.js's for a fragment.
const AS_TALL_AS_ITS_CONTENT =
  ":host{height:auto!important;max-height:none!important;break-inside:auto}";
/** Without a doctype, a block's child of full height is as tall as the window. A grid's is not. */
const WITHOUT_QUIRKS = ":host{display:grid;grid-template:0 100%/100%}";
const STEP = `:host{display:block;margin-block:1em}
  @media screen{div{position:absolute;width:680px;visibility:hidden}}
  @media print{:host{break-inside:avoid}div{margin-bottom:.5em}}`;
const IN_FIGURE = `:host{opacity:1!important;transition:none!important;visibility:visible!important}
  ::slotted(:first-child){margin-top:0!important}::slotted(:last-child){margin-bottom:0!important}`;
const STACKED = ":host{grid-area:1/1;margin:0!important}";
/** Inside more than one wrapper a stop is no cell of the grid, and cannot add to its height. */
const LAID_OVER = ":host{position:absolute;inset:0;overflow:auto}";
const AS_PROSE = `:host{margin-block:0 var(--_stop-gap)!important;scroll-margin-top:var(--_stop-line);
  padding-inline-start:.8em;border-inline-start:3px solid transparent}`;
const MARKED = ":host{border-color:currentColor}";

const sheets = new Map<string, CSSStyleSheet>();

/** One sheet for all elements. Unlike a `<style>`, it needs no exception in a host's CSP. */
export function styleSheet(css = MAIN): CSSStyleSheet {
  let sheet = sheets.get(css);
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(css, sheet);
  }
  return sheet;
}

export function figureSheets(
  { tour, settings }: State,
  host: Element,
  pageCss = "",
): CSSStyleSheet[] {
  const media = tour && settings.tour === "scroll" ? "all" : "print";
  const main = styleSheet(
    MAIN + (document.compatMode === "BackCompat" ? WITHOUT_QUIRKS : "") + pageCss,
  );
  // Only Explore fits any height without scrolling, which paper cannot do.
  if ((!tour && settings.mode === "explore") || isOnPdfPage(host)) return [main];
  return [main, styleSheet(`@media ${media}{${AS_TALL_AS_ITS_CONTENT}}${tourOnPaper}`)];
}

/** Adopting the same sheets again would still restyle everything. */
export function adopt(root: ShadowRoot, sheets: CSSStyleSheet[]): void {
  if (root.adoptedStyleSheets.at(-1) !== sheets.at(-1)) root.adoptedStyleSheets = sheets;
}

interface StepLooks {
  scrolls: boolean;
  isCurrent: boolean;
  /** How many elements, such as a paragraph, wrap it within its figure. */
  depth: number;
}

/** With null, it is a plain paragraph. */
export function styleStep(step: Element, looks: StepLooks | null): void {
  const media = isOnPdfPage(step) ? "all" : "screen";
  const rules = looks ? `${IN_FIGURE}@media ${media}{${rulesFor(looks)}}` : "";
  if (step.shadowRoot) adopt(step.shadowRoot, [styleSheet(STEP + rules)]);
}

function rulesFor({ scrolls, isCurrent, depth }: StepLooks): string {
  // A wrapper is hidden, for the sake of whatever else it holds.
  const shown = depth > 0 ? "visible" : "inherit";
  const visibility = `:host{visibility:${scrolls || isCurrent ? shown : "hidden"}!important}`;
  const layout = scrolls
    ? AS_PROSE + (isCurrent ? MARKED : "")
    : STACKED + (depth > 1 ? LAID_OVER : "");
  return visibility + layout;
}
