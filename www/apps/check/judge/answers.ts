// Judges code that ran elsewhere, by its answers to a few inputs.

import { counted } from "../../../view/ui/counted.ts";
import type { Solver } from "../game.ts";
import { ANSWER_PATTERNS, answerWith, type Pattern } from "./diagnose.ts";
import { INPUTS_TO_COPY } from "./inputs.ts";
import type { Trial } from "./trial.ts";

/** Null for a crash. */
type Answer = number | null;

export interface AnswersReport {
  count: number;
  wrong: number;
  /** On the shortest input that failed. */
  failure: Trial | undefined;
  /** The known mistakes that give every one of these answers. */
  patterns: Pattern[];
}

/** As in `Case 2:`, `Output =`, `2)` and `[2,7,9] ->`. */
const LABEL =
  /^(?:(?:case|test|output|answer)[\s#]*\d*\s*[:=]|\d+[:)]|\d+\.\s|\[.*\]\s*(?:[-=]>|[:=→]))\s*/i;
/** A label in the middle of a line starts another answer. */
const LATER_LABEL = /\s(?=(?:case|test)[\s#]*\d+\s*[:=])/gi;
const NUMBER = /^[-+]?\d+(\.\d+)?$/;
const CRASH = /error|exception|crash|fault|panic|overflow/i;
/** As in `Compile Error`, `Main.java:5: error: …` and `error[E0308]`. */
const COMPILER = /compil\w* error|\d: (?:fatal )?error:|^error\[/i;

/** One a line, or all on one line. Throws an error that says what is wrong. */
export function readAnswers(text: string): Answer[] {
  const plain = text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replaceAll("−", "-")
    .replace(LATER_LABEL, "\n");
  const lines = plain
    .split(/[\r\n]+/)
    .map((line) => line.trim().replace(LABEL, ""))
    .filter(Boolean);
  if (lines.some((line) => COMPILER.test(line))) {
    throw new Error("That is a compiler’s error, so the code has not run. Mend that first.");
  }
  const entries = lines.length === 1 ? entriesOf(lines[0] ?? "") : lines;
  const answers = entries.map((entry, place) => {
    const bare = entry.replace(/[,;]$/, "");
    if (NUMBER.test(bare)) return Number(bare);
    if (CRASH.test(bare)) return null;
    throw new Error(
      `Answer ${place + 1}, “${entry.slice(0, 30)}”, is neither a number nor “error”.`,
    );
  });
  const wanted = INPUTS_TO_COPY.length;
  // A crash may end the whole run. Otherwise nobody can tell which answer is missing.
  const isCutShort = answers.length < wanted && answers.at(-1) === null;
  if (answers.length === wanted || isCutShort) return answers;
  throw new Error(
    `There are ${wanted} inputs, and ${counted(answers.length, "answer")}. Give one for each input.`,
  );
}

/** A lone line is a list of answers, unless it is the message of a crash. */
function entriesOf(line: string): string[] {
  const words = line.replace(/runtime error/gi, "error").match(/[^\s,;[\]()]+/g) ?? [];
  const isAnswer = (word: string): boolean => NUMBER.test(word) || CRASH.test(word);
  const isList = /^[[(]?[-+]?\d/.test(line) || (words.length > 2 && words.every(isAnswer));
  return isList ? words : [line];
}

export function judgeAnswers(answers: Answer[], solver: Solver): AnswersReport {
  const rows = INPUTS_TO_COPY.slice(0, answers.length).map((piles, place) => ({
    piles,
    expected: solver.solve(piles).alice,
    answer: answers[place] ?? null,
  }));
  const failures = rows.filter(({ answer, expected }) => answer !== expected);
  const fits = (pattern: Pattern): boolean =>
    rows.every(({ piles, answer }) => answerWith(pattern, piles, solver) === answer);
  const [failure] = failures.map(({ piles, expected, answer }): Trial => {
    const crash = { kind: "error", name: "a crash", message: "" } as const;
    return {
      piles,
      expected,
      outcome: answer === null ? crash : { kind: "number", value: answer },
      printed: "",
    };
  });
  return {
    count: rows.length,
    wrong: failures.length,
    failure,
    patterns: ANSWER_PATTERNS.filter(fits),
  };
}
