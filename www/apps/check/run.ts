// One whole check: from the text in the editor to the report.

import type { Game } from "./game.ts";
import { type Interpreter, openInterpreter } from "./interpreters.ts";
import { isWithinLimits } from "./judge/inputs.ts";
import { type Judgement, judge, type OnProgress } from "./judge/judge.ts";
import type { Attempt, Trial } from "./judge/trial.ts";
import { LANGUAGES, type Language } from "./languages.ts";
import type { Fault, Loaded, Returned, Timeout } from "./sandbox/protocol.ts";
import { cleanPaste, guessLanguage } from "./source/paste.ts";
import { type Plan, plan } from "./source/plan.ts";

/** The file's own tests only add to the output, so they are not worth a long wait. */
const OWN_TESTS_SECONDS = 2;

export interface Submission {
  language: Language;
  code: string;
  /** The user's own input. */
  piles: number[] | undefined;
}

/** Why no input was tried. */
export type Obstacle =
  { kind: "empty" | "no-function" } | { kind: "foreign"; language: string } | Fault | Timeout;

/** What the file did when it ran from top to bottom. */
export interface FileRun {
  outcome: Loaded | Timeout;
  printed: string;
}

export type Report =
  | { obstacle: Obstacle; file?: FileRun }
  | { judgement: Judgement; plan: Plan; file: FileRun; own: Trial | undefined };

/** Rejects if it is stopped, or if the language cannot start. */
export async function runCheck(
  submission: Submission,
  game: Game,
  signal: AbortSignal,
  onProgress: OnProgress,
): Promise<Report> {
  const { language, piles } = submission;
  const code = cleanPaste(submission.code);
  const isUntouched = language === "python" && code.trim() === LANGUAGES.python.template.trim();
  if (isUntouched || !code.trim()) return { obstacle: { kind: "empty" } };

  const interpreter = await openInterpreter(language, signal, onProgress);
  try {
    const outline = await interpreter.outline(code);
    if (outline.kind !== "outline") return { obstacle: foreignCode(code, language) ?? outline };
    const found = plan(outline);
    if (!found) return { obstacle: { kind: "no-function" } };
    return await examine(found, piles, interpreter, game, onProgress);
  } finally {
    interpreter.close();
  }
}

function foreignCode(code: string, chosen: Language): Obstacle | undefined {
  const language = guessLanguage(code);
  if (!language) return undefined;
  const isChosen = chosen === "python" ? language === "Python" : language.endsWith("Script");
  return isChosen ? undefined : { kind: "foreign", language };
}

async function examine(
  plan: Plan,
  piles: number[] | undefined,
  interpreter: Interpreter,
  game: Game,
  onProgress: OnProgress,
): Promise<Report> {
  async function listen<T>(method: string, args: unknown[], limits = {}) {
    let printed = "";
    const onPrint = (text: string) => {
      printed += text;
    };
    const outcome = await interpreter.ask<T>(method, args, { onPrint, ...limits });
    return { outcome, printed };
  }

  const deaf = { onPrint: undefined };
  const solution = [plan.solution, plan.entry.access];
  const attempt: Attempt = async (piles, { isAlone, isWatched = false, isHeard }) => {
    const trial = { piles, expected: game.solve(piles).alice };
    const loaded = isAlone ? await interpreter.ask<Loaded>("load", solution) : undefined;
    if (loaded && loaded.kind !== "loaded") return { ...trial, outcome: loaded, printed: "" };
    const { outcome, printed } = await listen<Returned>(
      "call",
      [piles, isWatched],
      isHeard ? {} : deaf,
    );
    // An error in the call itself, such as a missing argument, is on no line of the file.
    if (outcome.kind === "error") outcome.line ??= plan.entry.line;
    return { ...trial, outcome, printed };
  };

  onProgress("Reading your code");
  let file = await listen<Loaded>("load", solution);
  if (file.outcome.kind !== "loaded") return { obstacle: file.outcome, file };

  const extra = piles && isWithinLimits(piles) ? [piles] : [];
  const judgement = await judge(attempt, game, extra, onProgress);
  if (judgement.verdict === "slow") return { judgement, plan, file, own: undefined };

  if (piles) onProgress("Running your input");
  const own = piles && (await attempt(piles, { isAlone: true, isHeard: true }));
  if (plan.program) {
    onProgress("Running your file’s own tests");
    file = await listen<Loaded>("load", [plan.program], { seconds: OWN_TESTS_SECONDS });
  }
  return { judgement, plan, file, own };
}
