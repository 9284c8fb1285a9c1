import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { dfsLines, type Line, submission, type Variant } from "../../core/code/listing.ts";
import type { Settings } from "../../state/settings.ts";
import { CodeText } from "../ui/CodeText.tsx";
import { CopyButton } from "../ui/CopyButton.tsx";
import { classes } from "../ui/classes.ts";
import { LanguageSelect } from "../ui/LanguageSelect.tsx";
import { Scroller } from "../ui/Scroller.tsx";
import { SolutionSelect } from "./SolutionSelect.tsx";
import type { View } from "./view.ts";

export function listingOf(settings: Settings): Line[] {
  return dfsLines(settings.language, variantOf(settings));
}

function variantOf({ solution, algorithm, mistake }: Settings): Variant {
  return { solution, cache: algorithm === "memo", mistake };
}

interface Props {
  view: View;
  /** Whether the reader may choose the solution. */
  mayChange: boolean;
}

export function CodePanel({ view: { session, step }, mayChange }: Props): JSX.Element {
  const { settings } = session;
  const { language } = settings;
  const lines = useMemo(
    () =>
      listingOf(settings).map((line) => ({
        ...line,
        code: <CodeText text={line.text} language={language} />,
      })),
    [language, settings.solution, settings.algorithm, settings.mistake],
  );
  const header = useMemo(
    () => (
      <header>
        <b>Code</b>
        {mayChange && <SolutionSelect session={session} />}
        <LanguageSelect session={session} />
        <CopyButton
          title="Copy a complete LeetCode submission"
          text={() => submission(language, variantOf(settings))}
        />
      </header>
    ),
    [lines, mayChange],
  );
  const current = lines.findIndex(({ tags }) => tags.includes(step.line));
  const listing = useRef<HTMLDivElement>(null);

  // Not `scrollIntoView`, which would scroll the host's page too.
  useLayoutEffect(() => {
    const box = listing.current;
    const line = box?.querySelector<HTMLElement>("[aria-current]");
    if (!box || !line) return;
    const least = line.offsetTop + line.offsetHeight - box.clientHeight;
    box.scrollTop = Math.min(Math.max(box.scrollTop, least), line.offsetTop);
  }, [current, lines]);

  return (
    <section class="panel code" aria-label="Code">
      {header}
      <Scroller label="Listing" boxRef={listing}>
        <pre>
          {lines.map(({ code, changed }, number) => (
            <div
              key={number}
              class={classes({ changed, cached: number === current && step.line === "hit" })}
              aria-current={number === current ? "true" : undefined}
            >
              {code}
              {changed && <b> ← mistake</b>}
            </div>
          ))}
        </pre>
      </Scroller>
    </section>
  );
}
