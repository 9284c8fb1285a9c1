import type { ComponentType } from "preact";
import { Compare } from "../../modes/compare/Compare.tsx";
import { Explorer } from "../../modes/explore/Explorer.tsx";
import { Lesson } from "../../modes/lesson/Lesson.tsx";
import type { ModeProps } from "../../modes/mode.ts";
import { Play } from "../../modes/play/Play.tsx";
import type { Mode } from "../../state/settings.ts";

interface ModeEntry {
  title: string;
  View: ComponentType<ModeProps>;
}

/** In the order of the page's tabs. */
export const MODES: Partial<Record<Mode, ModeEntry>> = {
  explore: { title: "Explore", View: Explorer },
  lesson: { title: "Lesson", View: Lesson },
  play: { title: "Play", View: Play },
  compare: { title: "Compare", View: Compare },
};
