// Settings in an address's fragment: `#piles=2,7,9,4,4&algorithm=brute-force&step=36`.

import { DEFAULTS, NAMES } from "./settings.ts";
import type { SettingsText } from "./settings-text.ts";

export interface Link {
  /** The known names that the link has, as text. */
  values: SettingsText;
  /** What could not be read. Bad values are not here: the settings refuse those. */
  faults: string[];
}

/** Mail programs and chat apps encode a link again, sometimes more than once. */
const MOST_DECODINGS = 3;

export function readLink(fragment: string): Link {
  const link: Link = { values: {}, faults: [] };
  const raw = fragment.replace(/^#/, "").replaceAll("&amp;", "&");
  const pairs = raw.includes("=") ? raw : decode(raw);
  for (const pair of pairs.split("&")) {
    const [, key = "", value] = /^([^=]*)(?:=(.*))?$/s.exec(pair) ?? [];
    const name = NAMES.find((name) => name === key);
    if (!name) continue;
    const decoded = decode(value?.replaceAll("+", " ") ?? "");
    const whole = decoded.replace(/%[\da-f]?$/i, "");
    const isFlag = typeof DEFAULTS[name] === "boolean";
    if (whole !== decoded || (whole === "" && !isFlag)) {
      link.faults.push(`The link seems to be cut short, at ${name}.`);
    }
    if (whole !== "" || isFlag) link.values[name] = whole;
  }
  return link;
}

/** The fragment for `settingsAsText`, or for a part of it. */
export function writeLink(settings: SettingsText): string {
  const encode = (text: string): string =>
    encodeURIComponent(text).replace(/%2C|%3A/g, decodeURIComponent);
  const pairs = Object.entries(settings).map(([name, text]) => `${name}=${encode(text)}`);
  return `#${pairs.join("&")}`;
}

/** Decodes whatever escapes are sound, and leaves the rest. */
function decode(text: string, times = MOST_DECODINGS): string {
  const once = text.replace(/(?:%[\da-f]{2})+/gi, (escapes) => {
    const bytes = Uint8Array.from(escapes.slice(1).split("%"), (hex) => parseInt(hex, 16));
    return new TextDecoder().decode(bytes);
  });
  return once === text || times === 1 ? once : decode(once, times - 1);
}
