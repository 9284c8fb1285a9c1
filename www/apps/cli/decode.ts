import { isUtf8 } from "node:buffer";
import { detect } from "encoding-japanese";
import { fileTypeFromBuffer } from "file-type";
import iconv from "iconv-lite";
import { StoneGameError } from "../../core/errors.ts";

/** Only these types count, because text can start like a file of another type by chance. */
const WORKBOOK_OR_ARCHIVE = /spreadsheet|excel|numbers|cfb|zip|tar|compressed|xz|zstd/;

/** Text as editors and spreadsheets save it, without its byte order mark. */
export async function decode(bytes: Buffer): Promise<string> {
  const { mime = "" } = (await fileTypeFromBuffer(bytes)) ?? {};
  if (mime === "application/gzip") refuse("This is compressed with gzip. Unpack it first.");
  if (WORKBOOK_OR_ARCHIVE.test(mime)) {
    refuse("This is a workbook or an archive, not text. Save the piles as CSV.");
  }
  const wide = detect(bytes, ["UTF32", "UTF16"]);
  if (wide === "UTF32") refuse("This is UTF-32, or not text. Save it as UTF-8.");
  // The decoder would drop the half character, and a digit with it.
  if (wide && bytes.length % 2) refuse("This is cut short, or not text. Save it as UTF-8.");
  return iconv.decode(bytes, wide || (isUtf8(bytes) ? "utf-8" : "windows-1252"));
}

function refuse(advice: string): never {
  throw new StoneGameError("syntax", advice);
}
