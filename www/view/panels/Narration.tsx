import type { JSX } from "preact";
import { CodeText } from "../ui/CodeText.tsx";
import { classes } from "../ui/classes.ts";
import { splitAtFormulas } from "../ui/formulas.ts";
import { Live } from "../ui/Live.tsx";
import { listingOf, placesIn } from "./CodePanel.tsx";
import { isOutsideRoot, OUTSIDE_ROOT } from "./outside-root.ts";
import type { View } from "./view.ts";

interface Props {
  view: View;
  showsHint: boolean;
  /** Elsewhere the keys work only once the figure has the focus, so the hint leaves them out. */
  isPage?: boolean;
  /** Where there is no room for the code panel, its current line goes here. */
  showsLine: boolean;
}

export function Narration({ view, showsHint, isPage, showsLine }: Props): JSX.Element {
  const { session, run, step, status } = view;
  const { settings } = session;
  const lines = showsLine ? listingOf(settings) : [];
  const line = lines[placesIn(lines, view).explained];
  const hasLongNumbers = settings.piles.some((stones) => stones >= 1e6);
  return (
    <div class={classes("narration", { "long-numbers": hasLongNumbers })}>
      {/* A screen reader could not keep up with auto-stepping, so it hears only where that stops. */}
      <p aria-live={session.auto.isPlaying ? "off" : "polite"} aria-atomic="true">
        <Live>
          {isOutsideRoot(settings, run, step) && <i>{OUTSIDE_ROOT}</i>}
          <strong class={status.lead.tone}>{status.lead.text}</strong> {unbroken(status.body)}
          {showsHint && step.index === 0n && run.totals.steps > 1n && (
            <b class="screen-only">{` Press Next ${isPage ? "or → " : ""}to start.`}</b>
          )}
        </Live>
      </p>
      {line && (
        <code translate={false}>
          {line.changed && <b class="bob">mistake: </b>}
          <CodeText text={line.text.trim()} language={settings.language} />
        </code>
      )}
    </div>
  );
}

function unbroken(sentence: string): (string | JSX.Element)[] {
  return splitAtFormulas(sentence).map(({ text, isFormula }, place) =>
    isFormula ? <span key={place}>{text}</span> : text,
  );
}
