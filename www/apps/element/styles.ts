// Every sheet is imported here: side by side in the bundle, they compress better.

import compare from "../../modes/compare/compare.css?inline";
import explore from "../../modes/explore/explore.css?inline";
import lesson from "../../modes/lesson/lesson.css?inline";
import play from "../../modes/play/play.css?inline";
import graph from "../../view/graph/drawing.css?inline";
import map from "../../view/map/drawing.css?inline";
import solutions from "../../view/panels/solutions.css?inline";
import controls from "../../view/styles/controls.css?inline";
import piles from "../../view/styles/piles.css?inline";
import theme from "../../view/styles/theme.css?inline";
import table from "../../view/table/drawing.css?inline";
import drawing from "../../view/tree/drawing.css?inline";
import viewport from "../../view/tree/viewport.css?inline";
import frame from "./frame.css?inline";

let sheet: CSSStyleSheet | undefined;

/** One sheet for all elements. Unlike a `<style>`, it needs no exception in a host's CSP. */
export function styleSheet(): CSSStyleSheet {
  if (!sheet) {
    const modes = [explore, solutions, lesson, play, compare];
    sheet = new CSSStyleSheet();
    sheet.replaceSync(
      [theme, frame, controls, piles, drawing, graph, map, table, viewport, ...modes].join(""),
    );
  }
  return sheet;
}
