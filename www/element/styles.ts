// Every sheet is imported here: side by side in the bundle, they compress better.

import compare from "../compare/compare.css?inline";
import explore from "../explore/explore.css?inline";
import graph from "../graph/drawing.css?inline";
import lesson from "../lesson/lesson.css?inline";
import play from "../play/play.css?inline";
import controls from "../styles/controls.css?inline";
import piles from "../styles/piles.css?inline";
import theme from "../styles/theme.css?inline";
import drawing from "../tree/drawing.css?inline";
import viewport from "../tree/viewport.css?inline";
import frame from "./frame.css?inline";

let sheet: CSSStyleSheet | undefined;

/** One sheet for all elements. Unlike a `<style>`, it needs no exception in a host's CSP. */
export function styleSheet(): CSSStyleSheet {
  if (!sheet) {
    const modes = [explore, lesson, play, compare];
    sheet = new CSSStyleSheet();
    sheet.replaceSync([theme, frame, controls, piles, drawing, graph, viewport, ...modes].join(""));
  }
  return sheet;
}
