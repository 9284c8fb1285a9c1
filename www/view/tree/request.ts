import type { TreeRequest } from "../../core/wasm.ts";
import { hidesFuture, isQuiz, type Settings } from "../../state/settings.ts";
import type { Size } from "../ui/use-size.ts";

/** An author who sets up a teaching figure wants all of it, even if the reader must pan. */
const TEACHING_FIGURE_CALLS = 200;
/** In a narrower view most of it would be out of sight, so it folds as any other tree does. */
const TEACHING_FIGURE_WIDTH = 400;

/** The first level that shows its results, or null for what is known at the step. */
export function valuesFromOf(settings: Settings): number | null {
  const { values } = settings;
  if (isQuiz(settings)) return null;
  return typeof values === "number" ? values : { run: null, all: 0, none: Infinity }[values];
}

/** What a drawing and its legend leave out, as the core takes it. */
export function hiddenIn(settings: Settings): string {
  const { hide } = settings;
  return (hidesFuture(settings) ? [...hide, "future"] : hide).join();
}

/** What the settings ask of a tree of this size. */
export function treeRequest(settings: Settings, size: Size): TreeRequest {
  const { root, depth, highlight } = settings;
  const valuesFrom = valuesFromOf(settings);
  const isTeachingFigure = valuesFrom !== null || depth !== null;
  return {
    ...size,
    root,
    depth,
    valuesFrom,
    marked: highlight,
    tags: [],
    pointed: null,
    opened: [],
    wholeUpTo: isTeachingFigure && size.width >= TEACHING_FIGURE_WIDTH ? TEACHING_FIGURE_CALLS : 0,
    hide: hiddenIn(settings),
  };
}
