import { createReadStream, existsSync, fstatSync, statSync } from "node:fs";
import { StoneGameError } from "../../core/errors.ts";
import { parsePiles } from "../../core/functions.ts";
import { attempt } from "../../state/refusal.ts";
import { misuse } from "./flags.ts";
import { fileRefusal } from "./output.ts";

/** The limit of 1 MB of text, at two bytes a character, and a byte order mark. */
const MOST_BYTES = 2_000_002;

/** The piles on the command line, in a file, or else on standard input. */
export async function readPiles(words: string[], file: string | undefined): Promise<number[]> {
  if (words.length > 0 && file !== undefined) throw misuse("Give piles or --file, but not both.");
  if (arePiles(words)) return parseWords(words.join(" "));
  const path = file === "-" ? undefined : file;
  const name = path ?? "standard input";
  if (path === undefined && process.stdin.isTTY) {
    console.error("Type the piles, then Enter and Ctrl+D (on Windows, Ctrl+Z and Enter).");
  }
  // Its libraries take a while to load, and piles given as arguments need none of them.
  const { decode } = await import("./decode.ts");
  try {
    return parsePiles(await decode(await readBytes(path)));
  } catch (error) {
    if (!(error instanceof StoneGameError)) throw fileRefusal(`Cannot read ${name}`, error);
    throw new StoneGameError(error.code, `${name}: ${error.message}`);
  }
}

/** Whether `path` is the file that the piles were read from, by whatever name or link. */
export function isSource(path: string, words: string[], file = "-"): boolean {
  if (arePiles(words) || !existsSync(path)) return false;
  const exact = { bigint: true } as const;
  const source = file === "-" ? fstatSync(0, exact) : statSync(file, exact);
  const target = statSync(path, exact);
  return source.isFile() && source.dev === target.dev && source.ino === target.ino;
}

/** A lone dash stands for standard input. */
function arePiles(words: string[]): boolean {
  return words.length > 0 && words.join(" ") !== "-";
}

function parseWords(text: string): number[] {
  const piles = attempt(() => parsePiles(text));
  if (!(piles instanceof StoneGameError)) return piles;
  throw existsSync(text)
    ? misuse("To read the piles from a file, put --file before its name.")
    : piles;
}

async function readBytes(path: string | undefined): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of path === undefined ? process.stdin : createReadStream(path)) {
    length += chunk.length;
    if (length > MOST_BYTES)
      throw new StoneGameError("limit", "The text is over the limit of 1 MB.");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
