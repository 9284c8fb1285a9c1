import type { JSX } from "preact";
import { MISTAKES } from "../../state/mistakes.ts";
import type { Session } from "../../state/session.ts";
import { Menu } from "../../view/ui/Menu.tsx";
import { Segments } from "../../view/ui/Segments.tsx";

/** The switches that have room in the top row and, unless the controls have one, a menu. */
export function Options({
  session,
  hasOwnMenu,
}: {
  session: Session;
  hasOwnMenu: boolean;
}): JSX.Element {
  return (
    <div class="options">
      <Switches session={session} />
      {hasOwnMenu && (
        <Menu label="More">
          <Extras session={session} />
        </Menu>
      )}
    </div>
  );
}

function Switches({ session }: { session: Session }): JSX.Element {
  const { algorithm, view } = session.settings;
  return (
    <>
      <Segments
        name="algorithm-switch"
        label="Algorithm"
        choices={{ "brute-force": "Brute force", memo: "With cache" }}
        value={algorithm}
        onChange={(algorithm) => session.choose({ algorithm })}
      />
      <Segments
        name="view-switch"
        label="View"
        choices={{ tree: "Tree", graph: "Graph" }}
        value={view}
        onChange={(view) => session.choose({ view })}
      />
    </>
  );
}

/** Every choice of what is shown, for a menu. The styles hide a switch that the top row has. */
export function Extras({ session }: { session: Session }): JSX.Element {
  const { quiz, mistake } = session.settings;
  return (
    <div class="extras">
      <Switches session={session} />
      <label>
        <input type="checkbox" checked={quiz} onChange={() => session.choose({ quiz: !quiz })} />
        Quiz me
      </label>
      <label class="mistake">
        Mistake
        <select
          value={mistake ?? ""}
          onChange={({ currentTarget }) => {
            session.choose({ mistake: currentTarget.value });
            // The menu would hide the refusal.
            if (session.state.problems.has("mistake"))
              currentTarget.closest<HTMLElement>(".menu")?.hidePopover();
          }}
        >
          <option value="">None: the right code</option>
          {Object.entries(MISTAKES).map(([name, words]) => (
            <option key={name} value={name}>
              {words}
            </option>
          ))}
        </select>
      </label>
    </div>
  );
}
