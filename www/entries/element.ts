// `import "stone-game/element"`: defines `<stone-game>`.

import { defineElement } from "../element/define.ts";

export type * from "../element/jsx.d.ts";
export type * from "../element/types.ts";

defineElement();
