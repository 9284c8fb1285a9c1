// What all chapters share. Each has a `.prose`, a `.figure` and a `Task`, in that order.

import type { ComponentChildren, JSX } from "preact";
import type { Language } from "../../core/code/listing.ts";
import type { Session } from "../../state/session.ts";
import { DEFAULTS, type Writes } from "../../state/settings.ts";
import { type GameState, NAME } from "../../view/ui/players.ts";

/** A chapter is mounted afresh whenever the piles change. */
export interface ChapterProps {
  session: Session;
  piles: readonly number[];
  language: Language;
  /** A choice that replaces the chapter, such as other piles. */
  restart(writes: Writes): void;
}

interface OfferProps {
  restart: ChapterProps["restart"];
  piles?: readonly number[];
  /** Why the user's piles make a poor example. */
  children: ComponentChildren;
}

export function Offer({ restart, piles = DEFAULTS.piles, children }: OfferProps): JSX.Element {
  return (
    <p class="offer">
      {children}{" "}
      <button type="button" data-single-tap onClick={() => restart({ piles })}>
        Use {piles.join(", ")}
      </button>
    </p>
  );
}

/** `(Alice, 2, 1)`, which no line break splits. */
export function named({ player, i, m }: GameState): string {
  return `(${[NAME[player], i, m].join(",\u00a0")})`;
}
