import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { AnswersResult } from "./AnswersResult.tsx";
import { useTab } from "./context.ts";
import { Result } from "./Result.tsx";
import type { CheckState } from "./use-check.ts";

/** The panel beside the editor: instructions, then progress, then the result. */
export function Status({ state }: { state: CheckState }): JSX.Element {
  const panel = useRef<HTMLElement>(null);
  const { isStale } = useTab();
  const firstPhase = useRef(state.phase);
  // On a narrow screen the panel is below the fold. A mere switch of language moves nothing.
  useLayoutEffect(() => {
    if (state.phase === firstPhase.current) return;
    firstPhase.current = "idle";
    panel.current?.querySelector("h2, p")?.scrollIntoView({ block: "nearest" });
  }, [state.phase]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it
    <section class="check-status panel scroller" tabIndex={0} aria-label="Result" ref={panel}>
      <div aria-live="polite">
        {isStale && (
          <p class="check-stale">
            <b>Out of date:</b> check again
          </p>
        )}
        {state.phase === "idle" && <Instructions />}
        {state.phase === "running" && <p key={state.stage}>{state.stage}…</p>}
        {state.phase === "stopped" && <p>Stopped before a verdict.</p>}
        {state.phase === "failed" && <p class="problem">{state.message}</p>}
        {state.phase === "done" &&
          ("patterns" in state.report ? (
            <AnswersResult report={state.report} />
          ) : (
            <Result report={state.report} />
          ))}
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
  if (useTab().language === "other") {
    return (
      <>
        <h2>Why is my solution wrong?</h2>
        <p>
          Only Python, JavaScript and TypeScript run here. For any other language, its answers to
          these inputs show where it fails, and which classic mistakes would do the same.
        </p>
      </>
    );
  }
  return (
    <>
      <h2>Why is my solution wrong?</h2>
      <p>
        Paste it as you submitted it, and press Check. If it fails, you get an input that is small
        enough to follow by hand, and your own search, drawn step by step up to its first wrong
        call.
      </p>
      <p class="check-note">Your code runs in this browser, and is sent nowhere.</p>
    </>
  );
}
