import { parsePiles } from "../core/functions.ts";
import { perObject } from "../core/per-object.ts";
import { DEFAULTS, NAMES, type Name, type Settings } from "./settings.ts";
import type { State } from "./state.ts";

export type SettingsText = Partial<Record<Name, string>>;

/** The settings that open the current step or, for piles too many to explore, their answer. */
export function placeOf({ settings, waiting, current }: State): SettingsText {
  const step = String((waiting.piles ? null : current?.index) ?? 0);
  return settingsAsText({ ...settings, ...waiting, step });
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
