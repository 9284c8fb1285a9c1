import { solve } from "../../core/functions.ts";
import { readFlags, SWITCH, TEXT } from "./flags.ts";
import { readPiles } from "./input.ts";
import { print } from "./output.ts";

export async function solveCommand(args: string[]): Promise<void> {
  const { flags, words } = readFlags(args, { file: TEXT, json: SWITCH });
  const solution = solve(await readPiles(words, flags.file));
  const { alice, bob, moves } = solution;
  await print(
    flags.json
      ? [JSON.stringify(solution)]
      : [`Alice gets ${alice} and Bob gets ${bob}.`, `Piles taken each turn: ${moves.join(", ")}.`],
  );
}
