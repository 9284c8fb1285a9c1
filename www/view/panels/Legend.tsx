import type { JSX } from "preact";
import type { Algorithm } from "../../core/types.ts";

/** Each entry's symbol and its words, for the screen and for exported figures. */
export function legendEntries(
  algorithm: Algorithm,
): [symbol: "stored" | "hit" | "repeat" | "ghost", words: string][] {
  const ghost: ["ghost", string] = ["ghost", "not called yet"];
  if (algorithm === "brute-force") return [["repeat", "solved again"], ghost];
  return [["stored", "stored"], ["hit", "cache hit"], ghost];
}

export function Legend({ algorithm }: { algorithm: Algorithm }): JSX.Element {
  return (
    <ul class="legend" aria-label="Legend">
      <li>
        <span>
          Every value is <b class="alice">Alice's</b> stones from there on
        </span>
      </li>
      {legendEntries(algorithm).map(([symbol, words]) => (
        <li key={symbol}>
          <i class={symbol} aria-hidden="true">
            {(symbol === "hit" || symbol === "repeat") && "↺"}
          </i>
          {words}
        </li>
      ))}
      <li class="extra">M↑ M grows</li>
    </ul>
  );
}
