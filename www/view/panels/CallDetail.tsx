import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Detail, Move } from "../../core/wasm.ts";
import type { Run } from "../../state/run.ts";
import { classes } from "../ui/classes.ts";
import { counted } from "../ui/counted.ts";
import { Live } from "../ui/Live.tsx";
import { NAME } from "../ui/players.ts";
import { Scroller } from "../ui/Scroller.tsx";
import { useStateOf } from "../ui/use-session.ts";
import { em, scaleOf } from "../ui/use-size.ts";
import { Conversions } from "./Conversions.tsx";
import type { DetailPlace } from "./detail-place.ts";
import { GoButton } from "./GoButton.tsx";
import type { View } from "./view.ts";

interface Props {
  view: View<Run>;
  detail: Detail;
  place: DetailPlace;
  /** A card of the graph stands for several calls, whose scores differ. */
  namesWay?: boolean;
  walk(path: string | undefined): void;
  onClose(): void;
  /** Says how high it is, where it lies below its card. */
  onCover(height: number): void;
}

/** Answers "why not this other move?", and leads to the call's steps and neighbours. */
export function CallDetail({
  view,
  detail,
  place: { side, above, isLow },
  namesWay,
  walk,
  onClose,
  onCover,
}: Props): JSX.Element {
  const { session, run, reachable, go, select } = view;
  const { path, player, origin, moves } = detail;
  const [visit, setVisit] = useStateOf<{ hit: string; origin: string } | null>(run, null);
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const drawing = box.current?.parentElement;
    if (box.current && drawing && side === "below") {
      onCover(box.current.offsetHeight / scaleOf(drawing));
    }
  });
  const show = (path: string): void => {
    select(path);
    go(reachable(`return:${path}`));
  };
  const neighbours = {
    "↑": ["Caller", detail.caller],
    "←": ["Previous sibling", detail.previous],
    "→": ["Next sibling", detail.next],
    "↓": ["First child", detail.firstChild],
  };
  const arrows = Object.entries(neighbours).map(([arrow, [label, target]]) => (
    <button
      key={arrow}
      type="button"
      aria-label={label}
      title={`${label} (Shift ${arrow})`}
      aria-disabled={target === undefined}
      onClick={() => walk(target)}
    >
      {arrow}
    </button>
  ));
  const toOrigin = (origin !== undefined || visit?.origin === path) && (
    <button
      type="button"
      onClick={() => {
        if (origin !== undefined) setVisit({ hit: path, origin });
        show(origin ?? visit?.hit ?? path);
      }}
    >
      <Live>{origin === undefined ? "Back to hit" : "Go to origin"}</Live>
    </button>
  );
  // The best move stays in sight over others, so a list that scrolls can look complete.
  const each = moves.length > 2 ? `each of ${moves.length} moves` : "each move";
  // A figure of one step has no other to go to.
  const hasFooter = session.state.first < session.state.last;
  // It grows upward, so at its foot they stay under the pointer. A narrow one has no room there.
  const hasArrowsAtFoot = hasFooter && side !== "below" && !isLow;
  const footer = hasFooter && (
    <footer>
      {hasArrowsAtFoot && arrows}
      <GoButton view={view} to={`call:${path}`}>
        Go to call
      </GoButton>
      <GoButton view={view} to={`return:${path}`}>
        {detail.returns ? "Go to return" : "Go to the end"}
      </GoButton>
      {!hasArrowsAtFoot && toOrigin}
    </footer>
  );
  return (
    <section
      class={classes("overlay detail", side, { low: isLow })}
      aria-label="Selected call"
      ref={box}
      style={{ "--above": em(above) }}
    >
      <header>
        <b class={player} translate={false}>
          {detail.signature}
        </b>
        {hasArrowsAtFoot ? toOrigin : arrows}
        <button type="button" aria-label="Close" onClick={onClose}>
          ×
        </button>
      </header>
      <Scroller label="Moves">
        <p>
          <Live>
            {namesWay && path && `After X = ${path.replaceAll(".", ", ")}: `}
            {detail.summary}
          </Live>
        </p>
        {moves.length > 0 && (
          <table>
            <caption>
              <Live>
                {detail.hasMistake
                  ? `Final scores after ${each}, by the right code`
                  : `Final scores, with best play after ${each}`}
              </Live>
            </caption>
            <thead>
              <tr>
                <th>Take</th>
                <th class="alice">Alice</th>
                <th class="bob">Bob</th>
                <th>Why</th>
              </tr>
            </thead>
            <tbody key={path}>
              {moves.map((move) => (
                <tr key={move.x} class={classes({ best: move.x === move.best })}>
                  <td>{move.x}</td>
                  <td>{move.alice}</td>
                  <td>{move.bob}</td>
                  <td>{verdict(move, NAME[player === "alice" ? "bob" : "alice"])}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
        <Conversions conversions={detail.conversions} />
        {isLow && footer}
      </Scroller>
      {!isLow && footer}
    </section>
  );
}

function verdict({ x, best, loss, reply }: Move, opponent: string): string {
  if (loss === 0) return x === best ? "best" : "as good";
  return reply ? `loses ${loss}: ${opponent} takes ${counted(reply, "pile")}` : `loses ${loss}`;
}
