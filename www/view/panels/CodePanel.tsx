import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { dfsLines, type Line, submission, type Variant } from "../../core/code/listing.ts";
import { differencesOf } from "../../state/loaded-run.ts";
import type { Session } from "../../state/session.ts";
import { announcedMistake, type Settings } from "../../state/settings.ts";
import { CodeText } from "../ui/CodeText.tsx";
import { CopyButton } from "../ui/CopyButton.tsx";
import { classes } from "../ui/classes.ts";
import { LanguageSelect } from "../ui/LanguageSelect.tsx";
import { revealRow, Scroller } from "../ui/Scroller.tsx";
import { useSize } from "../ui/use-size.ts";
import { SolutionSelect } from "./SolutionSelect.tsx";
import type { View } from "./view.ts";

export function listingOf(settings: Settings): Line[] {
  const lines = dfsLines(settings.language, variantOf(settings));
  return announcedMistake(settings) ? lines : lines.map((line) => ({ ...line, changed: false }));
}

/** The line that runs, and the one that the explanation is about: at a first difference, the wrong one. */
export function placesIn(
  lines: Line[],
  { run, step }: View,
): Record<"current" | "explained", number> {
  const current = lines.findIndex(({ tags }) => tags.includes(step.line));
  const wrong = lines[current]?.changed ? current : lines.findIndex(({ changed }) => changed);
  const isAboutMistake = wrong >= 0 && differencesOf(run).includes(step.index);
  return { current, explained: isAboutMistake ? wrong : current };
}

function variantOf({ solution, algorithm, mistake }: Settings): Variant {
  return { solution, cache: algorithm === "memo", mistake };
}

interface Props {
  view: View;
  /** Whether the reader may choose the solution. */
  mayChange: boolean;
}

export function CodePanel({ view, mayChange }: Props): JSX.Element {
  const { session } = view;
  const { settings } = session;
  const lines = useMemo(() => listingOf(settings), [settings]);
  const header = useMemo(
    () => <Header session={session} mayChange={mayChange} />,
    [settings, mayChange],
  );
  const texts = useMemo(
    () => lines.map(({ text }) => <CodeText text={text} language={settings.language} />),
    [lines],
  );
  const { current, explained } = placesIn(lines, view);
  const [listing, { height }] = useSize();

  useLayoutEffect(() => {
    revealRow(listing.current);
    // If only one of the two fits, the explanation's wins.
    if (explained !== current) revealRow(listing.current, ".changed");
  }, [current, explained, lines, height]);

  return (
    <section class="panel code" aria-label="Code">
      {header}
      <Scroller label="Listing" boxRef={listing}>
        <pre translate={false}>
          {lines.map(({ tags, changed }, number) => (
            <div
              key={number}
              class={classes({ changed, cached: number === current && tags.includes("hit") })}
              aria-current={number === current ? "true" : undefined}
            >
              {texts[number]}
              {changed && <b> ← mistake</b>}
            </div>
          ))}
        </pre>
      </Scroller>
    </section>
  );
}

function Header({ session, mayChange }: { session: Session; mayChange: boolean }): JSX.Element {
  const { settings } = session;
  return (
    <header>
      <b>Code</b>
      {mayChange && <SolutionSelect session={session} />}
      <LanguageSelect session={session} />
      <CopyButton
        title="Copy a complete LeetCode submission"
        text={() => submission(settings.language, variantOf(settings))}
      />
    </header>
  );
}
