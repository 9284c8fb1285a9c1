// Just enough highlighting for our own listings, which have no strings and no block comments.

import type { Language } from "./listing.ts";

export type Token = { text: string; kind: "plain" | "keyword" | "comment" };

// One list serves all five languages: no listing uses another's keyword as a name.
const KEYWORDS =
  "bool|boolean|break|class|const|def|else|fn|for|from|function|i32|if|impl|import|in|int|let|" +
  "mut|namespace|new|not|pub|public|return|struct|use|using|usize|var";

/** Splits one line or many. The tokens' texts add up to `text`. */
export function tokens(text: string, language: Language): Token[] {
  const comment = language === "python" ? "#" : "//";
  return text
    .split(new RegExp(`(${comment}.*|\\b(?:${KEYWORDS})\\b)`))
    .map((part, index): Token => {
      // `split` puts what it matched at the odd places.
      if (index % 2 === 0) return { text: part, kind: "plain" };
      return { text: part, kind: part.startsWith(comment) ? "comment" : "keyword" };
    })
    .filter((token) => token.text !== "");
}
