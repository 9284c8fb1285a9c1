// `import "stone-game/element"`: defines `<stone-game>`.

import { defineElement } from "../element/define.ts";

export type * from "../element/types.ts";

defineElement();
