// The pieces that verdicts share.

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { counted } from "../../../view/ui/counted.ts";
import { MARK, NAME } from "../../../view/ui/players.ts";
import { WithCode } from "../../../view/ui/WithCode.tsx";
import type { Solver } from "../game.ts";
import type { Trial } from "../judge/trial.ts";
import type { CodeError } from "../sandbox/protocol.ts";
import { useTab } from "./context.ts";
import { outcomeText } from "./wording.ts";

export function Piles({ piles }: { piles: number[] }): JSX.Element {
  return <code>[{piles.join(", ")}]</code>;
}

export function Hint({ text }: { text: string | undefined }): JSX.Element | null {
  return text ? (
    <p>
      <WithCode text={text} />
    </p>
  ) : null;
}

export function ErrorLine({ error }: { error: CodeError }): JSX.Element {
  const { name, message, line } = error;
  const { editor, isStale } = useTab();
  useLayoutEffect(() => {
    editor.mark("error", isStale ? undefined : line);
  }, [error, isStale]);
  return (
    <p class="check-row">
      <code>{message ? `${name}: ${message}` : name}</code>{" "}
      {line && (
        <button type="button" onClick={() => editor.goTo(line)}>
          Go to line {line}
        </button>
      )}
    </p>
  );
}

export function Comparison(props: { label: string; trial: Trial }): JSX.Element {
  const { piles, outcome, expected } = props.trial;
  const facts = {
    input: [props.label, <Piles key="piles" piles={piles} />],
    got: ["Your code", outcomeText(outcome)],
    expected: ["Right answer", expected],
  };
  return (
    <dl class="check-facts">
      {Object.entries(facts).map(([name, [label, value]]) => (
        <div key={name}>
          <dt>{label}</dt>
          <dd data-fact={name}>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function BestLine({ piles }: { piles: number[] }): JSX.Element {
  const { moves } = useTab().solver.solve(piles);
  const left = [...piles];
  return (
    <div class="check-row">
      <span class="check-note">Best line</span>
      <ol class="check-line">
        {moves.map((x, turn) => {
          const player = turn % 2 ? "bob" : "alice";
          return (
            <li key={turn} class={player}>
              <span aria-hidden="true">{MARK[player]}</span> {NAME[player]} takes{" "}
              {counted(x, "pile")}: {left.splice(0, x).join(" + ")}
            </li>
          );
        })}
      </ol>
    </div>
  );
}

const LISTINGS = {
  python: "python",
  javascript: "javascript",
  typescript: "javascript",
  other: "cpp",
} as const;

/** Writes links to the page's other tabs. */
export function useLink(piles: number[]): Solver["link"] {
  const { solver, language } = useTab();
  const listing = LISTINGS[language];
  return (settings) => solver.link({ piles, language: listing, ...settings });
}

export function OpenLinks({ piles }: { piles: number[] }): JSX.Element {
  const link = useLink(piles);
  return (
    <p class="check-row">
      <span class="check-note">A right solution, on this input</span>
      <a class="button" href={link({ mode: "explore" })}>
        Open in Explore
      </a>
      <a class="button" href={link({ mode: "play" })}>
        Open in Play
      </a>
    </p>
  );
}

export function Output({ label, text }: { label: string; text: string }): JSX.Element | null {
  if (!text) return null;
  return (
    <figure class="check-output">
      <figcaption class="check-note">{label}</figcaption>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it */}
      <pre class="scroller" tabIndex={0}>
        {text}
      </pre>
    </figure>
  );
}
