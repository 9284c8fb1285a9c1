import { StoneGameError } from "../../core/errors.ts";

/** How files that are not UTF-8 or UTF-16 text start, in hex. */
const OTHER_FORMATS: [RegExp, string][] = [
  [/^(504b0304|d0cf11e0)/, "This is a workbook or an archive, not text. Save the piles as CSV."],
  [/^1f8b/, "This is compressed with gzip. Unpack it first."],
  [/^(fffe0000|0000feff|..000000|000000..)/, "This is UTF-32, or not text. Save it as UTF-8."],
];

/** Text as editors and spreadsheets save it, without its byte order mark. */
export function decode(bytes: Buffer): string {
  const start = bytes.toString("hex", 0, 4);
  const [, advice] = OTHER_FORMATS.find(([signature]) => signature.test(start)) ?? [];
  if (advice) throw new StoneGameError("syntax", advice);
  const encoding = encodingOf(bytes, start);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    // A spreadsheet's plain "CSV" is in a code page. They all agree on digits and separators.
    if (encoding === "utf-8") return new TextDecoder("windows-1252").decode(bytes);
    throw new StoneGameError("syntax", "This is cut short, or not text. Save it as UTF-8.");
  }
}

function encodingOf(bytes: Buffer, start: string): string {
  if (start.startsWith("fffe")) return "utf-16le";
  if (start.startsWith("feff")) return "utf-16be";
  // In UTF-16 each digit has a zero byte, whose side gives the order.
  let [little, big] = [0, 0];
  for (let at = 0; at + 1 < bytes.length; at += 2) {
    if (bytes[at + 1] === 0) little++;
    if (bytes[at] === 0) big++;
  }
  if (little + big === 0) return "utf-8";
  return little >= big ? "utf-16le" : "utf-16be";
}
