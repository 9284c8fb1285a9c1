import type { JSX } from "preact";
import { type Strip, wasm } from "../../core/wasm.ts";
import { classes } from "../../view/ui/classes.ts";
import { MARK } from "../../view/ui/players.ts";
import { runOf } from "./measure.ts";
import { MARGIN, type Part, type Still } from "./part.ts";
import { paragraph } from "./prose.tsx";

const ROW_HEIGHT = 62;
/** The room for "995 more", at each end of a row that does not fit. */
const MORE = 40;
/** With this much room left, the position is written beside the piles rather than below. */
const LEAST_WIDTH_BESIDE = 400;

/** The position at the active call or, once the search is over, after best play. */
export function pilesPart({ settings, run, step, status }: Still): Part {
  const { piles } = settings;
  const strip = (room: number): Strip =>
    status.isSolved
      ? wasm().answer(piles, room)
      : run.panels.strip(step.index, step.path.join("."), room, step.x);
  const slot = Math.max(38, 18 + 10 * String(Math.max(...piles)).length);
  const rowWidth = piles.length * slot;
  const { headline, choice } = strip(1);
  const position = paragraph([...headline.map(runOf), { text: `\n${choice}`, style: "muted" }], 13);
  const isBeside = (width: number): boolean => width - rowWidth >= LEAST_WIDTH_BESIDE;
  return {
    leastWidth: 0,
    height: (width) =>
      isBeside(width)
        ? Math.max(ROW_HEIGHT, 4 + position.height(width - rowWidth - MARGIN))
        : ROW_HEIGHT - 6 + position.height(width),
    draw({ width, height }) {
      const room = width - 2 * MARGIN;
      const count = rowWidth <= room ? piles.length : Math.floor((room - 2 * MORE) / slot);
      const [x, y] = isBeside(width) ? [rowWidth + MARGIN, 4] : [0, ROW_HEIGHT - 6];
      return (
        <>
          <Row strip={strip(count)} slot={slot} />
          <g transform={`translate(${x} ${y})`}>{position.draw({ width: width - x, height })}</g>
        </>
      );
    },
    alt: position.alt?.replace("\n", ". "),
  };
}

function Row({ strip, slot }: { strip: Strip; slot: number }): JSX.Element {
  const { piles, before, after, mover } = strip;
  const left = MARGIN + (before + after > 0 ? MORE : 0);
  const middle = (slot - 4) / 2;
  const more = (count: number, x: number): JSX.Element | false =>
    count > 0 && (
      <>
        <text class="minor" x={x} y={24}>
          {count}
        </text>
        <text class="minor" x={x} y={37}>
          more
        </text>
      </>
    );
  return (
    <g text-anchor="middle">
      {more(before, left - MORE / 2)}
      {piles.map(({ i, stones, owner, isInReach, isWeighed }, place) => {
        const player = owner ?? (isInReach ? mover : null);
        return (
          <g
            key={i}
            class={classes("pile", player, { taken: owner, reach: isInReach, weighed: isWeighed })}
            transform={`translate(${left + place * slot} 10)`}
          >
            <rect width={slot - 4} height={32} rx={player === "bob" ? 2 : 8} />
            <text class="strong stones" x={middle} y={21}>
              {stones}
            </text>
            <text class="minor" x={middle} y={45}>{`${owner ? MARK[owner] : ""}${i}`}</text>
          </g>
        );
      })}
      {more(after, left + piles.length * slot + MORE / 2)}
    </g>
  );
}
