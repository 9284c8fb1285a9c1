// The Lesson mode: one chapter at a time, on the user's own piles.

import type { ComponentType, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { quoted } from "../../core/arguments.ts";
import { StoneGameError } from "../../core/errors.ts";
import type { Writes } from "../../state/settings.ts";
import { classes } from "../../view/ui/classes.ts";
import { Live } from "../../view/ui/Live.tsx";
import { watchPointer } from "../../view/ui/pointer.ts";
import type { ModeProps } from "../mode.ts";
import type { ChapterProps } from "./Chapter.tsx";
import { Bug } from "./chapters/Bug.tsx";
import { Cache } from "./chapters/Cache.tsx";
import { Code } from "./chapters/Code.tsx";
import { Cost } from "./chapters/Cost.tsx";
import { Greedy } from "./chapters/Greedy.tsx";
import { Minimax } from "./chapters/Minimax.tsx";
import { Rules } from "./chapters/Rules.tsx";
import { formOf, Suffix } from "./chapters/Suffix.tsx";
import { Tree } from "./chapters/Tree.tsx";
import { ProgressContext } from "./progress.ts";

type Entry = readonly [name: string, title: string, View: ComponentType<ChapterProps>];

/** Links depend on the names. */
const CHAPTERS: readonly [Entry, ...Entry[]] = [
  ["rules", "The rules", Rules],
  ["greedy", "Greedy fails", Greedy],
  ["tree", "Every choice, as a tree", Tree],
  ["minimax", "One number is enough", Minimax],
  ["code", "The code, line by line", Code],
  ["bug", "The classic bug", Bug],
  ["cache", "Add the cache", Cache],
  ["cost", "The cost", Cost],
  ["suffix", "The published form", Suffix],
];

const NAMES = CHAPTERS.map(([name]) => name);

/** From this width on the figure stands beside the prose. */
const BESIDE_FROM = 900;

export function Lesson({ session, width, isPage }: ModeProps): JSX.Element {
  const { chapter, piles, language } = session.settings;
  const index = Math.max(0, NAMES.indexOf(chapter));
  const [name, title, View] = CHAPTERS[index] ?? CHAPTERS[0];
  const next = CHAPTERS[index + 1];
  // What is tried in Share's preview must not count as the learner's progress on the page.
  const place = `${isPage}:${name}:${piles}`;
  const onward: Writes = next
    ? { chapter: next[0] }
    : { mode: "explore", solution: formOf(session.settings), mistake: null, step: 0 };

  useEffect(watchPointer, []);
  useEffect(() => {
    if (chapter === "" || NAMES.includes(chapter)) return;
    const message = `There is no chapter ${quoted(chapter)}. Use one of: ${NAMES.join(", ")}.`;
    session.report("chapter", new StoneGameError("option", message));
    return () => session.report("chapter", null);
  }, [chapter]);

  // These choices replace the button that makes them, so reading resumes at the heading.
  const heading = useRef<HTMLHeadingElement>(null);
  const chooseAndRestart: ChapterProps["restart"] = (writes) => {
    session.choose(writes);
    heading.current?.focus();
  };

  return (
    <div class={classes("lesson", { wide: width >= BESIDE_FROM, hosted: !isPage })}>
      <header>
        <h2 ref={heading} tabIndex={-1} aria-live="polite">
          <Live>
            {index + 1}. {title}
          </Live>
        </h2>
        <fieldset class="segments" aria-label="Chapters">
          {CHAPTERS.map(([name, title], at) => (
            <button
              key={name}
              type="button"
              title={title}
              aria-label={`${at + 1}. ${title}`}
              aria-pressed={at === index}
              onClick={() => session.choose({ chapter: name })}
            >
              {at + 1}
            </button>
          ))}
        </fieldset>
      </header>
      <div class="chapter" key={place}>
        <ProgressContext.Provider value={place}>
          <View session={session} piles={piles} language={language} restart={chooseAndRestart} />
        </ProgressContext.Provider>
        {/* Only the page has tabs that lead back from Explore. */}
        {(next || isPage) && (
          <footer data-single-tap>
            <button type="button" onClick={() => chooseAndRestart(onward)}>
              {next ? `Next: ${next[1]}` : "Explore the whole search"}
            </button>
          </footer>
        )}
      </div>
    </div>
  );
}
