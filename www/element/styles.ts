import graph from "../graph/drawing.css?inline";
import controls from "../styles/controls.css?inline";
import theme from "../styles/theme.css?inline";
import drawing from "../tree/drawing.css?inline";
import viewport from "../tree/viewport.css?inline";
import frame from "./frame.css?inline";
import { MODES } from "./modes.ts";

let sheet: CSSStyleSheet | undefined;

/** One sheet for all elements. Unlike a `<style>`, it needs no exception in a host's CSP. */
export function styleSheet(): CSSStyleSheet {
  if (!sheet) {
    const modes = Object.values(MODES).map(({ css }) => css);
    sheet = new CSSStyleSheet();
    sheet.replaceSync([theme, frame, controls, drawing, graph, viewport, ...modes].join(""));
  }
  return sheet;
}
