// The Lesson mode: one chapter at a time, on the user's own piles.

import type { ComponentType, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { CHAPTER_NAMES, type Chapter, type Writes } from "../../state/settings.ts";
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

const CHAPTERS: Record<Chapter, [title: string, View: ComponentType<ChapterProps>]> = {
  rules: ["The rules", Rules],
  greedy: ["Greedy fails", Greedy],
  tree: ["Every choice, as a tree", Tree],
  minimax: ["One number is enough", Minimax],
  code: ["The code, line by line", Code],
  bug: ["The classic bug", Bug],
  cache: ["Add the cache", Cache],
  cost: ["The cost", Cost],
  suffix: ["The published form", Suffix],
};

/** From this width on the figure stands beside the prose. */
const BESIDE_FROM = 900;

export function Lesson({ session, width, isPage }: ModeProps): JSX.Element {
  const { chapter, piles, language } = session.settings;
  const name = chapter || CHAPTER_NAMES[0];
  const index = CHAPTER_NAMES.indexOf(name);
  const [title, View] = CHAPTERS[name];
  const next = CHAPTER_NAMES[index + 1];
  // What is tried in Share's preview must not count as the learner's progress on the page.
  const place = `${isPage}:${name}:${piles}`;
  const onward: Writes = next
    ? { chapter: next }
    : { mode: "explore", solution: formOf(session.settings), mistake: null, step: 0 };

  useEffect(watchPointer, []);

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
          {CHAPTER_NAMES.map((name, at) => (
            <button
              key={name}
              type="button"
              title={CHAPTERS[name][0]}
              aria-label={`${at + 1}. ${CHAPTERS[name][0]}`}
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
              {next ? `Next: ${CHAPTERS[next][0]}` : "Explore the whole search"}
            </button>
          </footer>
        )}
      </div>
    </div>
  );
}
