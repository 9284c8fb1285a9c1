import { quoted } from "../../core/arguments.ts";
import { startRun } from "../../core/functions.ts";
import type { Method, Step } from "../../core/types.ts";
import { readSetting } from "../../state/read-setting.ts";
import { NAME } from "../../view/ui/players.ts";
import { misuse, readFlags, SWITCH, TEXT } from "./flags.ts";
import { readPiles } from "./input.ts";
import { print } from "./output.ts";

const FLAGS = {
  file: TEXT,
  solution: TEXT,
  algorithm: TEXT,
  mistake: TEXT,
  from: TEXT,
  count: TEXT,
  json: SWITCH,
};

export async function traceCommand(args: string[]): Promise<void> {
  const { flags, words } = readFlags(args, FLAGS);
  if (flags.count !== undefined && !/^\d+$/.test(flags.count)) {
    throw misuse(`--count cannot be ${quoted(flags.count)}. Use a whole number of steps.`);
  }
  const solution = readSetting("solution", flags.solution);
  const algorithm = readSetting("algorithm", flags.algorithm);
  const mistake = readSetting("mistake", flags.mistake) ?? undefined;
  const from = readSetting("from", flags.from);
  const run = startRun(await readPiles(words, flags.file), { solution, algorithm, mistake });
  const { steps } = run.totals();
  const first = run.resolve(from, true);
  const end = first + BigInt(flags.count ?? steps);
  const format = flags.json ? asJson : (step: Step) => asText(step, solution);
  function* lines(): Generator<string> {
    for (let index = first; index < end && index < steps; index++) yield format(run.step(index));
  }
  await print(lines());
}

function asJson(step: Step): string {
  return JSON.stringify(step, (_, value) => (typeof value === "bigint" ? String(value) : value));
}

function asText({ index, kind, player, i, m, text }: Step, solution: Method): string {
  const states = {
    minimax: `dfs(${NAME[player]}, ${i}, ${m})`,
    suffix: `dfs(${i}, ${m})`,
    table: `dp[${i}][${m}]`,
  };
  return [index, kind, states[solution], text].join("\t");
}
