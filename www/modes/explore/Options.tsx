import type { JSX } from "preact";
import { MISTAKES } from "../../state/mistakes.ts";
import type { Session } from "../../state/session.ts";
import { Menu } from "../../view/ui/Menu.tsx";
import { Segments } from "../../view/ui/Segments.tsx";

interface Props {
  session: Session;
  /** It is already inside a menu, so it needs none of its own. */
  isInMenu: boolean;
}

/** The choices of what is shown. The switches stand in the row or in the menu, as room allows. */
export function Options({ session, isInMenu }: Props): JSX.Element {
  const { algorithm, view, quiz, mistake } = session.settings;
  const switches = (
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
  const all = (
    <div class="extras">
      {switches}
      <label>
        <input type="checkbox" checked={quiz} onChange={() => session.choose({ quiz: !quiz })} />
        Quiz me as I step
      </label>
      <label>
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
  if (isInMenu) return all;
  return (
    <div class="options">
      {switches}
      <Menu label="More">{all}</Menu>
    </div>
  );
}
