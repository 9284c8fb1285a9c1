import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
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
  const depth = step.path.length + 1;
  const list = useRef<HTMLDivElement>(null);
  const [above, setAbove] = useStateOf(step, 0);
  const frames = run.calls.stack(step.index, rows + (above && above + MORE_FRAMES));
  const onScroll = (): void => {
    const { scrollTop, scrollHeight } = list.current as HTMLElement;
    setAbove(Math.ceil((depth * scrollTop) / scrollHeight));
  };
  // A step shows the active call again. Scrolling forces a layout, so only a moved list does it.
  const isMoved = above > 0;
  useLayoutEffect(() => (isMoved ? () => list.current?.scrollTo(0, 0) : undefined), [isMoved]);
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
        <Scroller label="Calls, innermost first" boxRef={list} onScroll={onScroll}>
          {frames.map((frame) => (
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
          {/* The frames not drawn keep their room, so that End and the scrollbar reach the root. */}
          <div style={{ height: em(((depth - frames.length) * height) / rows) }} />
        </Scroller>
      </div>
    </section>
  );
}
