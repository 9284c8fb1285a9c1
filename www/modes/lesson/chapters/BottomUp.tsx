import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Appraisal, wasm } from "../../../core/wasm.ts";
import { WithCode } from "../../../view/ui/WithCode.tsx";
import { type ChapterProps, Offer } from "../Chapter.tsx";
import { PublishedListing } from "../Listing.tsx";
import { TreeFigure } from "../TreeFigure.tsx";
import { useQuestions } from "../use-questions.tsx";

/** `max(26 − 16, 26 − 17) = 10`. */
export function equation({ suffix, mover, moves }: Appraisal): string {
  return `max(${moves.map(({ next }) => `${suffix} − ${next.mover}`).join(", ")}) = ${mover}`;
}

export function BottomUp({ session, piles, restart }: ChapterProps): JSX.Element {
  const root = useMemo(() => wasm().appraise(piles, ""), []);
  const { suffix, mover } = root;
  const takesAll = piles.length <= 2;
  const reads = root.moves.map(({ next }) => next);
  const cells = reads.map(({ i, m, mover }) => `\`dp[${i}][${m}]\` = ${mover}`).join(" and ");
  const prompt = `Step through the table. In its top row, \`suffix[0]\` is ${suffix}, and the first cell ${takesAll ? "takes all" : `reads ${cells}`}. What is \`dp[0][1]\`?`;
  const why = (value: number): string => {
    if (value === mover)
      return `dp[0][1] = ${takesAll ? suffix : equation(root)}. The figure now traces the best line.`;
    return reads.some((next) => next.mover === value)
      ? "That is the opponent's share."
      : "Another move leaves the mover more.";
  };
  const values = new Set(reads.flatMap((next) => [next.mover, suffix - next.mover]));
  const { solved, task } = useQuestions(
    [
      {
        prompt: <WithCode text={prompt} />,
        answers: [...values]
          .sort((a, b) => a - b)
          .map((value) => ({ label: value, isRight: value === mover, why: () => why(value) })),
      },
    ],
    "table",
  );
  return (
    <>
      <div class="prose">
        <p>
          <code>dfs(i, M)</code> only calls states with a larger i. So keep its values in a table,{" "}
          <code>dp[i][M]</code>, and fill that from the last pile back. Whatever a cell needs is
          then already there, and no recursion is left.
        </p>
        <p>
          A mover who can take all gets <code>suffix[i]</code>. Each other cell is the largest, over
          its moves X, of
        </p>
        <code class="formula">suffix[i] − dp[i + X][max(M, X)]</code>
        <p>
          This also fills cells that no game reaches, but it is still O(n³) time and O(n²) memory. A
          cell is filled before it is read, so the zeros that it starts with mean nothing.
        </p>
        {takesAll && <Offer restart={restart}>Here every mover can take all.</Offer>}
      </div>
      <div class="figure">
        <TreeFigure
          settings={{
            piles,
            solution: "table",
            step: solved ? "end" : 0,
            panels: "tree legend narration controls",
          }}
        />
        <PublishedListing session={session} form="table" />
      </div>
      {task}
    </>
  );
}
