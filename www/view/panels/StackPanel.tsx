import type { JSX } from "preact";
import { Live } from "../ui/Live.tsx";
import { Scroller } from "../ui/Scroller.tsx";
import { useStateOf } from "../ui/use-session.ts";
import type { View } from "./view.ts";

/** A stack may be a thousand deep, so more frames are drawn only as they are scrolled to. */
const FIRST_FRAMES = 6;
const MORE_FRAMES = 24;

export function StackPanel({ view: { run, step, select } }: { view: View }): JSX.Element {
  const [count, setCount] = useStateOf(step, FIRST_FRAMES);
  const depth = step.path.length + 1;
  return (
    <section class="panel stack" aria-label="Call stack">
      <header>
        <b>Call stack</b>
        <Live>{`${depth} deep`}</Live>
      </header>
      <Scroller
        label="Calls, innermost first"
        onScroll={() => count < depth && setCount(count + MORE_FRAMES)}
      >
        {run.calls.stack(step.index, count).map((frame) => (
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
    </section>
  );
}
