// The ways to move through a run, which the buttons, the keys and the help all share.

import type { Jump } from "../../core/wasm.ts";
import type { LoadedRun } from "../../state/loaded-run.ts";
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

export type Commands = Record<
  "first" | "back" | "next" | "skip" | "finish" | "last" | "previousHit" | "nextHit" | "auto",
  Command
>;

export function commandsFor(
  { session, step, run, go }: View,
  next = (): void => go(session.index + 1n),
): Commands {
  // Several keys may come between two draws, so each command reads the session afresh.
  const jump = (kind: Jump) => (): void => go(target(kind, session.state.run, session.index));
  const command = (
    label: string,
    key: string,
    hint: string,
    isEnabled: boolean,
    run: () => void,
  ): Command => ({
    label,
    key,
    hint,
    isEnabled,
    run,
  });
  const [canGoBack, canGoOn] = [step.index > session.state.first, step.index < session.state.last];
  const hit = session.settings.algorithm === "memo" ? "hit" : "repeat";
  const meaning = hit === "hit" ? "cache hit" : "state that is solved again";
  // Whether a hit is still to come would answer a quiz.
  const target = (kind: Jump, run: LoadedRun | null, from: bigint): bigint | undefined => {
    if (!run?.isTable)
      return kind === "nextHit" && session.settings.quiz ? undefined : run?.calls.jump(kind, from);
    return kind === "skip" || kind === "finish"
      ? run.panels.skip(from, kind === "finish")
      : undefined;
  };
  const [skip, finish] = run.isTable
    ? ([
        ["Skip cell", "Fill this cell"],
        ["Skip row", "Fill this row"],
      ] as const)
    : ([
        ["Skip call", "Skip over the next call"],
        ["Finish call", "Run until this call returns"],
      ] as const);
  const hitBefore = target("previousHit", run, step.index);
  const hitAfter = target("nextHit", run, step.index);
  const { auto } = session;
  return {
    first: command("First", "Home", "Go to the first step", canGoBack, () =>
      go(session.state.first),
    ),
    back: command("Back", "ArrowLeft", "One step back", canGoBack, () => go(session.index - 1n)),
    next: command("Next", "ArrowRight", "One step on", canGoOn, next),
    skip: command(skip[0], "ArrowDown", skip[1], canGoOn, jump("skip")),
    finish: command(finish[0], "ArrowUp", finish[1], canGoOn, jump("finish")),
    last: command("Last", "End", "Go to the last step", canGoOn, () => go(session.state.last)),
    previousHit: command(
      `Previous ${hit}`,
      "Shift+h",
      `Go to the previous ${meaning}`,
      canGoBack && hitBefore !== undefined,
      jump("previousHit"),
    ),
    nextHit: command(
      `Next ${hit}`,
      "h",
      `Go to the next ${meaning}`,
      canGoOn && hitAfter !== undefined,
      jump("nextHit"),
    ),
    auto: command(
      auto.isPlaying ? "Pause" : "Auto-step",
      " ",
      "Start or pause auto-stepping",
      true,
      () => (auto.isPlaying ? auto.pause() : auto.play()),
    ),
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
