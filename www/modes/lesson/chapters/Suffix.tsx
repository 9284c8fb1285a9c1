import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { wasm } from "../../../core/wasm.ts";
import type { Settings } from "../../../state/settings.ts";
import { Segments } from "../../../view/ui/Segments.tsx";
import { type ChapterProps, named, Offer } from "../Chapter.tsx";
import { PublishedListing } from "../Listing.tsx";
import { stillTree, TreeFigure } from "../TreeFigure.tsx";
import { useQuestions } from "../use-questions.tsx";
import { BottomUp, equation } from "./BottomUp.tsx";

const FORMS = { suffix: "Recursion", table: "Bottom-up table" };

/** The chapter has a part for each published form, and `solution` says which shows. */
export function formOf({ solution }: Settings): keyof typeof FORMS {
  return solution === "table" ? "table" : "suffix";
}

export function Suffix(props: ChapterProps): JSX.Element {
  const form = formOf(props.session.settings);
  return (
    <>
      <Segments
        label="Form"
        choices={FORMS}
        value={form}
        onChange={(solution) => props.session.choose({ solution, mistake: null })}
      />
      {form === "suffix" ? <Recursion {...props} /> : <BottomUp {...props} />}
    </>
  );
}

function Recursion({ session, piles, restart }: ChapterProps): JSX.Element {
  // The question is about Bob's first reply, unless Alice takes all and so calls nothing.
  const path = piles.length > 2 ? "1" : "";
  const [root, asked] = useMemo(
    () => [wasm().appraise(piles, ""), wasm().appraise(piles, path)] as const,
    [],
  );
  const { i, m, suffix, alice, mover } = asked;
  const why = (value: number): string => {
    if (path === "") {
      return value === mover
        ? "Alice takes all. Now try the table."
        : "That is Bob's share, and Alice moves.";
    }
    if (value === mover) {
      return `Bob gets ${suffix} − ${alice} = ${mover}. So dfs(0, 1) = ${equation(root)}, as before. Now try the table.`;
    }
    return value === alice
      ? "That is Alice's share, and Bob moves."
      : "That is both shares together.";
  };
  const { solved, task } = useQuestions([
    {
      prompt: `The minimax tree has ${alice} at ${named(asked)}, and suffix[${i}] is ${suffix}. What is dfs(${i}, ${m}) in this form?`,
      answers: [...new Set([suffix - mover, mover, suffix])].map((value) => ({
        label: value,
        isRight: value === mover,
        why: () => why(value),
      })),
    },
  ]);
  return (
    <>
      <div class="prose">
        <p>
          Most published solutions let a value belong to <b>whoever moves</b>. Both players have the
          same moves and the same aim, so the turn drops out: <code>dfs(i, M)</code>.
        </p>
        <p>
          Let <code>suffix[i]</code> be all the stones from pile i on. After a move X, the opponent
          is the mover, and gets <code>dfs(i + X, max(M, X))</code>. Every other stone is yours. So
          keep the largest
        </p>
        <code class="formula">suffix[i] − dfs(i + X, max(M, X))</code>
        <p>
          On Alice's cards that is the minimax value. On Bob's it is <code>suffix[i]</code> minus
          that, so his minimum has become a maximum. A mover who can take all does so at once.
        </p>
        {session.settings.language !== "python" && (
          <p>
            The mover always gets at least one stone, so this array can mark an empty cell with 0,
            and needs no −1.
          </p>
        )}
        {piles.length < 4 && <Offer restart={restart}>So few piles leave little to see.</Offer>}
      </div>
      <div class="figure">
        <TreeFigure
          settings={{
            ...stillTree(piles, path),
            solution: "suffix",
            values: solved ? 0 : 2,
          }}
        />
        <PublishedListing session={session} form="suffix" />
      </div>
      {task}
    </>
  );
}
