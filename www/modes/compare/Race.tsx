import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { solve } from "../../core/functions.ts";
import { type Contender, type Lap, wasm } from "../../core/wasm.ts";
import { samePiles } from "../../state/loaded-run.ts";
import type { Session } from "../../state/session.ts";
import { classes } from "../../view/ui/classes.ts";
import { keptState } from "../../view/ui/use-session.ts";
import { duration } from "./numbers.ts";

const CONTENDERS: [Contender, name: string, cost: string][] = [
  ["greedy", "Greedy", "both take all they may"],
  ["brute-force", "Brute force", "exponential"],
  ["hash-map", "Hash map", "O(n³)"],
  ["array", "3-D array", "O(n³)"],
];
/** Its place among them. The caches follow it. */
const BRUTE_FORCE = 1;

/** Between two laps, so that the page draws and answers. */
const PAUSE = 30;

const useLastRace = keptState<{ piles: readonly number[]; best: number; laps: Lap[] } | null>(null);

/** Runs each solution on the piles. */
export function Race({ session }: { session: Session }): JSX.Element {
  const { piles } = session.settings;
  const [last, setRace] = useLastRace(session);
  const race = last && samePiles(last.piles, piles) ? last : null;
  const next = race && CONTENDERS[race.laps.length];
  useEffect(() => {
    if (!next) return;
    const timer = setTimeout(() => {
      const lap = wasm().lap(piles, next[0]);
      setRace({ ...race, laps: [...race.laps, lap] });
    }, PAUSE);
    return () => clearTimeout(timer);
  }, [race]);

  return (
    <div class={classes("panel race", { "screen-only": !race })}>
      <header>
        <p>
          <b>Race on your piles</b>
          <small>Minimax, run in WebAssembly</small>
        </p>
        <button
          type="button"
          aria-disabled={Boolean(next)}
          onClick={() => next || setRace({ piles, best: solve(piles).alice, laps: [] })}
        >
          Run the race
        </button>
      </header>
      <table aria-live="polite" aria-busy={Boolean(next)}>
        <thead>
          <tr>
            <th>Method</th>
            <th>Alice gets</th>
            <th>Time</th>
          </tr>
        </thead>
        <tbody>
          {CONTENDERS.map(([key, name, cost], index) => (
            <tr key={key}>
              <th scope="row">
                {name}
                <small>{cost}</small>
              </th>
              <Result
                key={`${race?.laps.length}`}
                lap={race?.laps[index]}
                best={race?.best}
                toBeat={index > BRUTE_FORCE ? race?.laps[BRUTE_FORCE] : undefined}
                isRunning={key === next?.[0]}
              />
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface ResultProps {
  lap: Lap | undefined;
  best: number | undefined;
  /** For a cache, the lap without one. */
  toBeat: Lap | undefined;
  isRunning: boolean;
}

function Result({ lap, best, toBeat, isRunning }: ResultProps): JSX.Element {
  if (!lap) return <td colSpan={2}>{isRunning ? "running…" : "–"}</td>;
  const { answer, milliseconds, pilesRun, repeats } = lap;
  const isProjected = answer === undefined;
  const method = repeats > 1 ? `mean of ${repeats.toLocaleString("en")} runs` : "one run";
  const note = toBeat && milliseconds > toBeat.milliseconds ? "too few piles to pay off" : method;
  return (
    <>
      <td>
        {answer ?? "not run"}
        {!isProjected && <small>{answer === best ? "✓ right" : `✗ should be ${best}`}</small>}
      </td>
      <td>
        {isProjected ? <i>≈ {duration(milliseconds)}</i> : <b>{duration(milliseconds)}</b>}
        <small>{isProjected ? `projected from ${pilesRun} piles` : note}</small>
      </td>
    </>
  );
}
