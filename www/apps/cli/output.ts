import { pipeline } from "node:stream/promises";
import { getSystemErrorMap } from "node:util";
import { StoneGameError } from "../../core/errors.ts";

const CHUNK_LENGTH = 16_384;
/** How a write fails once its reader has left: a pipe's, a socket's, and on Windows. */
const READER_LEFT = ["EPIPE", "ECONNRESET", "EOF"];

/** Prints lines only as fast as they are read, and stops quietly if the reader leaves. */
export async function print(lines: Iterable<string>): Promise<void> {
  try {
    await pipeline(chunks(lines), process.stdout);
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    if (!READER_LEFT.includes(code)) throw fileRefusal("Cannot write the output", error);
  }
}

/** A failure of the file system as a refusal. Any other error is returned as it is. */
export function fileRefusal(what: string, error: unknown): unknown {
  const [, cause] = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0) ?? [];
  if (!cause) return error;
  const isFolder = (error as NodeJS.ErrnoException).code === "EISDIR";
  return new StoneGameError("option", `${what}: ${isFolder ? "it is a folder" : cause}.`);
}

function* chunks(lines: Iterable<string>): Generator<string> {
  let chunk = "";
  for (const line of lines) {
    chunk += `${line}\n`;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = "";
  }
  yield chunk;
}
