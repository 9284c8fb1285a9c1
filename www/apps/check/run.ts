// One whole check: from the text in the editor to the report.

import { samePiles } from "../../state/loaded-run.ts";
import type { Solver } from "./game.ts";
import type { Interpreter } from "./interpreters.ts";
import {
  explains,
  isQuantity,
  isReordering,
  namedMistake,
  type Pattern,
} from "./judge/diagnose.ts";
import { isWithinLimits, MOST_SMALL_PILES } from "./judge/inputs.ts";
import { type Judgement, judge, type OnProgress } from "./judge/judge.ts";
import {
  LIMITS,
  passesLeavesUp,
  type RecordedRun,
  type RecordRun,
  recordRuns,
} from "./judge/record.ts";
import { grade, type RunTrial, type Trial } from "./judge/trial.ts";
import { isTemplate, type Language } from "./languages.ts";
import {
  type CodeError,
  CRASH,
  type Loaded,
  type Recorded,
  type Returned,
  type Timeout,
} from "./sandbox/protocol.ts";
import { cleanPaste, guessLanguage } from "./source/paste.ts";
import { type Plan, plan } from "./source/plan.ts";

/** Short, because the file's own tests do not affect the verdict. */
const OWN_TESTS_SECONDS = 2;
/** Recording slows the code, but ends at its own limits. */
const RECORDING_SECONDS = 20;

export interface Submission {
  language: Language;
  code: string;
  /** The user's own input. */
  piles: number[] | undefined;
}

/** Why the code could not be run on any input. */
export type LoadFailure =
  | { kind: "empty" | "no-function" }
  | { kind: "other-language"; language: string }
  | CodeError
  | Timeout;

/** What the file did when it ran from top to bottom. */
export interface FileRun {
  outcome: Loaded | Timeout;
  printed: string;
}

/** The runs to draw: that of the verdict's trial, and that of the user's own input. */
export interface Runs {
  main?: RecordedRun | undefined;
  own?: RecordedRun | undefined;
}

export interface JudgedReport {
  judgement: Judgement;
  plan: Plan;
  file: FileRun;
  own: Trial | undefined;
  /** The user gave an input, and the code is too slow to run it. */
  isOwnSkipped: boolean;
  runs: Runs;
  mistake: Pattern | undefined;
  /** The mistake is one that answers alone show, and it gives the wrong one to the user's input. */
  explainsOwn: boolean;
  code: string;
}

export type Report = { failure: LoadFailure; file?: FileRun } | JudgedReport;

/** Rejects if it is stopped, or if the language cannot start. */
export async function runCheck(
  submission: Submission,
  solver: Solver,
  open: () => Promise<Interpreter>,
  onProgress: OnProgress,
): Promise<Report> {
  const { language, piles } = submission;
  const code = cleanPaste(submission.code);
  if (isTemplate(code)) return { failure: { kind: "empty" } };

  const interpreter = await open();
  try {
    const outline = await interpreter.outline(code);
    if (outline.kind !== "outline") return { failure: otherLanguage(code, language) ?? outline };
    const found = plan(outline);
    if (!found) return { failure: { kind: "no-function" } };
    return await loadAndJudge(found, { language, code, piles }, interpreter, solver, onProgress);
  } finally {
    interpreter.close();
  }
}

function otherLanguage(code: string, chosen: Language): LoadFailure | undefined {
  const language = guessLanguage(code);
  if (!language) return undefined;
  const isChosen = chosen === "python" ? language === "Python" : language.endsWith("Script");
  return isChosen ? undefined : { kind: "other-language", language };
}

