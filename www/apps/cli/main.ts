import { version } from "../../../package.json";
import { quoted } from "../../core/arguments.ts";
import { StoneGameError } from "../../core/errors.ts";
import { figureCommand } from "./figure.ts";
import { HELP } from "./help.ts";
import { print } from "./output.ts";
import { solveCommand } from "./solve.ts";
import { traceCommand } from "./trace.ts";

const COMMANDS = new Map([
  ["solve", solveCommand],
  ["trace", traceCommand],
  ["figure", figureCommand],
]);

const REFUSED = 2;

/** Runs a command line, and gives its exit status. */
export async function main(args: string[]): Promise<number> {
  try {
    await dispatch(args);
    return 0;
  } catch (error) {
    if (!(error instanceof StoneGameError)) throw error;
    // A message may quote a file, whose control characters must not drive the terminal.
    console.error(`stone-game: ${error.message.replace(/[^\P{Cc}\n]/gu, "\ufffd")}`);
    return REFUSED;
  }
}

function dispatch(args: string[]): Promise<void> {
  const [name, ...rest] = args;
  if (name === "help" || args.includes("--help") || args.includes("-h")) return print([HELP]);
  if (args.includes("--version")) return print([version]);
  const command = COMMANDS.get(name ?? "");
  if (command) return command(rest);
  const fault = name === undefined ? "A command is missing" : `There is no command ${quoted(name)}`;
  throw new StoneGameError("option", `${fault}. Use solve, trace or figure, or see --help.`);
}
