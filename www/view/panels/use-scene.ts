// What the core draws of a run in the room that there is: its cards, and on request its dots.

import { useMemo } from "preact/hooks";
import type { Overview, Tree } from "../../core/wasm.ts";
import type { Run } from "../../state/run.ts";
import { isQuiz } from "../../state/settings.ts";
import { treeRequest } from "../tree/request.ts";
import type { Size } from "../ui/use-size.ts";
import type { View } from "./view.ts";

/** The room that the overview leaves above itself for its caption and the buttons. */
export const OVERVIEW_TOP = 32;

/** By how much a teaching figure may shrink on paper, to stay whole. */
const SHRINKINGS = [1, 1.25, 1.5, 2];

interface Wishes {
  opened: readonly string[];
  /** A call to take out of its fold. */
  exposed: string | undefined;
  tags: readonly string[];
  /** One more call to mark, if its branch has room. */
  spareMark: string | undefined;
  isFitted: boolean;
  isCompared: boolean;
  isPrinted: boolean;
}

interface Scene {
  tree: Tree;
  overview: Overview | null;
  overflows: boolean;
  /** Whether every call is drawn, and in view. */
  fits: boolean;
}

export function useScene(
  { session: { settings }, run, step, pointed }: View<Run>,
  room: Size,
  { opened, exposed, tags, spareMark, isFitted, isCompared, isPrinted }: Wishes,
): Scene {
  const isTooLarge = ({ bounds }: Tree): boolean =>
    bounds.width > room.width + 1 || bounds.height > room.height + 1;
  const request = useMemo(() => {
    const usual = { ...treeRequest(settings, room), isCompared, isPanned: true };
    // Nobody can pan on paper, so there a tree that would be too wide shrinks, or else folds.
    if (isPrinted && usual.wholeUpTo) {
      const tries = SHRINKINGS.map((by) => ({ ...usual, wholeUpTo: 0, width: by * room.width }));
      return (
        tries.find((each) => run.calls.tree(step.index, each).isWhole) ?? { ...usual, wholeUpTo: 0 }
      );
    }
    const fuller = spareMark !== undefined && { ...usual, marked: [...usual.marked, spareMark] };
    // Judged with all folds closed, so that opening one never takes the branch away.
    return fuller && !isTooLarge(run.calls.tree(step.index, fuller)) ? fuller : usual;
  }, [run, step, settings, room.width, room.height, isPrinted]);
  const tree = useMemo(
    () =>
      run.calls.tree(step.index, {
        ...request,
        opened,
        exposed,
        tags,
        pointed: pointed?.path ?? null,
      }),
    [request, opened, exposed, pointed],
  );
  const overflows = isTooLarge(tree);
  const fits = tree.isWhole && !overflows;
  const overview = useMemo(() => {
    if (!isFitted || fits || isQuiz(settings)) return null;
    const lower = { ...room, height: room.height - OVERVIEW_TOP };
    return run.calls.overview(step.index, treeRequest(settings, lower));
  }, [tree, isFitted]);
  return { tree, overview, overflows, fits };
}
