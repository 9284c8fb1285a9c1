import type { JSX } from "preact";
import { counted } from "../../../view/ui/counted.ts";
import type { AnswersReport } from "../judge/answers.ts";
import { isQuantity, type Pattern } from "../judge/diagnose.ts";
import { useTab } from "./context.ts";
import { BestLine, Comparison, OpenLinks, useLink } from "./parts.tsx";
import { ADVICE, SEEN, TITLES } from "./wording.ts";

/** The verdict on code that ran elsewhere. It names no cause, as it has not seen the run. */
export function AnswersResult({ report }: { report: AnswersReport }): JSX.Element {
  const { count, wrong, failure, patterns } = report;
  if (!failure) {
    return (
      <div class="check-result" data-verdict="passed">
        <h2>All {count} answers are right</h2>
        <p>
          Each of the classic mistakes would have failed one. But {count} short inputs do not prove
          a solution: they say nothing of its speed, of a table that is too small for 100 piles, or
          of an infinity that is too small for piles of 10,000.
        </p>
      </div>
    );
  }
  const hasCrashed = failure.outcome.kind === "error";
  return (
    <div class="check-result" data-verdict={hasCrashed ? "error" : "wrong"}>
      <h2>{`${hasCrashed ? "Error" : "Wrong answer"} on ${counted(failure.piles.length, "pile")}`}</h2>
      <p>{`Your code failed on ${wrong} of ${counted(count, "input")}. This is the smallest.`}</p>
      <Comparison label="Input" trial={failure} />
      <BestLine piles={failure.piles} />
      <OpenLinks piles={failure.piles} />
      <div class="check-cause">
        <h3>{patterns.length > 0 ? "Your answers are consistent with" : "No cause was found"}</h3>
        {patterns.map((pattern) => (
          <Candidate key={pattern} pattern={pattern} piles={failure.piles} />
        ))}
        <p class="check-note">
          {patterns.length > 0
            ? `Other slips can give the same ${count === 1 ? "answer" : `${count} answers`}, so this is a lead and not a diagnosis.`
            : "No single classic mistake gives these answers."}{" "}
          To see its first wrong call, translate your code to Python or JavaScript line by line.
        </p>
      </div>
    </div>
  );
}

function Candidate({ pattern, piles }: { pattern: Pattern; piles: number[] }): JSX.Element {
  const { solver } = useTab();
  const link = useLink(piles);
  if (isQuantity(pattern)) return <p>{SEEN[pattern]}</p>;
  return (
    <p>
      <b>{TITLES[pattern]}.</b> {ADVICE[pattern]}{" "}
      <a href={link({ mistake: pattern, step: String(solver.firstWrongStep(pattern, piles)) })}>
        See code with this mistake
      </a>
    </p>
  );
}
