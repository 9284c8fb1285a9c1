import type { JSX } from "preact";
import type { Judgement } from "../judge/judge.ts";
import { Comparison, ErrorLine, Hint, LikelyCause, OpenLinks, Piles } from "./parts.tsx";
import { countPiles, hintForSlowness, outcomeText } from "./wording.ts";

/** What came of running the code on the inputs. */
export function Verdict({ judgement }: { judgement: Judgement }): JSX.Element {
  const { trial } = judgement;
  const { piles, outcome } = trial;
  const error = outcome.kind === "error" ? outcome : undefined;
  switch (judgement.verdict) {
    case "passed":
      return (
        <>
          <h2>Passed all {judgement.count} inputs</h2>
          <p>
            Your code agrees with the solver on the examples, on small inputs, and on seeded ones of
            up to 100 piles.
          </p>
        </>
      );
    case "slow":
      return (
        <>
          <h2>Too slow: stopped at {countPiles(piles.length)}</h2>
          <p>
            Your code gave {outcomeText(outcome)}.
            {judgement.mostPilesPassed > 0 &&
              ` Until then it was right, on up to ${countPiles(judgement.mostPilesPassed)}.`}
          </p>
          <p>{hintForSlowness(piles.length)}</p>
          <p>
            <Piles piles={piles} />
          </p>
          <OpenLinks piles={piles} />
        </>
      );
    case "state":
      return (
        <>
          <h2>State is kept between inputs</h2>
          <p>
            This input passes alone, but fails after{" "}
            {judgement.after ? <Piles piles={judgement.after} /> : "the inputs before it"}.
            Something outlives the call: often a cache that is global, on the class, or a default
            argument. Create it inside the function. LeetCode, too, runs all its tests in one
            process.
          </p>
          {error && <ErrorLine error={error} />}
          <Comparison label="Input" trial={trial} />
          <OpenLinks piles={piles} />
        </>
      );
    default: {
      const { isMinimal, diagnosis } = judgement;
      const place = error?.line ? `on line ${error.line}` : `on ${countPiles(piles.length)}`;
      return (
        <>
          <h2>{`${error ? "Error" : "Wrong answer"} ${place}`}</h2>
          {error && <ErrorLine error={error} />}
          <Hint outcome={outcome} />
          <Comparison label={isMinimal ? "Minimal input" : "Input"} trial={trial} />
          <OpenLinks piles={piles} />
          {diagnosis && <LikelyCause {...diagnosis} piles={piles} />}
        </>
      );
    }
  }
}
