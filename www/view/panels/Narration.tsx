import type { JSX } from "preact";
import { firstDifferenceOf } from "../../state/loaded-run.ts";
import { CodeText } from "../ui/CodeText.tsx";
import { Live } from "../ui/Live.tsx";
import { listingOf } from "./CodePanel.tsx";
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
  const current = lines.find(({ tags }) => tags.includes(step.line));
  // The sentence of a first difference is about the wrong line, which may have run just before.
  const isAboutMistake = showsLine && step.index === firstDifferenceOf(run) && !current?.changed;
  const line = (isAboutMistake && lines.find(({ changed }) => changed)) || current;
  return (
    <div class="narration">
      {/* A screen reader could not keep up with auto-stepping, so it hears only where that stops. */}
      <p aria-live={session.auto.isPlaying ? "off" : "polite"} aria-atomic="true">
        <Live>
          <strong class={status.lead.tone}>{status.lead.text}</strong> {unbroken(status.body)}
          {showsHint && step.index === 0n && (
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

/** Keeps `max(8, 9)`, `i = 3`, `9 − 7 = 2`, `4.1 × 10²⁹` and `dp[0][1]` on one line. */
function unbroken(text: string): (string | JSX.Element)[] {
  const parts = text.split(/((?:max|min)\(\S+, \S+\)|(?:\d+ [+−] )?\S+ [=×] \S+|dp\S+)/);
  return parts.map((part, place) => (place % 2 === 0 ? part : <span key={place}>{part}</span>));
}
