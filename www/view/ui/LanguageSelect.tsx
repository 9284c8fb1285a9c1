import type { JSX } from "preact";
import { LANGUAGE_NAMES, LANGUAGES } from "../../core/code/listing.ts";
import type { Session } from "../../state/session.ts";

export function LanguageSelect({ session }: { session: Session }): JSX.Element {
  return (
    <select
      aria-label="Language"
      value={session.settings.language}
      onChange={(event) => session.choose({ language: event.currentTarget.value })}
    >
      {LANGUAGES.map((name) => (
        <option key={name} value={name}>
          {LANGUAGE_NAMES[name]}
        </option>
      ))}
    </select>
  );
}
