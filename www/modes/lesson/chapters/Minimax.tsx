import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Appraisal, Move } from "../../../core/wasm.ts";
import { wasm } from "../../../core/wasm.ts";
import { counted } from "../../../view/ui/counted.ts";
import { worthAsSum } from "../../../view/ui/worth.ts";
import { type ChapterProps, named, Offer } from "../Chapter.tsx";
import { stillTree, TreeFigure } from "../TreeFigure.tsx";
import { type Question, useQuestions } from "../use-questions.tsx";

export function Minimax({ piles, restart }: ChapterProps): JSX.Element {
  const [root, reply] = useMemo(
    () => [wasm().appraise(piles, ""), wasm().appraise(piles, "1")] as const,
    [],
  );
  const calls = reply.moves.length > 0 ? [reply, root] : [root];
  const { asked, solved, task } = useQuestions(calls.map(question));
  // The level of the first values shown, which rises to the root as the answers come.
  const values = calls.length - solved;
  return (
    <>
      <div class="prose">
        <p>
          Every stone goes to one of the two, so Bob gets the most by leaving Alice the least. One
          score is enough: <code>dfs(alice, i, M)</code> returns <b class="alice">Alice's stones</b>{" "}
          from that state on, <em>whoever</em> moves.
        </p>
        <ul>
          <li>With no piles left, it returns 0.</li>
          <li>
            <b class="alice">▲ Alice</b> adds the stones that she takes to the value below, and
            keeps the <b>maximum</b>.
          </li>
          <li>
            <b class="bob">▼ Bob</b> adds nothing, since his stones are not hers, and keeps the{" "}
            <b>minimum</b>.
          </li>
        </ul>
        <p>
          This is <b>minimax</b>. It is right at the leaves. And if the values below a card are
          right, so is its own, since every move is tried. So it is right all the way up to the
          root.
        </p>
        {reply.moves.length < 2 && (
          <Offer restart={restart}>These piles leave Bob no choice.</Offer>
        )}
      </div>
      <div class="figure">
        <TreeFigure settings={{ ...stillTree(piles, calls[asked] === reply ? "1" : ""), values }} />
      </div>
      {task}
    </>
  );
}

/** The wrong answers are what the other move, or the other player's rule, would give. */
function question(call: Appraisal): Question {
  const isAlice = call.player === "alice";
  const rest = ({ next }: Move): number => next.alice;
  const sum = (move: Move): number => move.stones + rest(move);
  const terms = call.moves.map(worthAsSum);
  const why = (value: number): string => {
    if (value === call.alice) {
      const meaning = isAlice ? "That is the answer." : "Those are Alice's stones, not Bob's.";
      return `${isAlice ? "max" : "min"}(${terms.join(", ")}) = ${value}. ${meaning}`;
    }
    if (call.moves.some((move) => move.worth === value)) {
      return isAlice ? "Another move gives Alice more." : "Another move leaves Alice less.";
    }
    return isAlice ? "Add the stones that Alice takes." : "Do not add the stones that Bob takes.";
  };
  const taken = call.moves.map(({ stones }) => stones).join(" or ");
  const [moves, lead] = call.moves.length > 1 ? ["moves take", "lead"] : ["move takes", "leads"];
  const values = new Set(call.moves.flatMap((move) => [rest(move), sum(move)]));
  return {
    prompt: `What does the marked call, dfs${named(call)}, return? Its ${moves} ${counted(taken, "stone")}, and ${lead} to ${call.moves.map(rest).join(" or ")}.`,
    answers: [...values]
      .sort((a, b) => a - b)
      .map((value) => ({ label: value, isRight: value === call.alice, why: () => why(value) })),
  };
}
