import type { ComponentType } from "preact";
import { Compare } from "../compare/Compare.tsx";
import compare from "../compare/compare.css?inline";
import { Explorer, type ModeProps } from "../explore/Explorer.tsx";
import explore from "../explore/explore.css?inline";
import { Lesson } from "../lesson/Lesson.tsx";
import lesson from "../lesson/lesson.css?inline";
import { Play } from "../play/Play.tsx";
import play from "../play/play.css?inline";
import type { Mode } from "../state/settings.ts";

interface ModeEntry {
  title: string;
  View: ComponentType<ModeProps>;
  css: string;
}

/** In the order of the page's tabs. */
export const MODES: Partial<Record<Mode, ModeEntry>> = {
  explore: { title: "Explore", View: Explorer, css: explore },
  lesson: { title: "Lesson", View: Lesson, css: lesson },
  play: { title: "Play", View: Play, css: play },
  compare: { title: "Compare", View: Compare, css: compare },
};
