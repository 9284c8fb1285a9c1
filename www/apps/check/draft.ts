// What the user has typed, kept in the browser. `docs/check.md` describes the format.

import type { Language } from "./languages.ts";

const KEY = "stone-game:check";
const VERSION = 1;

/** The code in each language, and the user's own input. */
export type Draft = Partial<Record<Language | "input", string>>;

export function loadDraft(): Draft {
  try {
    return decode(localStorage.getItem(KEY)) ?? {};
  } catch {
    return {};
  }
}

/**
 * Writes only the changed fields, so that two tabs keep each other's work.
 * @returns whether the browser allowed it
 */
export function saveDraft(changes: Draft): boolean {
  try {
    const stored = localStorage.getItem(KEY);
    const draft = decode(stored);
    // It may be a later version's, and so still be somebody's work.
    if (stored && !draft) localStorage.setItem(`${KEY}:unreadable`, stored);
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...draft, ...changes }));
    return true;
  } catch {
    return false;
  }
}

function decode(stored: string | null): Draft | undefined {
  try {
    const { version, ...draft } = JSON.parse(stored ?? "");
    const isText = Object.values(draft).every((field) => typeof field === "string");
    return version === VERSION && isText ? draft : undefined;
  } catch {
    return undefined;
  }
}
