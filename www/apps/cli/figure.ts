import { mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, sep } from "node:path";
import { quoted } from "../../core/arguments.ts";
import { StoneGameError } from "../../core/errors.ts";
import { Session } from "../../state/session.ts";
import type { State } from "../../state/state.ts";
import { stepInBrief } from "../../view/ui/brief.ts";
import { drawFigures, type Figure } from "../figure/figure.tsx";
import { misuse, readFlags, TEXT } from "./flags.ts";
import { isSource, readPiles } from "./input.ts";
import { fileRefusal, print } from "./output.ts";

const FLAGS = {
  file: TEXT,
  output: { ...TEXT, short: "o" },
  caption: TEXT,
  // The rest are the element's attributes.
  step: TEXT,
  from: TEXT,
  to: TEXT,
  solution: TEXT,
  algorithm: TEXT,
  mistake: TEXT,
  panels: TEXT,
  theme: TEXT,
  view: TEXT,
  mode: TEXT,
  root: TEXT,
  depth: TEXT,
  values: TEXT,
  highlight: TEXT,
  hide: TEXT,
  language: TEXT,
};

/** A run may have 10³⁰⁰ steps, and a typo in a range should not fill the disk. */
const MOST_STILLS = 1000n;
/** In bytes, on most file systems. */
const LONGEST_NAME = 255;

export async function figureCommand(args: string[]): Promise<void> {
  const { flags, words } = readFlags(args, FLAGS);
  const { file, output, caption, ...writes } = flags;
  const isRange = "from" in writes || "to" in writes;
  if (isRange && "step" in writes) throw misuse("Give --step, or --from and --to, but not both.");
  if (writes.mode && writes.mode !== "explore" && writes.mode !== "compare") {
    throw misuse(`A figure's mode cannot be ${quoted(writes.mode)}. Use explore or compare.`);
  }
  if (output !== undefined && /\.(png|gif|jpe?g|webp|pdf|html)$/i.test(output)) {
    throw misuse(`figure writes SVG, so it cannot write ${quoted(output)}. End the name in .svg.`);
  }
  if (isRange && output === "-") {
    throw misuse("A range is a file for each step, so it cannot go to standard output.");
  }
  const session = new Session({ ...writes, piles: await readPiles(words, file) });
  const [problem] = session.state.problems.values();
  if (problem) throw problem;
  if (writes.mode === "compare" && session.settings.solution === "table") {
    throw misuse("A table has no trees to compare. Use --solution suffix for its recursion.");
  }
  const [first, last] = stepsOf(session.state, isRange);
  const figures = drawFigures(session, first, last, { caption });

  if (isRange) {
    const stem = stemOf(output);
    const name = ({ step }: Figure): string => stillName(stem, step, first, last);
    await print(Array.from(figures, (figure) => save(figure, name(figure))));
  } else if (output === undefined || output === "-") {
    await print(Array.from(figures, ({ svg }) => svg.trimEnd()));
  } else if (isSource(output, words, file)) {
    throw misuse(`The figure would replace the piles in ${quoted(output)}. Give it another name.`);
  } else {
    for (const figure of figures) save(figure, output);
  }
}

/** The element takes a step that the run lacks for the nearest one, but a script should be told. */
function stepsOf({ run, settings }: State, isRange: boolean): [first: bigint, last: bigint] {
  const exactly = (address: string): bigint => run?.resolve(address, true) ?? 0n;
  const first = exactly(isRange ? settings.from : settings.step);
  const last = isRange ? exactly(settings.to) : first;
  if (first > last) throw misuse(`--from is step ${first}, which is after --to, step ${last}.`);
  const count = last - first + 1n;
  if (count <= MOST_STILLS) return [first, last];
  throw new StoneGameError(
    "limit",
    `The range has ${count} steps, and the limit is ${MOST_STILLS}.`,
  );
}

/** What the names of a range's stills start with. */
function stemOf(output = ""): string {
  if (output === "" || output.endsWith("/") || output.endsWith(sep)) return `${output}figure`;
  if ([".", ".."].includes(basename(output))) return `${output}${sep}figure`;
  return output.replace(/\.svg$/i, "");
}

/** Names sort by step. Where the whole index does not fit, the still's place in the range leads. */
function stillName(stem: string, step: bigint, first: bigint, last: bigint): string {
  const padded = (number: bigint, most: bigint): string =>
    String(number).padStart(String(most).length, "0");
  const whole = `${stem}-${padded(step, last)}.svg`;
  if (Buffer.byteLength(basename(whole)) <= LONGEST_NAME) return whole;
  return `${stem}-${padded(step - first, last - first)}-${stepInBrief(step)}.svg`;
}

function save({ svg }: Figure, path: string): string {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, svg);
    return path;
  } catch (error) {
    throw fileRefusal(`Cannot write ${path}`, error);
  }
}