async function loadAndJudge(
  plan: Plan,
  { code, piles }: Submission,
  interpreter: Interpreter,
  solver: Solver,
  onProgress: OnProgress,
): Promise<Report> {
  async function askWithOutput<T>(
    method: string,
    args: unknown[],
    limits = {},
  ): Promise<{ outcome: T | CodeError | Timeout; printed: string }> {
    let printed = "";
    const onPrint = (text: string) => {
      printed += text;
    };
    const outcome = await interpreter.ask<T>(method, args, { onPrint, ...limits });
    return { outcome, printed };
  }

  const solution = [plan.solution, plan.entry.access];
  const runTrial: RunTrial = async (
    piles,
    { reloadsFile, tracksReads = false, capturesOutput },
  ) => {
    const trial = { piles, expected: solver.solve(piles).alice };
    const loaded = reloadsFile ? await interpreter.ask<Loaded>("load", solution) : undefined;
    if (loaded && loaded.kind !== "loaded") return { ...trial, outcome: loaded, printed: "" };
    const { outcome, printed } = await askWithOutput<Returned>(
      "call",
      [piles, tracksReads],
      capturesOutput ? {} : { onPrint: undefined },
    );
    // An error in the call itself, such as a missing argument, is on no line of the file.
    if (outcome.kind === "error") outcome.line ??= plan.entry.line;
    return { ...trial, outcome, printed };
  };

  onProgress("Reading your code");
  let file = await askWithOutput<Loaded>("load", solution);
  if (file.outcome.kind !== "loaded") return { failure: file.outcome, file };

  const extra = piles && isWithinLimits(piles) ? [piles] : [];
  const judgement = await judge(runTrial, solver, extra, onProgress);
  const isSlow = judgement.verdict === "slow";

  const own = piles && (await runOwnInput(piles, judgement, runTrial, onProgress));
  onProgress("Recording your run");
  const program = interpreter.instrument(plan.solution, plan.entry);
  const record: RecordRun = (piles, leaf) =>
    interpreter.ask<Recorded>("record", [program, plan.entry, piles, { ...LIMITS, leaf }], {
      seconds: RECORDING_SECONDS,
    });
  const diagnosis = "diagnosis" in judgement ? judgement.diagnosis : undefined;
  const runs = await runsOf(judgement, own, record, !diagnosis?.patterns.some(isReordering));
  const named = diagnosis && namedMistake(diagnosis, runs.main?.findings.fault);
  const mistake = named === "forgot-total" && !(await passesLeavesUp(record)) ? undefined : named;
  const isOwnWrong = !!own && grade(own) === "wrong";
  const explainsOwn =
    isOwnWrong && !!mistake && isQuantity(mistake) && explains(mistake, own, solver);
  if (plan.program && !isSlow) {
    onProgress("Running your file’s own tests");
    file = await askWithOutput<Loaded>("load", [plan.program], { seconds: OWN_TESTS_SECONDS });
  }
  const isOwnSkipped = !!piles && !own;
  return { judgement, plan, file, own, isOwnSkipped, runs, mistake, explainsOwn, code };
}

/** Code that is too slow runs only on what is shorter than the input that stopped it. */
async function runOwnInput(
  piles: number[],
  { verdict, trial }: Judgement,
  runTrial: RunTrial,
  onProgress: OnProgress,
): Promise<Trial | undefined> {
  if (verdict === "slow" && piles.length >= trial.piles.length) {
    return samePiles(piles, trial.piles) ? trial : undefined;
  }
  onProgress("Running your input");
  return runTrial(piles, { reloadsFile: true, capturesOutput: true });
}

async function runsOf(
  { verdict, trial }: Judgement,
  own: Trial | undefined,
  record: RecordRun,
  seeksFault: boolean,
): Promise<Runs> {
  // An endless loop or a crash would only happen again, and kept state is lost with a new load.
  const isEndless = verdict === "slow" && trial.piles.length <= MOST_SMALL_PILES;
  const hasCrashed = trial.outcome.kind === "error" && trial.outcome.name === CRASH;
  if (isEndless || hasCrashed || verdict === "state") return {};
  const isOwnNew = own && !samePiles(own.piles, trial.piles);
  const [main, other] = await recordRuns(isOwnNew ? [trial, own] : [trial], record, seeksFault);
  return { main, own: other };
}
