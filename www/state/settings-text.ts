import { parsePiles } from "../core/functions.ts";
import { perObject } from "../core/per-object.ts";
import { hasCall } from "./loaded-run.ts";
import { DEFAULTS, NAMES, type Name, type Settings } from "./settings.ts";
import type { State } from "./state.ts";

export type SettingsText = Partial<Record<Name, string>>;

/** The settings that open the step at `address` or, for piles too many to explore, their answer. */
export function placeOf(state: State, address = String(state.current?.index ?? 0)): SettingsText {
  const { settings, waiting } = state;
  const step = waiting.piles ? "0" : address;
  return settingsAsText({ ...settings, ...waiting, ...pathsInUse(state), step });
}

/** Without those that the reader has left behind with their run, which a link would refuse. */
export function pathsInUse({
  settings,
  run,
  problems,
}: State): Pick<Settings, "root" | "highlight"> {
  const isInUse = (name: Name, path: string): boolean =>
    problems.has(name) || !run || run.isTable || hasCall(run, path);
  return {
    root: isInUse("root", settings.root) ? settings.root : DEFAULTS.root,
    highlight: settings.highlight.filter((path) => isInUse("highlight", path)),
  };
}

/** As attributes and links write them: the piles, and every other setting not at its default. */
export function settingsAsText(settings: Settings): SettingsText {
  const texts: SettingsText = { piles: pilesAsText(settings.piles) };
  for (const name of NAMES) {
    const text = asText(settings[name]);
    if (name !== "piles" && text !== asText(DEFAULTS[name])) texts[name] = text;
  }
  return texts;
}

/** The address is rewritten at each step, and a long list is slow to check. */
const pilesAsText = perObject((piles: readonly number[]): string =>
  readsBack(piles.join()) ? piles.join() : `[${piles.join(", ")}]`,
);

/** `1,500` does not: its comma may mark thousands. */
function readsBack(text: string): boolean {
  try {
    parsePiles(text);
    return true;
  } catch {
    return false;
  }
}

function asText(value: Settings[Name]): string {
  return typeof value === "boolean" ? String(Number(value)) : String(value ?? "");
}
