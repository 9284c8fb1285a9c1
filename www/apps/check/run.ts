// One whole check: from the text in the editor to the report.

import type { Solver } from "./game.ts";
import { type Interpreter, openInterpreter } from "./interpreters.ts";
import { isWithinLimits } from "./judge/inputs.ts";
import { type Judgement, judge, type OnProgress } from "./judge/judge.ts";
import type { RunTrial, Trial } from "./judge/trial.ts";
import { LANGUAGES, type Language } from "./languages.ts";
import type { CodeError, Loaded, Returned, Timeout } from "./sandbox/protocol.ts";
import { cleanPaste, guessLanguage } from "./source/paste.ts";
import { type Plan, plan } from "./source/plan.ts";

/** Short, because the file's own tests do not affect the verdict. */
const OWN_TESTS_SECONDS = 2;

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

export type Report =
  | { failure: LoadFailure; file?: FileRun }
  | { judgement: Judgement; plan: Plan; file: FileRun; own: Trial | undefined };

/** Rejects if it is stopped, or if the language cannot start. */
export async function runCheck(
  submission: Submission,
  solver: Solver,
  signal: AbortSignal,
  onProgress: OnProgress,
): Promise<Report> {
  const { language, piles } = submission;
  const code = cleanPaste(submission.code);
  const isUntouched = language === "python" && code.trim() === LANGUAGES.python.template.trim();
  if (isUntouched || !code.trim()) return { failure: { kind: "empty" } };

  const interpreter = await openInterpreter(language, signal, onProgress);
  try {
    const outline = await interpreter.outline(code);
    if (outline.kind !== "outline") return { failure: otherLanguage(code, language) ?? outline };
    const found = plan(outline);
    if (!found) return { failure: { kind: "no-function" } };
    return await loadAndJudge(found, piles, interpreter, solver, onProgress);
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
  piles: number[] | undefined,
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
  if (judgement.verdict === "slow") return { judgement, plan, file, own: undefined };

  if (piles) onProgress("Running your input");
  const own = piles && (await runTrial(piles, { reloadsFile: true, capturesOutput: true }));
  if (plan.program) {
    onProgress("Running your file’s own tests");
    file = await askWithOutput<Loaded>("load", [plan.program], { seconds: OWN_TESTS_SECONDS });
  }
  return { judgement, plan, file, own };
}
