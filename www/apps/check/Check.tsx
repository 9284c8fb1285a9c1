import "./check.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { loadScript } from "../../view/ui/load-script.ts";
import { drawRun } from "./figure/draw-run.tsx";
import { solver } from "./game.ts";

interface Props {
  language: string;
  onLanguage(language: string): void;
}

type Script = typeof import("../../entries/editor.ts");

/** The tab's place in the page. All that it shows comes from a script loaded on demand. */
export function Check({ language, onLanguage }: Props): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const [script, setScript] = useState<Script | Error | undefined>(undefined);

  useLayoutEffect(() => {
    if (!script) loadScript<Script>("editor", "StoneGameEditor").then(setScript, setScript);
    else if (host.current && "show" in script) {
      script.show(host.current, { solver, drawRun, language, onLanguage });
    }
  }, [script, language, onLanguage]);

  if (!script) return <p class="notice">Loading the editor…</p>;
  if ("show" in script) return <div ref={host} />;
  return (
    <div class="notice">
      <p role="alert">{script.message}</p>
      <button type="button" onClick={() => setScript(undefined)}>
        Try again
      </button>
    </div>
  );
}
