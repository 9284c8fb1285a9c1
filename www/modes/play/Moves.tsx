import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Game } from "../../core/wasm.ts";
import { counted } from "../../view/ui/counted.ts";
import { Live } from "../../view/ui/Live.tsx";
import { MARK } from "../../view/ui/players.ts";
import { revealRow, Scroller } from "../../view/ui/Scroller.tsx";
import { took } from "./words.ts";

interface Props {
  game: Game;
  /** The turn whose position the tree shows. */
  opened: number | null;
  onOpen(turn: number | null): void;
  /** Of the mode, whose layout gives the list its height. */
  width: number;
}

/** The moves so far, latest first. At the end, the review: those that cost stones. */
export function Moves({ game: { turns, choices }, opened, onOpen, width }: Props): JSX.Element {
  const isOver = choices.length === 0;
  const list = useRef<HTMLDivElement>(null);
  // On a phone the tree takes most of the list's room.
  useLayoutEffect(() => revealRow(list.current), [opened, width]);
  const rows = turns.map((turn, index) =>
    isOver && !turn.loss ? null : (
      <li key={index} aria-current={index === opened || undefined}>
        <p key={`${took(turn)} ${isOver}`}>
          <span class={turn.player} aria-hidden="true">
            {MARK[turn.player]}{" "}
          </span>
          {index + 1}. {took(turn)}
          {isOver ? (
            <b>
              . That cost {counted(turn.loss, "stone")}; taking {counted(turn.best, "pile")} was
              best.
            </b>
          ) : (
            `, M\u00a0=\u00a0${turn.next.m}`
          )}
        </p>
        {isOver && (
          <button
            type="button"
            class="screen-only"
            onClick={() => onOpen(index === opened ? null : index)}
          >
            <Live>
              {index === opened ? "Close" : "Tree"}
              <span class="unseen">
                {index === opened && " the tree"} of move {index + 1}
              </span>
            </Live>
          </button>
        )}
      </li>
    ),
  );
  const count = rows.filter(Boolean).length;
  const title = isOver ? "Review" : "Moves";
  return (
    <div class="moves">
      <p>
        <Live>
          <b>{title}</b>
          {/* A list that scrolls can look complete. */}
          {isOver && count > 0 && `: ${counted(count, "move")} cost stones`}
        </Live>
      </p>
      <Scroller label={title} boxRef={list}>
        {count > 0 ? (
          <ol>{isOver ? rows : rows.reverse()}</ol>
        ) : (
          <Live>
            {isOver
              ? "No move cost a stone: both sides played perfectly."
              : "Take the first X piles, with 1 ≤ X ≤ 2M. Then M becomes max(M, X). The most stones win."}
          </Live>
        )}
      </Scroller>
    </div>
  );
}
