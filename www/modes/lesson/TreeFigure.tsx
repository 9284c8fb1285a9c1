import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Writes } from "../../state/settings.ts";
import { COMPACT_BELOW } from "../../view/panels/use-controls.tsx";
import { useOwnSession } from "../../view/panels/use-own-session.ts";
import { classes } from "../../view/ui/classes.ts";
import { Keyboard, KeyboardContext } from "../../view/ui/keyboard.ts";
import { useSize } from "../../view/ui/use-size.ts";
import { Explorer } from "../explore/Explorer.tsx";
import { useKeptStep } from "./progress.ts";

/** Up to this many piles, the whole tree has room. */
const WHOLE_TREE_PILES = 5;

/** The settings for a tree that cannot be stepped: whole if it is small, and otherwise its top. */
export function stillTree(piles: readonly number[], marked?: string): Writes {
  const depth = piles.length > WHOLE_TREE_PILES ? 2 : null;
  // It rests at the marked call, so that the view is on it and no other card has a ring.
  const step = marked ? `call:${marked}` : 0;
  const highlight = marked === undefined ? [] : [marked];
  return {
    piles,
    depth,
    highlight,
    algorithm: "brute-force",
    panels: "tree",
    from: step,
    to: step,
  };
}

interface Props {
  settings: Writes;
  /** Other settings for a phone, where folds would hide the cards that the prose describes. */
  whenNarrow?: Writes;
}

/** The explorer, on a session of its own that follows `settings`. */
export function TreeFigure({ settings: usual, whenNarrow }: Props): JSX.Element {
  const [box, { width }] = useSize();
  const settings = { depth: null, ...usual, ...(width < COMPACT_BELOW && whenNarrow) };
  const session = useOwnSession(settings);
  // A mark is about the step that the prose describes, and would hold the view up at any other.
  useLayoutEffect(
    () =>
      session.subscribe(({ before, after, action }) => {
        const hasStepped = action?.kind === "seek" && after.current !== before.current;
        if (hasStepped && after.settings.highlight.length > 0) session.choose({ highlight: [] });
      }),
    [],
  );
  useKeptStep(session, width > 0 && settings);
  // Its keys work only with the focus inside it: elsewhere, they scroll the prose.
  const keyboard = useMemo(() => new Keyboard(), []);
  const { run, current } = session.state;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only routes keys that bubble up from controls
    <div
      class={classes("tree-figure", { shallow: usual.depth, still: usual.panels === "tree" })}
      ref={box}
      onKeyDown={(event) => keyboard.press(event) && event.stopPropagation()}
    >
      <KeyboardContext.Provider value={keyboard}>
        {run && current && width > 0 && (
          <Explorer
            session={session}
            run={run}
            step={current}
            width={width}
            height={0}
            isPage={false}
          />
        )}
      </KeyboardContext.Provider>
    </div>
  );
}
