// `<stone-game>` in React's and Preact's JSX. Only a declaration file may augment a module that
// is not installed. The empty interfaces merge with the library's own, or stand in for them.

import type { StoneGameAttributes, StoneGameElement, StoneGameEventMap } from "./types.ts";

export type StoneGameProps = {
  [N in keyof StoneGameAttributes]?: StoneGameAttributes[N] | null | undefined;
} & {
  [E in "ready" | "stepchange" | "inputerror" as `on${E}`]?:
    | ((event: StoneGameEventMap[E]) => unknown)
    | undefined;
};

declare module "react" {
  interface HTMLAttributes<T> {}
  interface RefAttributes<T> {}
  namespace JSX {
    interface IntrinsicElements {
      "stone-game": StoneGameProps &
        HTMLAttributes<StoneGameElement> &
        RefAttributes<StoneGameElement>;
    }
  }
}

declare module "preact" {
  interface HTMLAttributes<RefType extends EventTarget> {}
  namespace JSX {
    interface IntrinsicElements {
      "stone-game": StoneGameProps & HTMLAttributes<StoneGameElement>;
    }
  }
}
