import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isWithinLimits } from "../judge/inputs.ts";
import { LANGUAGES } from "../languages.ts";
import type { FileRun, JudgedReport, LoadFailure, Report } from "../run.ts";
import type { FunctionInfo } from "../source/outline.ts";
import type { Plan } from "../source/plan.ts";
import { useTab } from "./context.ts";
import { BestLine, ErrorLine, Hint, OpenLinks, Output } from "./parts.tsx";
import { type Choice, Runs } from "./Runs.tsx";
import { Verdict } from "./Verdict.tsx";
import { hintFor, nameOfInput } from "./wording.ts";

export function Result({ report }: { report: Report }): JSX.Element {
  if ("failure" in report) {
    const { failure, file } = report;
    return (
      <div class="check-result" data-verdict={failure.kind === "timeout" ? "slow" : "error"}>
        <LoadFailureText failure={failure} />
        <Output label="Your file printed" text={file?.printed ?? ""} />
      </div>
    );
  }
  return <JudgedResult report={report} />;
}

function JudgedResult({ report }: { report: JudgedReport }): JSX.Element {
  const { judgement, plan, file, own, runs, mistake } = report;
  const { verdict, trial } = judgement;
  const [choice, choose] = useState<Choice>(verdict === "passed" && runs.own ? "own" : "main");
  const chosen = choice === "own" && own ? own : trial;
  const { piles } = chosen;
  return (
    <div
      class="check-result"
      data-verdict={verdict}
      data-mistake={mistake}
      data-cause={runs.main?.findings.fault?.cause}
    >
      <div class="check-lead">
        <Verdict judgement={judgement} run={runs.main} />
        <Runs report={report} choice={choice} trial={chosen} onChoose={choose} />
      </div>
      {verdict !== "passed" && isWithinLimits(piles) && (
        <>
          {(verdict !== "slow" || choice === "own") && <BestLine piles={piles} />}
          <OpenLinks piles={piles} />
        </>
      )}
      <p class="check-note">{whatRan(plan)}</p>
      <Output label={`Printed on ${nameOfInput(trial.piles)}`} text={trial.printed} />
      {own !== trial && <Output label="Printed on your input" text={own?.printed ?? ""} />}
      <Output label="Your file printed" text={file.printed + ending(file)} />
    </div>
  );
}

function LoadFailureText({ failure }: { failure: LoadFailure }): JSX.Element {
  const { onLanguage } = useTab();
  const say = (heading: string, text: string) => (
    <>
      <h2>{heading}</h2>
      <p>{text}</p>
    </>
  );
  switch (failure.kind) {
    case "empty":
      return say("No solution yet", "Write or paste your solution, then press Check.");
    case "no-function":
      return say(
        "No function to check",
        "Define stoneGameII, alone or in class Solution. It takes the piles and returns Alice’s " +
          "stones.",
      );
    case "other-language": {
      const heading = `This looks like ${failure.language}`;
      if (Object.values(LANGUAGES).some(({ name }) => name === failure.language)) {
        return say(
          heading,
          `Choose ${failure.language} as the language, and paste your code there.`,
        );
      }
      return (
        <>
          {say(heading, `${failure.language} cannot run here, but its answers can be checked.`)}
          <p>
            <button type="button" onClick={() => onLanguage("other")}>
              Get inputs to run it on
            </button>
          </p>
        </>
      );
    }
    case "timeout":
      return say(
        "Too slow: stopped before the first input",
        `Your file ran for ${failure.seconds} seconds. Look for an endless loop outside the solution.`,
      );
    case "error":
      return (
        <>
          <h2>{failure.line ? `Error on line ${failure.line}` : "Error"}</h2>
          <ErrorLine error={failure} />
          <Hint text={hintFor(failure)} />
        </>
      );
  }
}

function whatRan({ entry, others, program }: Plan): string {
  const name = ({ owner, name, line }: FunctionInfo) =>
    `${owner ? `${owner}.` : ""}${name} on line ${line}`;
  const skipped = others.length ? `, not ${others.map(name).join(" or ")}` : "";
  const tests = program ? " Your file’s own tests do not count towards the verdict." : "";
  return `Ran ${name(entry)}${skipped}.${tests}`;
}

/** How the file's own tests ended, unless they just finished. */
function ending({ outcome }: FileRun): string {
  if (outcome.kind === "loaded") return "";
  if (outcome.kind === "timeout") return `(stopped after ${outcome.seconds} seconds)`;
  const detail = [outcome.name, outcome.message].filter(Boolean).join(": ");
  return `(stopped${outcome.line ? ` on line ${outcome.line}` : ""} by ${detail})`;
}
