import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Player } from "../../../core/types.ts";
import { wasm } from "../../../core/wasm.ts";
import { MARK, NAME } from "../../../view/ui/players.ts";
import type { ChapterProps } from "../Chapter.tsx";
import { costsOf } from "../costs.ts";
import { Table } from "../Table.tsx";
import { useQuestions } from "../use-questions.tsx";

const ROWS = [
  ["states", "Hash map entries"],
  ["bound", "Array cells, 2n²"],
  ["memo", "Calls, cached"],
  ["bruteForce", "Calls, brute force"],
] as const;

/** With more piles than this, the cells are too small for lines between them. */
const MOST_RULED = 40;

export function Cost({ piles }: ChapterProps): JSX.Element {
  const n = piles.length;
  // The user's own column must not answer the question.
  const [fewer, more] = n === 100 ? [40, 80] : [50, 100];
  const [own, half, full] = useMemo(() => [costsOf(n), costsOf(fewer), costsOf(more)] as const, []);
  const [alice, bob] = useMemo(
    () => [wasm().stateRuns(n, true), wasm().stateRuns(n, false)] as const,
    [],
  );
  const { solved, task } = useQuestions([
    {
      prompt: `Double the piles, from ${fewer} to ${more}. About how many times as many calls does the cached search make?`,
      answers: [
        {
          label: "2 times",
          why: () => "That is how one state's loop grows. There are more states, too.",
        },
        {
          label: "4 times",
          why: () => "That is how the states grow. Each has a longer loop, too.",
        },
        {
          label: "8 times",
          isRight: true,
          why: () =>
            `About 4 times the states, with twice the moves each: from ${half.memo} calls to ${full.memo}.`,
        },
      ],
    },
  ]);
  return (
    <>
      <div class="prose">
        <p>
          With the cache, each state runs its loop once. There are 2 players, n values of i and at
          most n of M: at most <b>2n² states</b>. A loop tries at most n moves. So the search takes{" "}
          <b>O(n³)</b> time and <b>O(n²)</b> memory.
        </p>
        <p>
          A <b>hash map</b> holds only the states that come up, here {own.states}, but hashes a key
          at each look-up.
        </p>
        <p>
          A <b>3-D array</b>, <code>cache[alice][i][M]</code>, has a cell for every state, here{" "}
          {own.bound}, and a look-up is only indexing. It is usually faster. Mark its empty cells
          with −1, because a value of 0 is real when Bob takes all that is left, and mind that M
          counts from 1.
        </p>
      </div>
      <div class="figure">
        <div class="panel costs">
          <h3>The array: i from 0 across, M from 1 down, filled where a state comes up</h3>
          <div class="planes">
            <Plane player="alice" n={n} runs={alice} />
            <Plane player="bob" n={n} runs={bob} />
          </div>
          <Table
            label="Costs"
            head={["Piles", `Your ${n}`, fewer, more]}
            rows={ROWS.map(([key, name]) => [name, own[key], half[key], solved ? full[key] : "?"])}
          />
        </div>
      </div>
      {task}
    </>
  );
}

/** One player's half of the array. */
function Plane({ player, n, runs }: { player: Player; n: number; runs: Uint32Array }): JSX.Element {
  let [filled, rules] = ["", ""];
  for (let at = 0; at < runs.length; at += 3) {
    const [m, i, length] = runs.subarray(at);
    filled += `M${i} ${m}h${length}v1h-${length}z`;
  }
  for (let line = 1; line < n && n <= MOST_RULED; line++)
    rules += `M${line} 1v${n}M0 ${line + 1}h${n}`;
  return (
    <div>
      <b class={player}>
        {MARK[player]} {NAME[player]}
      </b>
      <svg viewBox={`0 1 ${n} ${n}`} role="img" aria-label={`${NAME[player]}'s states`}>
        <path class="filled" d={filled} />
        <path d={rules} />
      </svg>
    </div>
  );
}
