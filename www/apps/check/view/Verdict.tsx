import type { JSX } from "preact";
import { counted } from "../../../view/ui/counted.ts";
import type { Judgement } from "../judge/judge.ts";
import type { RecordedRun } from "../judge/record.ts";
import { Comparison, ErrorLine, Hint, Piles } from "./parts.tsx";
import { hintFor, hintForSlowness, nameOfInput, outcomeText } from "./wording.ts";

/** What came of running the code on the inputs. */
export function Verdict({
  judgement,
  run,
}: {
  judgement: Judgement;
  run: RecordedRun | undefined;
}): JSX.Element {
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
          <h2>Too slow: stopped at {counted(piles.length, "pile")}</h2>
          <p>
            On {nameOfInput(piles)} your code gave {outcomeText(outcome)}.
            {judgement.mostPilesPassed > 0 &&
              ` Until then it was right, on up to ${counted(judgement.mostPilesPassed, "pile")}.`}
          </p>
          <Hint text={hintForSlowness(trial, run)} />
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
        </>
      );
    default: {
      const { isMinimal, longerPassed, diagnosis } = judgement;
      const place = error?.line ? `on line ${error.line}` : `on ${counted(piles.length, "pile")}`;
      return (
        <>
          <h2>{`${error ? "Error" : "Wrong answer"} ${place}`}</h2>
          {error && <ErrorLine error={error} />}
          <Hint text={hintFor(outcome, run, diagnosis)} />
          <Comparison label={isMinimal ? "Minimal input" : "Input"} trial={trial} />
          {longerPassed && (
            <p>
              All {longerPassed} longer inputs that were tried pass. Look at what is special about
              one or two piles: Alice takes them all at once, and a table is at its smallest.
            </p>
          )}
        </>
      );
    }
  }
}
