import type { JSX } from "preact";
import { Scroller } from "../ui/Scroller.tsx";
import { useStateOf } from "../ui/use-session.ts";
import { em, useSize } from "../ui/use-size.ts";
import type { View } from "./view.ts";

const LEAST_ROW = 24;
/** A stack may be a thousand deep, so more frames are drawn only as they are scrolled to. */
const MORE_FRAMES = 24;

export function StackPanel({ view: { run, step, select } }: { view: View }): JSX.Element {
  const [box, { height }] = useSize();
  const rows = Math.max(1, Math.floor(height / LEAST_ROW));
  // One more than fits, so that there is something to scroll to.
  const [hidden, setHidden] = useStateOf(step, 1);
  const depth = step.path.length + 1;
  return (
    <section class="panel stack" aria-label="Call stack">
      <header>
        <b>Call stack</b>
        <span>
          <span translate={false}>{depth}</span> deep
          {depth > rows && <span class="screen-only">; scroll for the rest</span>}
        </span>
      </header>
      <div class="contents" ref={box} style={{ "--row": em(height / rows) }}>
        <Scroller
          label="Calls, innermost first"
          onScroll={() => rows + hidden < depth && setHidden(hidden + MORE_FRAMES)}
        >
          {run.calls.stack(step.index, rows + hidden).map((frame) => (
            <button
              key={frame.depth}
              type="button"
              tabIndex={-1}
              translate={false}
              onClick={() => select(step.path.slice(0, frame.depth).join("."))}
            >
              <span class={frame.player}>{frame.signature}</span> {frame.locals}
            </button>
          ))}
        </Scroller>
      </div>
    </section>
  );
}
