import { type ComponentType, h } from "preact";
import { Compare, ComparePlaceholder } from "../../modes/compare/Compare.tsx";
import { Explorer, ExplorerPlaceholder } from "../../modes/explore/Explorer.tsx";
import { Lesson } from "../../modes/lesson/Lesson.tsx";
import type { ModeProps } from "../../modes/mode.ts";
import { Play, PlayPlaceholder } from "../../modes/play/Play.tsx";
import type { Mode } from "../../state/settings.ts";

interface ModeEntry {
  View: ComponentType<ModeProps>;
  /** As tall as the view, and quick to lay out. */
  Placeholder: ComponentType<ModeProps>;
}

export const MODES: Record<Mode, ModeEntry> = {
  explore: { View: Explorer, Placeholder: ExplorerPlaceholder },
  lesson: {
    View: Lesson,
    Placeholder: () => h("div", { class: "lesson hosted" }),
  },
  play: { View: Play, Placeholder: PlayPlaceholder },
  compare: { View: Compare, Placeholder: ComparePlaceholder },
};
