// The ways to move through a run, which the buttons, the keys and the help all share.

import { useMemo, useRef } from "preact/hooks";
import type { Jump } from "../../core/wasm.ts";
import type { Run } from "../../state/run.ts";
import type { Session } from "../../state/session.ts";
import { isQuiz } from "../../state/settings.ts";
import type { Direction } from "../../state/tour.ts";
import type { Keys } from "../ui/keyboard.ts";
import type { View } from "./view.ts";

export interface Command {
  label: string;
  /** As `useKeys` names it. */
  key: string;
  hint: string;
  isEnabled: boolean;
  run(): void;
}

type BasicName = "first" | "back" | "next" | "last" | "auto";
export type Commands = Record<BasicName | "skip" | "finish" | "previousHit" | "nextHit", Command>;

function command(
  label: string,
  key: string,
  hint: string,
  isEnabled: boolean,
  run: () => void,
): Command {
  return { label, key, hint, isEnabled, run };
}

/** A user's move stops auto-stepping. */
export function byHand(session: Session<Run>, move: () => void): () => void {
  return () => {
    session.auto.pause();
    move();
  };
}

/** These go by stops, where there are any, and otherwise by steps. */
export function basicCommands(session: Session<Run>): Record<BasicName, Command> {
  const { auto } = session;
  const unit = session.state.tour ? "stop" : "step";
  const [canGoBack, canGoOn] = [session.canMove(-1), session.canMove(1)];
  const move = (direction: Direction): (() => void) =>
    byHand(session, () => session.move(direction));
  const toEnd = (direction: Direction): (() => void) =>
    byHand(session, () => session.moveToEnd(direction));
  return {
    first: command("First", "Home", `Go to the first ${unit}`, canGoBack, toEnd(-1)),
    back: command("Back", "ArrowLeft", `One ${unit} back`, canGoBack, move(-1)),
    next: command("Next", "ArrowRight", `One ${unit} on`, canGoOn, move(1)),
    last: command("Last", "End", `Go to the last ${unit}`, canGoOn, toEnd(1)),
    auto: command(
      auto.isPlaying ? "Pause" : "Auto-step",
      " ",
      "Start or pause auto-stepping",
      true,
      () => (auto.isPlaying ? auto.pause() : auto.play()),
    ),
  };
}

/** Single steps between stops. Their keys are those that move a video by one frame. */
export function wanderCommands(session: Session<Run>): Record<"stepBack" | "stepOn", Command> {
  const { first, last } = session.state;
  const by = (steps: bigint): (() => void) =>
    byHand(session, () => session.seek(session.index + steps));
  return {
    stepBack: command("One step back", ",", "One step back", session.index > first, by(-1n)),
    stepOn: command("One step on", ".", "One step on", session.index < last, by(1n)),
  };
}

/** Where a jump leads from the session's step, if anywhere. */
function target(session: Session<Run>, kind: Jump): bigint | undefined {
  const { run, settings } = session.state;
  const isSkip = kind === "skip" || kind === "finish";
  if (run?.isTable) return isSkip ? run.panels.skip(session.index, kind === "finish") : undefined;
  // Whether a hit is still to come would answer a quiz.
  if (kind === "nextHit" && isQuiz(settings)) return undefined;
  const index = run?.calls.jump(kind, session.index);
  // A skip may stop short at `to`, but a jump to a hit must end on one.
  return isSkip || (index !== undefined && session.reaches(index)) ? index : undefined;
}

/**
 * The same object for as long as the commands look the same, so that most steps draw no button.
 * `stepOn` takes the place of a plain step forward.
 */
export function useCommands(view: View<Run>, stepOn?: () => void): Commands {
  const { session, run, step } = view;
  const { first, last, settings, tour } = session.state;
  const latest = useRef(stepOn);
  latest.current = stepOn;
  const can: Abilities = {
    goBack: step.index > first,
    goOn: step.index < last,
    findPreviousHit: target(session, "previousHit") !== undefined,
    findNextHit: target(session, "nextHit") !== undefined,
  };
  const moves = [session.canMove(-1), session.canMove(1), session.auto.isPlaying, !stepOn];
  return useMemo(
    () => commandsFor(view, can, stepOn && (() => latest.current?.())),
    [session, run, settings, tour, ...moves, ...Object.values(can)],
  );
}

type Abilities = Record<"goBack" | "goOn" | "findPreviousHit" | "findNextHit", boolean>;

/** They outlive the step, so each reads the session afresh. */
function commandsFor(
  { session, run, go }: View<Run>,
  can: Abilities,
  stepOn?: () => void,
): Commands {
  // A jump with nowhere to go still brings a dragged view back.
  const jump = (kind: Jump) => (): void => go(target(session, kind) ?? session.index);
  const hit = session.settings.algorithm === "memo" ? "hit" : "repeat";
  const meaning = hit === "hit" ? "cache hit" : "state that is solved again";
  const [skip, finish] = run.isTable
    ? ([
        ["Skip cell", "Fill this cell"],
        ["Skip row", "Fill this row"],
      ] as const)
    : ([
        ["Skip call", "Skip over the next call"],
        ["Finish call", "Run until this call returns"],
      ] as const);
  const { first, back, next, last, auto } = basicCommands(session);
  const { tour } = session.state;
  return {
    first,
    back,
    next: stepOn && !tour ? { ...next, run: stepOn } : next,
    ...(tour && wanderCommands(session)),
    skip: command(skip[0], "ArrowDown", skip[1], can.goOn, jump("skip")),
    finish: command(finish[0], "ArrowUp", finish[1], can.goOn, jump("finish")),
    last,
    previousHit: command(
      `Previous ${hit}`,
      "Shift+h",
      `Go to the previous ${meaning}`,
      can.findPreviousHit,
      jump("previousHit"),
    ),
    nextHit: command(
      `Next ${hit}`,
      "h",
      `Go to the next ${meaning}`,
      can.findNextHit,
      jump("nextHit"),
    ),
    auto,
  };
}

export function keysFor(commands: Commands): Keys {
  return Object.fromEntries(Object.values(commands).map(({ key, run }) => [key, run]));
}

const KEY_CAPS: Record<string, string> = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  " ": "Space",
  h: "H",
  "Shift+h": "Shift H",
};

export function keyCap({ key }: Command): string {
  return KEY_CAPS[key] ?? key;
}
