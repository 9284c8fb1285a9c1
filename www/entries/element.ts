// `import "stone-game/element"`: defines `<stone-game>`.

import { defineElement } from "../apps/element/define.ts";

export type * from "../apps/element/jsx.d.ts";
export type * from "../apps/element/types.ts";

defineElement();
