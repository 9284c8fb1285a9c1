// The pieces that verdicts share.

import type { JSX } from "preact";
import { counted } from "../../../view/ui/counted.ts";
import { MARK, NAME } from "../../../view/ui/players.ts";
import type { Solver } from "../game.ts";
import { type Diagnosis, hasRun } from "../judge/diagnose.ts";
import type { Trial } from "../judge/trial.ts";
import type { CodeError } from "../sandbox/protocol.ts";
import { useResultContext } from "./context.ts";
import { ADVICE, hintFor, outcomeText, TITLES } from "./wording.ts";

export function Piles({ piles }: { piles: number[] }): JSX.Element {
  return <code>[{piles.join(", ")}]</code>;
}

export function Hint({ outcome }: { outcome: Trial["outcome"] }): JSX.Element | null {
  const hint = hintFor(outcome);
  return hint ? <p>{hint}</p> : null;
}

export function ErrorLine({ error }: { error: CodeError }): JSX.Element {
  const { name, message, line } = error;
  const { goToLine } = useResultContext();
  return (
    <p class="check-row">
      <code>{message ? `${name}: ${message}` : name}</code>{" "}
      {line && (
        <button type="button" onClick={() => goToLine(line)}>
          Go to line {line}
        </button>
      )}
    </p>
  );
}

/** An input, both answers, and how best play reaches the right one. */
export function Comparison(props: { label: string; trial: Trial }): JSX.Element {
  const { piles, outcome, expected } = props.trial;
  return (
    <dl class="check-facts">
      <dt>{props.label}</dt>
      <dd data-fact="input">
        <Piles piles={piles} />
      </dd>
      <dt>Your code</dt>
      <dd data-fact="got">{outcomeText(outcome)}</dd>
      <dt>Right answer</dt>
      <dd data-fact="expected">{expected}</dd>
      <dt>Best line</dt>
      <dd>
        <BestLine piles={piles} />
      </dd>
    </dl>
  );
}

function BestLine({ piles }: { piles: number[] }): JSX.Element {
  const { moves } = useResultContext().solver.solve(piles);
  const left = [...piles];
  return (
    <ol class="check-line">
      {moves.map((x, turn) => {
        const player = turn % 2 ? "bob" : "alice";
        return (
          <li key={turn} class={player}>
            <span aria-hidden="true">{MARK[player]}</span> {NAME[player]} takes {counted(x, "pile")}
            : {left.splice(0, x).join(" + ")}
          </li>
        );
      })}
    </ol>
  );
}

/** Writes links to the page's other tabs, whose listings have no TypeScript. */
function useLink(piles: number[]): Solver["link"] {
  const { solver, language } = useResultContext();
  const listing = language === "python" ? "python" : "javascript";
  return (settings) => solver.link({ piles, language: listing, ...settings });
}

export function OpenLinks({ piles }: { piles: number[] }): JSX.Element {
  const link = useLink(piles);
  return (
    <p class="check-row">
      <a class="button" href={link({ mode: "explore" })}>
        Open in Explore
      </a>
      <a class="button" href={link({ mode: "play" })}>
        Open in Play
      </a>
    </p>
  );
}

export function LikelyCause(props: Diagnosis & { piles: number[] }): JSX.Element {
  const { cause, evidence, piles } = props;
  const { solver } = useResultContext();
  const link = useLink(piles);
  const seen =
    cause === "no-bounds-check"
      ? `Your code read past the end on all ${evidence} inputs on which it was seen to fail.`
      : `Your code gives the answers of this mistake on ${evidence} of ${evidence} inputs.`;
  return (
    <div class="check-cause">
      <h3>Likely cause: {TITLES[cause]}</h3>
      <p>{ADVICE[cause]}</p>
      <p class="check-note">{seen}</p>
      {hasRun(cause) && (
        <a
          class="button"
          href={link({ mistake: cause, step: String(solver.firstWrongStep(cause, piles)) })}
        >
          See the first wrong step
        </a>
      )}
    </div>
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
