import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { dfsLines, type LineTag } from "../../../core/code/listing.ts";
import { solve } from "../../../core/functions.ts";
import { wasm } from "../../../core/wasm.ts";
import { type ChapterProps, Offer } from "../Chapter.tsx";
import { Listing } from "../Listing.tsx";
import { stillTree, TreeFigure } from "../TreeFigure.tsx";
import { useQuestions } from "../use-questions.tsx";

const MISTAKE = "forgot-total";

/** The lines that look as if they could make a 0, and why they are sound. */
const SOUND: Partial<Record<LineTag, string>> = {
  base: "With no piles left, 0 is right.",
  total: "The total is summed correctly. But where is it used?",
  min: "Bob is right to add nothing: his stones are not Alice's.",
};

export function Bug({ session, piles: all, language, restart }: ChapterProps): JSX.Element {
  const piles = all.slice(0, wasm().mostPilesWithMistake());
  const tree = stillTree(piles);
  const answer = useMemo(() => solve(piles).alice, []);
  const mended = dfsLines(language, { cache: false, mistake: null });
  const wrong = dfsLines(language, { cache: false, mistake: MISTAKE });
  const answers = wrong.flatMap(({ text, tags, changed }, number) => {
    const why = changed
      ? `It must be “${mended[number]?.text.trim()}”. That is the only place where stones enter a value. Without it, each call picks among zeros. Now the root returns ${answer}.`
      : tags.map((tag) => SOUND[tag]).find(Boolean);
    return why ? { label: <code>{text.trim()}</code>, isRight: changed, why: () => why } : [];
  });
  const { solved, task } = useQuestions([{ prompt: "Which of its lines is wrong?", answers }]);
  return (
    <>
      <div class="prose">
        {solved ? (
          <p key="mended">
            Here is the code, mended. It answers <b>{answer}</b>. With the mistake it answered 0, as
            it would for any piles.
          </p>
        ) : (
          <p>
            Here is the same code with one mistake. It answers <b>0</b>, not {answer}, and it would
            answer 0 for any piles.
          </p>
        )}
        <p>
          To debug a recursion, start at the leaves and find the lowest call that is wrong. With
          this mistake, even a call where Alice can take the last pile returns 0.
        </p>
        {tree.depth && (
          <Offer restart={restart}>
            The figure has no room for the leaves of this tree.
            {piles.length < all.length &&
              ` Wrong code runs on only the first ${piles.length} piles.`}
          </Offer>
        )}
      </div>
      <div class="figure">
        <Listing
          session={session}
          title={solved ? "The mended code" : "The code with the mistake"}
          lines={
            solved ? mended.map((line, at) => ({ ...line, isNew: wrong[at]?.changed })) : wrong
          }
        />
        <TreeFigure settings={{ ...tree, values: "all", mistake: solved ? null : MISTAKE }} />
      </div>
      {task}
    </>
  );
}
