import { options } from "preact";

/** Preact redraws in a microtask, and none runs while a script prints or reads a figure. */
export function atOnce(draw: () => void): void {
  const { debounceRendering } = options;
  const redraws: (() => void)[] = [];
  options.debounceRendering = (redraw) => redraws.push(redraw);
  draw();
  for (const redraw of redraws) redraw();
  Object.assign(options, { debounceRendering });
}
