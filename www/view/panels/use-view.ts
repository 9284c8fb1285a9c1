import { useMemo } from "preact/hooks";
import type { Detail } from "../../core/wasm.ts";
import type { Run, StatusOf, StepOf } from "../../state/run.ts";
import type { Session } from "../../state/session.ts";
import { isQuiz } from "../../state/settings.ts";
import { useStateOf } from "../ui/use-session.ts";
import { detailOf } from "./detail-of.ts";
import type { View } from "./view.ts";

interface Choice {
  path: string;
  hasStepped?: boolean;
}

/** `inSession` converts the indices of a run that only follows the session's, if that has the step. */
export function useView<R extends Run>(
  session: Session<R>,
  run: R,
  step: StepOf<R>,
  inSession = (index: bigint): bigint | undefined => index,
): View<R> {
  // Stepping shows the active call again, even if the pointer still rests on a card.
  const [hovered, point] = useStateOf<string | null>(step, null);
  // Another solution of the same piles keeps the selected call, or the nearest that it has.
  // Another stop does not: the detail would cover what its author wants seen.
  const { tour, settings } = session.state;
  const owner = useMemo(() => ({}), [settings.piles, tour?.stop]);
  const [choice, choose] = useStateOf<Choice | null>(owner, null);
  // A call's detail has its value, which would answer a quiz.
  const useDetail = (path: string | null): Detail | null => {
    const shown = isQuiz(settings) ? null : path;
    return useMemo(
      () => (shown === null ? null : detailOf(run, shown, settings)),
      [run, shown, settings.root, settings.depth, settings.view],
    );
  };
  const selected = useDetail(choice?.path ?? null);
  // The step of another run is no move of the user's, but it undoes none either.
  const chosenAt = useMemo(() => step, [choice, run]);
  if (choice && step !== chosenAt) choice.hasStepped = true;
  const hasStepped = choice?.hasStepped ?? false;
  const underPointer = useDetail(hovered);
  const hide = settings.hide.join();
  return {
    session,
    run,
    step,
    status: useMemo(() => run.panels.status(step.index, hide) as StatusOf<R>, [run, step, hide]),
    pointed: underPointer ?? selected,
    selected,
    hasStepped,
    inspected: underPointer ?? (hasStepped ? null : selected),
    point: (path) => path !== hovered && point(path),
    select: (path) => choose(path === null ? null : { path }),
    reachable(target) {
      if (target === undefined) return undefined;
      const index = inSession(typeof target === "string" ? run.resolve(target) : target);
      return index !== undefined && session.reaches(index) ? index : undefined;
    },
    go(target) {
      session.auto.pause();
      if (target !== undefined) session.seek(target);
    },
  };
}
