import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Draft, loadDraft, saveDraft, watchDraft } from "../draft.ts";
import { LANGUAGES, type Language } from "../languages.ts";
import { Editor } from "./editor.ts";

export interface DraftControls {
  draft: Draft;
  /** False if the browser refused the last save. */
  isSaved: boolean;
  edit(changes: Draft): void;
  editor: Editor;
}

/** All that the user has typed, in this tab or in another, and the editor that shows the code. */
export function useDraft(): DraftControls {
  const [draft, setDraft] = useState(loadDraft);
  const [isSaved, setSaved] = useState(true);
  const merge = (changes: Draft): void => setDraft((old) => ({ ...old, ...changes }));
  const edit = (changes: Draft): void => {
    merge(changes);
    setSaved(saveDraft(changes));
  };
  const editor = useMemo(() => new Editor((language, code) => edit({ [language]: code })), []);
  useLayoutEffect(() => {
    watchDraft((changes) => {
      merge(changes);
      for (const language of Object.keys(LANGUAGES) as Language[]) {
        if (changes[language] !== undefined) editor.replace(language, changes[language]);
      }
    });
  }, []);
  return { draft, isSaved, edit, editor };
}
