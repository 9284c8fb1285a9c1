import { parsePiles } from "../core/functions.ts";
import type { Session } from "./session.ts";
import { DEFAULTS, NAMES, type Name, type Settings } from "./settings.ts";

export type SettingsText = Partial<Record<Name, string>>;

/** The settings that open the session's current step. */
export function placeOf(session: Session): SettingsText {
  return settingsAsText({ ...session.settings, step: String(session.index) });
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

/** Bare where that reads back, which `1,500` does not: its comma may mark thousands. */
function pilesAsText(piles: readonly number[]): string {
  try {
    parsePiles(piles.join());
    return piles.join();
  } catch {
    return `[${piles.join(", ")}]`;
  }
}

function asText(value: Settings[Name]): string {
  return typeof value === "boolean" ? String(Number(value)) : String(value ?? "");
}
