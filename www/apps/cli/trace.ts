import { quoted } from "../../core/arguments.ts";
import { startEngine } from "../../core/functions.ts";
import type { Step } from "../../core/types.ts";
import { readSetting } from "../../state/read-setting.ts";
import { signature } from "../../view/ui/players.ts";
import { misuse, readFlags, SWITCH, TEXT } from "./flags.ts";
import { readPiles } from "./input.ts";
import { print } from "./output.ts";

const FLAGS = { file: TEXT, algorithm: TEXT, mistake: TEXT, from: TEXT, count: TEXT, json: SWITCH };

export async function traceCommand(args: string[]): Promise<void> {
  const { flags, words } = readFlags(args, FLAGS);
  if (flags.count !== undefined && !/^\d+$/.test(flags.count)) {
    throw misuse(`--count cannot be ${quoted(flags.count)}. Use a whole number of steps.`);
  }
  const algorithm = readSetting("algorithm", flags.algorithm);
  const mistake = readSetting("mistake", flags.mistake) ?? undefined;
  const from = readSetting("from", flags.from);
  const engine = startEngine(await readPiles(words, flags.file), { algorithm, mistake });
  const { steps } = engine.totals();
  const first = engine.resolve(from, true);
  const end = first + BigInt(flags.count ?? steps);
  const format = flags.json ? asJson : asText;
  function* lines(): Generator<string> {
    for (let index = first; index < end && index < steps; index++) yield format(engine.step(index));
  }
  await print(lines());
}

function asJson(step: Step): string {
  return JSON.stringify(step, (_, value) => (typeof value === "bigint" ? String(value) : value));
}

function asText(step: Step): string {
  return [step.index, step.kind, signature(step), step.text].join("\t");
}
