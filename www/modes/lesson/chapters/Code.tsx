import type { JSX } from "preact";
import { dfsLines, type Line, submission } from "../../../core/code/listing.ts";
import { explore, solve } from "../../../core/functions.ts";
import type { Mistake } from "../../../core/types.ts";
import { wasm } from "../../../core/wasm.ts";
import type { ChapterProps } from "../Chapter.tsx";
import { Listing } from "../Listing.tsx";
import { useQuestions } from "../use-questions.tsx";
import { STAGES } from "./code-stages.ts";

const PLAIN = { cache: false, mistake: null };

export function Code({ session, piles, language }: ChapterProps): JSX.Element {
  const { solved, task } = useQuestions(
    STAGES.map(({ prompt, options, right }) => ({
      prompt,
      answers: options.map(([label, why, mistake], place) => ({
        label,
        isRight: place === right,
        why: () => why + consequence(piles, mistake),
      })),
    })),
  );
  const lines = dfsLines(language, PLAIN).map(({ text }, number, all) => {
    const stage = stageOf(all.slice(number));
    return { text: stage < solved ? text : text.replace(/\S.*/, "…"), isNew: stage === solved - 1 };
  });
  return (
    <>
      <div class="prose">
        <p>
          The last chapter's three rules make one function. <code>dfs(alice, i, M)</code> takes a
          state, with <code>alice</code> true on her turn, and returns Alice's stones from there on.
          There are <code>n</code> piles, and the answer is <code>dfs(true, 0, 1)</code>.
        </p>
        <p>
          For each move it needs two numbers: <code>total</code>, the stones that the move takes,
          and <code>rest</code>, what the call after it returns. It keeps the mover's choice in{" "}
          <code>best</code>.
        </p>
        <p>Each call is one card of the tree. Every move raises i, so the recursion always ends.</p>
      </div>
      <div class="figure">
        <Listing
          session={session}
          title="Brute force"
          lines={lines}
          submission={solved === STAGES.length ? submission(language, PLAIN) : undefined}
        />
      </div>
      {task}
    </>
  );
}

/** The stage that adds the first of `lines`, or −1. An `if` or an `else` comes with its branch. */
function stageOf(lines: Line[]): number {
  const isLoopEnd = lines[0]?.text.endsWith(" }") && lines[0].tags.length === 0;
  const tags = isLoopEnd ? ["loop"] : lines.find(({ tags }) => tags.length > 0)?.tags;
  return STAGES.findIndex((stage) => stage.tags.some((tag) => tags?.includes(tag)));
}

/** What the wrong code really does on these piles. */
function consequence(piles: readonly number[], mistake: Mistake | undefined): string {
  if (!mistake || piles.length > wasm().mostPilesWithMistake()) return "";
  const run = explore(piles, { mistake });
  run.free();
  const [wrong, right] = [run.totals.value, solve(piles).alice];
  if (wrong === null) return " On these piles that code reads past the end.";
  if (wrong === right) return ` On these piles that code still answers ${right}, by luck.`;
  return ` On these piles that code answers ${wrong}, not ${right}.`;
}
