import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { cacheLines, submission } from "../../../core/code/listing.ts";
import { samePiles } from "../../../state/loaded-run.ts";
import { DEFAULTS } from "../../../state/settings.ts";
import { counted } from "../../../view/ui/counted.ts";
import { EIGHT_PILES } from "../../../view/ui/examples.ts";
import { type ChapterProps, Offer } from "../Chapter.tsx";
import { costsOf } from "../costs.ts";
import { Listing } from "../Listing.tsx";
import { useChoices } from "../progress.ts";
import { Task } from "../Task.tsx";
import { TreeFigure } from "../TreeFigure.tsx";

/** Taking 2 piles and then 1 ends where 1 and then 2 did: the repeat nearest to the root. */
const [FIRST, REPEAT] = ["1.2", "2.1"];

export function Cache({ session, piles: own, language, restart }: ChapterProps): JSX.Element {
  // The first example repeats too little to show the gain.
  const isChosen = !samePiles(own, DEFAULTS.piles);
  const piles = isChosen ? own : EIGHT_PILES;
  const { memo, bruteForce, states } = useMemo(() => costsOf(piles.length), []);
  const hasRepeat = memo !== bruteForce;
  const [[added], choose] = useChoices();
  const cache = added === 1;
  const variant = { cache: true, mistake: null };
  return (
    <>
      <div class="prose">
        <p>
          Different moves can lead to the same state, and brute force solves it again each time,
          with all that lies below it. So it is exponential: each extra pile about doubles its
          calls. On {isChosen ? "these piles" : `a longer row, ${piles.join(", ")},`} it makes{" "}
          <b>{bruteForce}</b> calls to solve {counted(states, "state")}.
        </p>
        <p>
          But a call's value depends only on its state, not on the way there. So{" "}
          <b class="cached">cache</b> it. After the base case, look up <code>(alice, i, M)</code>.
          Before returning, store <code>best</code> under that key. This is <b>memoization</b>.
        </p>
        {!hasRepeat && (
          <Offer restart={restart} piles={EIGHT_PILES}>
            With so few piles, no state that needs solving comes twice.
          </Offer>
        )}
      </div>
      <div class="figure">
        <TreeFigure
          settings={{
            piles,
            algorithm: cache ? "memo" : "brute-force",
            step: hasRepeat ? `return:${REPEAT}` : "end",
            highlight: hasRepeat ? [FIRST] : [],
            panels: "tree narration controls",
          }}
          whenNarrow={{ depth: 2, panels: "tree narration" }}
        />
        <Listing
          session={session}
          title="The cache's lines"
          lines={cacheLines(language)}
          submission={submission(language, variant)}
        />
      </div>
      <Task
        prompt={`${hasRepeat ? "Taking 2 piles and then 1 leads to the same state as 1 and then 2. The figure shows that repeat. " : ""}Add the cache, and see what changes.`}
        actions={[
          {
            label: cache ? "Remove the cache" : "Add the cache",
            run: () => choose(cache ? [] : [1]),
          },
        ]}
        feedback={
          cache &&
          (hasRepeat
            ? `The repeat is now a hit, which returns at once. The whole run takes ${memo} calls, not ${bruteForce}, for the same answer.`
            : `Nothing does: with no repeat, the run still takes ${memo} calls.`)
        }
        isDone={cache}
      />
    </>
  );
}
