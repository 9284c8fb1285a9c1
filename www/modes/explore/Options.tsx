import type { JSX } from "preact";
import { MISTAKES } from "../../state/mistakes.ts";
import type { Session } from "../../state/session.ts";
import { SolutionSelect } from "../../view/panels/SolutionSelect.tsx";
import { Menu } from "../../view/ui/Menu.tsx";
import { Segments } from "../../view/ui/Segments.tsx";

interface Props {
  session: Session;
  /** The choice of solution, which is the code panel's when that shows. */
  hasSolution: boolean;
  /** On the page, the calls of `highlight` came with a link, and are the reader's to clear. */
  isPage: boolean;
}

/** The switches that have room in the top row and, unless the controls have one, a menu. */
export function Options(props: Props & { hasOwnMenu: boolean }): JSX.Element {
  const { session, hasSolution, hasOwnMenu } = props;
  const hasExtras = hasSolution || session.settings.solution !== "table";
  return (
    <div class="options">
      <Switches session={session} />
      {hasOwnMenu && hasExtras && (
        <Menu label="More">
          <Extras {...props} />
        </Menu>
      )}
    </div>
  );
}

function Switches({ session }: { session: Session }): JSX.Element | null {
  const { solution, algorithm, view } = session.settings;
  if (solution === "table") return null;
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
        choices={{ tree: "Tree", graph: solution === "suffix" ? "Map" : "Graph" }}
        value={view}
        onChange={(view) => session.choose({ view })}
      />
    </>
  );
}

/** Every choice of what is shown, for a menu. The styles hide a switch that the top row has. */
export function Extras({ session, hasSolution, isPage }: Props): JSX.Element {
  const { solution, quiz, mistake, hide, highlight } = session.settings;
  return (
    <div class="extras">
      <Switches session={session} />
      {hasSolution && (
        /* biome-ignore lint/a11y/noLabelWithoutControl: the component is the control */ <label class="mistake">
          Solution <SolutionSelect session={session} />
        </label>
      )}
      {solution !== "table" && !session.state.tour && (
        <label>
          <input type="checkbox" checked={quiz} onChange={() => session.choose({ quiz: !quiz })} />
          Quiz me
        </label>
      )}
      {solution === "minimax" && !hide.includes("mistake") && (
        <label class="mistake">
          Mistake
          <select
            value={mistake ?? ""}
            onChange={({ currentTarget }) => {
              session.choose({ mistake: currentTarget.value });
              // The menu would hide the refusal.
              if (session.state.problems.has("choice"))
                currentTarget.closest<HTMLElement>(".menu")?.hidePopover();
            }}
          >
            <option value="">None</option>
            {Object.entries(MISTAKES).map(([name, words]) => (
              <option key={name} value={name}>
                {words}
              </option>
            ))}
          </select>
        </label>
      )}
      {isPage && highlight.length > 0 && (
        <button type="button" onClick={() => session.choose({ highlight: null })}>
          Clear the marks
        </button>
      )}
    </div>
  );
}
