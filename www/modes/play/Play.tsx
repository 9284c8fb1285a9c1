// The Play mode. Rust makes the game from the `moves` setting; this draws it and adds to it.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Move, wasm } from "../../core/wasm.ts";
import type { Settings, Writes } from "../../state/settings.ts";
import { classes } from "../../view/ui/classes.ts";
import { counted } from "../../view/ui/counted.ts";
import { useKeys } from "../../view/ui/keyboard.ts";
import { Live } from "../../view/ui/Live.tsx";
import { NAME } from "../../view/ui/players.ts";
import { Segments } from "../../view/ui/Segments.tsx";
import { scoreDigits } from "../../view/ui/score-digits.ts";
import { useStateOf } from "../../view/ui/use-session.ts";
import type { ModeProps } from "../mode.ts";
import { Board } from "./Board.tsx";
import { Moves } from "./Moves.tsx";
import { Position } from "./Position.tsx";
import { Scores } from "./Scores.tsx";
import { useFlight } from "./use-flight.ts";
import { pathOf, useGame } from "./use-game.ts";
import { preview, type Reviewed, result, took, treeCaption } from "./words.ts";

/** The piles alone are a strip: the scores, the board and one sentence. */
function isStrip({ panels }: Settings): boolean {
  return panels?.join() === "piles";
}

export function PlayPlaceholder({ session }: ModeProps): JSX.Element {
  return <div class={classes("play", { strip: isStrip(session.settings) })} />;
}

export function Play({ session, width }: ModeProps): JSX.Element {
  const { piles, moves, side, opponent } = session.settings;
  const game = useGame(session);
  const { turns, choices, m } = game;
  // The game that New game has put away, until the next move.
  const [earlier, setEarlier] = useStateOf<string | undefined>(piles, undefined);
  const undo = game.undo ?? earlier;
  const [x, setX] = useStateOf(game, 1);
  const [opened, setOpened] = useStateOf<number | null>(game, null);
  const [isHinted, setHinted] = useState(false);
  const aimed = choices[x - 1];
  const root = pathOf(turns.slice(0, opened ?? 0));
  const reviewed = useMemo(() => {
    const played = turns[opened ?? -1];
    const best = played && wasm().play(piles, root, "both", false).choices[played.best - 1];
    return best && ([played, best] as Reviewed);
  }, [game, opened]);
  const rootRef = useRef<HTMLDivElement>(null);
  useFlight(rootRef, piles, turns);
  // In a low window, the reader has scrolled down to the review, and the tree opens above it.
  useLayoutEffect(() => {
    rootRef.current?.querySelector(".reviewed")?.scrollIntoView({ block: "nearest" });
  }, [opened]);

  const setMoves = (moves: string | undefined): void => {
    if (moves === undefined) return;
    session.choose({ moves });
    setX(1);
    setEarlier(undefined);
  };
  const restart = (): void => {
    setMoves("");
    setEarlier(game.undo === undefined ? earlier : pathOf(turns));
  };
  // Once the game is under way, the computer's last move stands, though `moves` may not have it.
  const setUp = (writes: Writes): void =>
    session.choose({ ...writes, moves: moves && pathOf(turns) });
  const take = (move: Move): void => {
    const { turns: answered } = wasm().play(
      piles,
      pathOf([...turns, move]),
      side,
      opponent === "greedy",
    );
    setMoves(pathOf(answered));
  };
  // Bound after the end too: one press too many must not reach the button last clicked.
  const takeAimed = (): void => aimed && take(aimed);
  const aimAt = (x: number): void => setX(Math.max(1, Math.min(x, choices.length)));
  const toggleHint = (): void => {
    if (!aimed) return;
    if (!isHinted) aimAt(aimed.best);
    setHinted(!isHinted);
  };
  // With the focus left on a button, Enter would press that, and not take the piles.
  const aimByKey = (x: number) => (): void => {
    aimAt(x);
    rootRef.current?.querySelector<HTMLElement>(".board")?.focus({ preventScroll: true });
  };
  useKeys({
    u: () => setMoves(undo),
    h: toggleHint,
    // The review's tree has its own use for these two: to close a detail, and to open one.
    Escape: reviewed && (() => !rootRef.current?.querySelector(".detail") && setOpened(null)),
    Enter: reviewed ? undefined : takeAimed,
    " ": takeAimed,
    ...(aimed && {
      ArrowLeft: aimByKey(x - 1),
      ArrowRight: aimByKey(x + 1),
      ArrowUp: aimByKey(x - 10),
      ArrowDown: aimByKey(x + 10),
      Home: aimByKey(1),
      End: aimByKey(Infinity),
    }),
  });

  const strip = isStrip(session.settings);
  const latest = turns.slice(side === "both" || strip ? -1 : -2);
  const digits = scoreDigits(piles);
  const losses = aimed ? 0 : turns.filter(({ loss }) => loss).length;
  return (
    <div
      class={classes("play panel", { strip, long: digits > 2, over: !aimed, reviewing: reviewed })}
      ref={rootRef}
      style={{ "--_digits": digits, "--_losses": losses }}
    >
      <div class="setup screen-only">
        <small>Play as</small>
        <Segments
          label="Your side"
          choices={{ alice: "Alice", bob: "Bob", both: "Both" }}
          value={side}
          onChange={(side) => setUp({ side })}
        />
        {side !== "both" && (
          <>
            vs
            <Segments
              label="Opponent"
              choices={{ perfect: "Perfect", greedy: "Greedy" }}
              value={opponent}
              onChange={(opponent) => setUp({ opponent })}
            />
          </>
        )}
      </div>
      {reviewed ? (
        <div class="reviewed">
          <Position piles={piles} root={root} moves={reviewed} width={width} />
        </div>
      ) : (
        <>
          <Scores piles={piles} game={game} side={side} />
          <Board
            piles={piles}
            game={game}
            aimed={aimed}
            isHinted={isHinted}
            digits={digits}
            onAim={aimAt}
            onTake={take}
          />
        </>
      )}
      <div class="talk">
        <p role="status">
          {reviewed ? (
            <Live>{treeCaption(reviewed, (opened ?? 0) + 1)}</Live>
          ) : (
            <>
              <Live>
                {latest.map((turn) => `${took(turn)}. `)}
                {turns.length === 0 && "Take up to 2 × M piles. The most stones win. "}
              </Live>
              <b class={aimed?.player}>
                <Live>
                  {aimed
                    ? `${NAME[aimed.player]} may take up to ${counted(choices.length, "pile")}.`
                    : result(game)}
                </Live>
              </b>
            </>
          )}
        </p>
        {aimed && (
          <p class="preview screen-only">
            <Live>Take {preview(aimed, m, isHinted)}</Live>
          </p>
        )}
      </div>
      <div class="actions screen-only">
        <button
          type="button"
          title="Show each move's final score with best play (H)"
          aria-pressed={isHinted}
          aria-disabled={!aimed}
          onClick={toggleHint}
        >
          Hint
        </button>
        <button
          type="button"
          title="Take back your last move (U)"
          aria-disabled={undo === undefined}
          onClick={() => setMoves(undo)}
        >
          Undo
        </button>
        <button type="button" class={aimed ? undefined : "primary"} onClick={restart}>
          New game
        </button>
        <small class="by-mouse">
          Click the last pile to take<span>, or use ← → and Enter</span>.
        </small>
        <small class="by-touch">Tap the last pile to take.</small>
      </div>
      <Moves game={game} opened={opened} onOpen={setOpened} width={width} />
    </div>
  );
}
