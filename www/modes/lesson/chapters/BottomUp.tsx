import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Appraisal } from "../../../core/wasm.ts";
import { wasm } from "../../../core/wasm.ts";
import { classes } from "../../../view/ui/classes.ts";
import { type ChapterProps, Offer } from "../Chapter.tsx";
import { PublishedListing } from "../Listing.tsx";
import { Table } from "../Table.tsx";
import { Task } from "../Task.tsx";

/** `max(26 − 16, 26 − 17) = 10`. */
export function equation({ suffix, mover, moves }: Appraisal): string {
  return `max(${moves.map(({ next }) => `${suffix} − ${next.mover}`).join(", ")}) = ${mover}`;
}

export function BottomUp({ session, piles, restart }: ChapterProps): JSX.Element {
  const cells = useMemo(() => wasm().bottomUp(piles), []);
  const [filled, setFilled] = useState(0);
  const latest = cells[filled - 1];
  const isDone = filled === cells.length;
  const n = piles.length;
  // The table is square, and is filled a column at a time, from the right.
  const tops = cells.filter(({ m }) => m === 1).reverse();
  const side = tops.length;
  const isWhole = side === n;

  // A wide table scrolls to the work. Not `scrollIntoView`, which would scroll the page too.
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const cell = box.current?.querySelector<HTMLElement>("td:has(.latest)");
    box.current?.scrollTo(
      cell ? cell.offsetLeft - box.current.clientWidth / 3 : box.current.scrollWidth,
      0,
    );
  }, [filled]);

  const draw = (i: number, m: number): JSX.Element => {
    const place = cells.findIndex((cell) => cell.i === i && cell.m === m);
    const isRead = latest?.moves.some(({ next }) => next.i === i && next.m === m);
    return (
      <span class={classes("cell", { read: isRead, latest: latest && place === filled - 1 })}>
        {i === n ? 0 : place < filled && cells[place]?.mover}
      </span>
    );
  };
  const columns = [...tops.map(({ i }) => i), n];
  const rows = tops.map((_, row) => [`M = ${row + 1}`, ...columns.map((i) => draw(i, row + 1))]);
  const ending = isWhole
    ? `The table is full, and the answer is dp[0][1] = ${tops[0]?.mover}.`
    : "The code goes on in this way to column 0, where dp[0][1] is the answer.";
  return (
    <>
      <div class="prose">
        <p>
          <code>dfs(i, M)</code> only calls states with a larger i. So keep its values in a table,{" "}
          <code>dp[i][M]</code>, and fill that from the last pile back. Whatever a cell needs is
          then already there, and no recursion is left.
        </p>
        <p>
          Column n has no piles, so it is all 0. Each other cell is the largest, over its moves X,
          of
        </p>
        <code class="formula">suffix[i] − dp[i + X][max(M, X)]</code>
        <p>
          This also fills cells that no game reaches, but it is still O(n³) time and O(n²) memory.
        </p>
        {!isWhole && (
          <Offer restart={restart}>
            The figure has only the last {side} piles, and M up to {side}.
          </Offer>
        )}
      </div>
      <div class="figure">
        <div class="panel dp">
          <Table
            label="The table"
            boxRef={box}
            head={["i", ...columns]}
            rows={[["suffix", ...tops.map(({ suffix }) => suffix), 0], ...rows]}
          />
        </div>
        <PublishedListing session={session} form="table" />
      </div>
      <Task
        prompt="Fill the table. Each new cell reads the dashed ones."
        actions={
          isDone
            ? [{ label: "Start again", run: () => setFilled(0) }]
            : [
                { label: "Next cell", run: () => setFilled(filled + 1) },
                {
                  label: "Finish the column",
                  run: () => setFilled(filled + side - (filled % side)),
                },
              ]
        }
        feedback={
          latest && (isDone ? ending : `dp[${latest.i}][${latest.m}] = ${equation(latest)}.`)
        }
        isDone={isDone}
      />
    </>
  );
}
