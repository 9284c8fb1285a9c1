import type { JSX } from "preact";
import type { Method } from "../../core/types.ts";
import type { Session } from "../../state/session.ts";

const NAMES: Record<Method, string> = { minimax: "Minimax", suffix: "Suffix sums", table: "Table" };

export function SolutionSelect({ session }: { session: Session }): JSX.Element {
  return (
    <select
      aria-label="Solution"
      value={session.settings.solution}
      // A mistake belongs to minimax alone.
      onChange={({ currentTarget }) =>
        session.choose({ solution: currentTarget.value, mistake: null })
      }
    >
      {Object.entries(NAMES).map(([value, name]) => (
        <option key={value} value={value}>
          {name}
        </option>
      ))}
    </select>
  );
}
