import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Result } from "./Result.tsx";
import type { CheckState } from "./use-check.ts";

/** The panel beside the editor: instructions, then progress, then the result. */
export function Status({ state }: { state: CheckState }): JSX.Element {
  const panel = useRef<HTMLElement>(null);
  // On a narrow screen the panel is below the fold.
  useLayoutEffect(() => {
    if (state.phase === "idle") return;
    panel.current?.querySelector("h2, p")?.scrollIntoView({ block: "nearest" });
  }, [state.phase]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it
    <section class="check-status panel scroller" tabIndex={0} aria-label="Result" ref={panel}>
      <div aria-live="polite">
        {state.phase === "idle" && <Instructions />}
        {state.phase === "running" && <p>{state.stage}…</p>}
        {state.phase === "stopped" && <p>Stopped before a verdict.</p>}
        {state.phase === "failed" && <p class="problem">{state.message}</p>}
        {state.phase === "done" && <Result report={state.report} />}
      </div>
      {state.phase === "running" &&
        (state.share === undefined ? (
          <progress key="unknown" aria-label={state.stage} />
        ) : (
          <progress key="known" aria-label={state.stage} value={state.share} />
        ))}
    </section>
  );
}

function Instructions(): JSX.Element {
  return (
    <>
      <h2>Why is my solution wrong?</h2>
      <p>
        Paste it as you submitted it, and press Check. If it fails, you get an input that is small
        enough to follow by hand, and the likely cause when it is a classic mistake.
      </p>
      <p class="check-note">Your code runs in this browser, and is sent nowhere.</p>
    </>
  );
}
