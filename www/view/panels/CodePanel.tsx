import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { dfsLines, type Line, submission, type Variant } from "../../core/code/listing.ts";
import type { Settings } from "../../state/settings.ts";
import { CodeText } from "../ui/CodeText.tsx";
import { CopyButton } from "../ui/CopyButton.tsx";
import { classes } from "../ui/classes.ts";
import { LanguageSelect } from "../ui/LanguageSelect.tsx";
import { Scroller } from "../ui/Scroller.tsx";
import type { View } from "./view.ts";

export function listingOf(settings: Settings): Line[] {
  return dfsLines(settings.language, variantOf(settings));
}

function variantOf({ algorithm, mistake }: Settings): Variant {
  return { cache: algorithm === "memo", mistake };
}

export function CodePanel({ view: { session, status } }: { view: View }): JSX.Element {
  const { settings } = session;
  const { language } = settings;
  const lines = useMemo(
    () =>
      listingOf(settings).map((line) => ({
        ...line,
        code: <CodeText text={line.text} language={language} />,
      })),
    [language, settings.algorithm, settings.mistake],
  );
  const header = useMemo(
    () => (
      <header>
        <b>Code</b>
        <LanguageSelect session={session} />
        <CopyButton
          title="Copy a complete LeetCode submission"
          text={() => submission(language, variantOf(settings))}
        />
      </header>
    ),
    [lines],
  );
  const current = lines.findIndex(({ tags }) => tags.includes(status.line));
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
              class={classes({ changed, cached: number === current && status.line === "hit" })}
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
