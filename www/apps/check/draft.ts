// What the user has typed, kept in the browser. `docs/check.md` describes the format.

import type { Language } from "./languages.ts";

const KEY = "stone-game:check";
const VERSION = 1;

/** The code in each language, the user's own input, and the answers of code that ran elsewhere. */
export type Draft = Partial<Record<Language | "input" | "answers", string>>;

/** The stored draft as this tab last knew it. */
let known: Draft = {};

/** Reports what other tabs write. A tab that was frozen has missed events, so it looks on waking. */
export function watchDraft(onChange: (changes: Draft) => void): void {
  known = loadDraft();
  const catchUp = (): void => {
    const before = known;
    known = loadDraft();
    const changes = Object.entries(known).filter(
      ([field, text]) => text !== before[field as keyof Draft],
    );
    if (changes.length > 0) onChange(Object.fromEntries(changes));
  };
  for (const type of ["storage", "focus", "pageshow"]) addEventListener(type, catchUp);
}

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
    Object.assign(known, changes);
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
