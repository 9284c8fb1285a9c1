import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Appraisal } from "../../../core/wasm.ts";
import { wasm } from "../../../core/wasm.ts";
import { Segments } from "../../../view/ui/Segments.tsx";
import { type ChapterProps, named, Offer } from "../Chapter.tsx";
import { PublishedListing } from "../Listing.tsx";
import { Table } from "../Table.tsx";
import { useQuestions } from "../Task.tsx";
import { BottomUp, equation } from "./BottomUp.tsx";

const FORMS = { suffix: "Recursion", table: "Bottom-up table" };

/** The chapter has a part for each published form. */
export function Suffix(props: ChapterProps): JSX.Element {
  const [form, setForm] = useState<keyof typeof FORMS>("suffix");
  return (
    <>
      <Segments label="Form" choices={FORMS} value={form} onChange={(form) => setForm(form)} />
      {form === "suffix" ? <Recursion {...props} /> : <BottomUp {...props} />}
    </>
  );
}

function Recursion({ session, piles, restart }: ChapterProps): JSX.Element {
  const [root, reply] = useMemo(
    () => [wasm().appraise(piles, ""), wasm().appraise(piles, "1")] as const,
    [],
  );
  const { i, m, suffix, alice, mover } = reply;
  const why = (value: number): string => {
    if (value === mover) {
      return `Bob gets ${suffix} − ${alice} = ${mover}. So dfs(0, 1) = ${equation(root)}, as in the tree. Now try the table.`;
    }
    return value === alice
      ? "That is Alice's share, and Bob moves."
      : "That is both shares together.";
  };
  const { solved, task } = useQuestions([
    {
      prompt: `The tree has ${alice} at ${named(reply)}, and suffix[${i}] is ${suffix}. What is dfs(${i}, ${m}) in this form?`,
      answers: [...new Set([alice, mover, suffix])].map((value) => ({
        label: value,
        isRight: value === mover,
        why: () => why(value),
      })),
    },
  ]);
  const row = (call: Appraisal): (string | number | JSX.Element)[] => [
    <span class={call.player}>{named(call)}</span>,
    call.suffix,
    call.alice,
    call.player === "alice"
      ? call.mover
      : solved
        ? `${call.suffix} − ${call.alice} = ${call.mover}`
        : "?",
  ];
  const calls = [root, ...[root, reply].flatMap(({ moves }) => moves.map(({ next }) => next))];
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
          On Alice's cards that is the tree's number. On Bob's it is <code>suffix[i]</code> minus
          the tree's number, so his minimum has become a maximum.
        </p>
        {piles.length < 4 && <Offer restart={restart}>Here Bob can leave Alice nothing.</Offer>}
      </div>
      <div class="figure">
        <div class="panel">
          <h3>The top of the tree, in both forms</h3>
          <Table
            label="Both forms"
            head={["State", "suffix[i]", "Tree", "dfs(i, M)"]}
            rows={calls.map(row)}
          />
        </div>
        <PublishedListing session={session} form="suffix" />
      </div>
      {task}
    </>
  );
}
