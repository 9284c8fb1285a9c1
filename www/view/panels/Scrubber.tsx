import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Run } from "../../state/run.ts";
import { isQuiz } from "../../state/settings.ts";
import { Exact } from "../ui/Exact.tsx";
import type { View } from "./view.ts";

/** The slider's own numbers are only notches. Steps stay bigints. */
const MOST_NOTCHES = 10_000n;
const MOST_TICKS = 20n;

export function Scrubber({
  view: { session, run, step, status, go },
}: {
  view: View<Run>;
}): JSX.Element {
  const { first, last, settings } = session.state;
  const length = last - first || 1n;
  const notches = length < MOST_NOTCHES ? length : MOST_NOTCHES;
  const notchOf = (index: bigint): number =>
    Number(((index - first) * notches + length / 2n) / length);
  const percent = (index: bigint): string => `${(100 * notchOf(index)) / Number(notches)}%`;
  const hits = useMemo(() => {
    const count = run.totals.hits > MOST_TICKS ? 0 : Number(run.totals.hits);
    return Array.from({ length: count }, (_, earlier) => run.resolve(`hit:${earlier + 1}`));
  }, [run]);
  // A finger moves the slider as it lands, though it may go on to scroll the page.
  const beforePress = useRef(step.index);
  const isTelling = isQuiz(settings) || settings.hide.includes("repeats");
  const ticks = isTelling ? [] : hits.filter((hit) => session.reaches(hit));

  return (
    <div class="track" title={ticks.length > 0 ? "Each tick is a cache hit" : undefined}>
      <div class="rail">
        <b style={{ width: percent(step.index) }} />
        {ticks.map((hit) => (
          <i key={hit} style={{ left: percent(hit) }} />
        ))}
      </div>
      <input
        type="range"
        aria-label="Position in the run"
        aria-valuetext={`Step ${status.index.short} of ${status.last.short}`}
        max={Number(notches)}
        value={notchOf(step.index)}
        onPointerDown={() => {
          beforePress.current = step.index;
        }}
        onPointerCancel={() => go(beforePress.current)}
        onInput={(event) => go(first + (BigInt(event.currentTarget.value) * length) / notches)}
      />
    </div>
  );
}

/** Shows the exact step, and goes to another. */
export function StepField({ view: { step, status, go } }: { view: View<Run> }): JSX.Element {
  const [typed, setTyped] = useState<string | null>(null);
  const submit = (): void => {
    // Exact figures are shown with commas, so they may be pasted with them.
    if (typed?.trim()) go(typed.replace(/[,\s\u200b]/g, ""));
    setTyped(null);
  };
  return (
    <div class="step-number">
      Step
      <input
        aria-label="Step number"
        inputMode="numeric"
        autocomplete="off"
        style={{ width: `${Math.min(status.last.exact.length, 9) + 2.5}ch` }}
        value={typed ?? String(step.index)}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key !== "Enter") return;
          // With no new number it still brings a dragged view back.
          if (!typed) go(step.index);
          submit();
        }}
        onBlur={submit}
      />
      <span>
        of <Exact count={status.last} />
      </span>
    </div>
  );
}
