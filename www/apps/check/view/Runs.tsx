import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Segments } from "../../../view/ui/Segments.tsx";
import { isWithinLimits } from "../judge/inputs.ts";
import type { RecordedRun } from "../judge/record.ts";
import { grade, type Trial } from "../judge/trial.ts";
import type { JudgedReport } from "../run.ts";
import { useTab } from "./context.ts";
import { Explanation } from "./Explanation.tsx";
import { nameOfInput, outcomeText } from "./wording.ts";

/** The verdict's input, or the learner's own. */
export type Choice = "main" | "own";

interface Props {
  report: JudgedReport;
  choice: Choice;
  /** That of the chosen input. */
  trial: Trial;
  onChoose(choice: Choice): void;
}

/** The learner's own run, on the verdict's input or on their own, under what is wrong with it. */
export function Runs({ report, choice, trial, onChoose }: Props): JSX.Element {
  const { judgement, own, isOwnSkipped, runs, code } = report;
  const hasPassed = judgement.verdict === "passed";
  const run = runs[choice];
  const isDiagnosed = choice === "main" || report.explainsOwn;
  const diagnosis = isDiagnosed && "diagnosis" in judgement ? judgement.diagnosis : undefined;
  const isWrong = judgement.verdict !== "state" && grade(trial) === "wrong";
  return (
    <>
      {own && (
        <div class="check-row">
          {/* It comes first, since all that follows the switch is about the chosen input. */}
          <OwnInput trial={own} />
          {runs.own && (
            <Segments<Choice>
              label="Your run on"
              choices={{ main: nameOfInput(judgement.trial.piles), own: "Your input" }}
              value={choice}
              onChange={onChoose}
            />
          )}
        </div>
      )}
      {isOwnSkipped && (
        <p data-fact="own">
          <strong>Your input was not run</strong>, as it is no shorter than that one.
        </p>
      )}
      {!runs.own && hasPassed && run && (
        <p>
          This is its run on {nameOfInput(run.piles)}.
          {!own && " To step through another, give your own input and press Check."}
        </p>
      )}
      <Explanation
        key={choice}
        run={run}
        diagnosis={diagnosis}
        mistake={diagnosis && report.mistake}
        needsCause={isWrong && trial.outcome.kind === "number"}
      />
      {run?.findings.isCut && (
        <p class="check-note">
          The run is too long to record whole, so it is cut after{" "}
          {run.findings.length.toLocaleString("en")} {run.recording.isTable ? "writes" : "calls"}.
          {!run.recording.isTable && " The calls that were still open lack their later branches."}
        </p>
      )}
      {run && <Figure run={run} code={code} />}
      {!run && (hasPassed || isWrong) && (
        <p class="check-note">
          There is no picture, as no recursion or table could be recorded on this input.
        </p>
      )}
    </>
  );
}

function OwnInput({ trial }: { trial: Trial }): JSX.Element {
  const hasPassed = grade(trial) === "passed";
  return (
    <p data-fact="own">
      <strong>Your input {hasPassed ? "passes" : "fails"}.</strong> Your code gives{" "}
      {outcomeText(trial.outcome)}
      {hasPassed ? "." : `, and the right answer is ${trial.expected}.`}
      {!isWithinLimits(trial.piles) &&
        " It is beyond LeetCode’s limits (100 piles of up to 10,000), so the verdict leaves it out."}
    </p>
  );
}

function Figure({ run, code }: { run: RecordedRun; code: string }): JSX.Element {
  const { drawRun, editor, isStale } = useTab();
  const host = useRef<HTMLDivElement>(null);
  const [line, onLine] = useState<number | undefined>(undefined);
  useLayoutEffect(() => {
    const drawing = { run, lines: code.split("\n"), onLine };
    return host.current ? drawRun(host.current, drawing) : undefined;
  }, [run]);
  // After an edit, the number may be that of another line.
  useLayoutEffect(() => editor.mark("current", isStale ? undefined : line), [line, isStale]);
  return <div class="check-figure" aria-live="off" ref={host} />;
}
