import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Draft, loadDraft, saveDraft } from "../draft.ts";
import type { Solver } from "../game.ts";
import { LANGUAGES, toLanguage } from "../languages.ts";
import { ResultContext } from "./context.ts";
import { Editor, HINT_ID } from "./editor.ts";
import { Status } from "./Status.tsx";
import { useCheck } from "./use-check.ts";

export interface WorkbenchProps {
  solver: Solver;
  language: string;
  onLanguage(language: string): void;
}

export function Workbench({ solver, onLanguage, ...props }: WorkbenchProps): JSX.Element {
  const language = toLanguage(props.language);
  const [input, setInput] = useState(() => loadDraft().input ?? "");
  const [inputError, setInputError] = useState("");
  const [isSaved, setIsSaved] = useState(true);
  const save = (changes: Draft) => setIsSaved(saveDraft(changes));
  const editor = useMemo(() => new Editor((edited, code) => save({ [edited]: code })), []);
  const check = useCheck(solver, (line) => editor.mark(line));
  const editorHost = useRef<HTMLDivElement>(null);
  const isRunning = check.state.phase === "running";

  useLayoutEffect(() => editorHost.current?.append(editor.dom), []);
  useLayoutEffect(() => {
    editor.open(language, loadDraft()[language] ?? LANGUAGES[language].template);
    check.reset();
  }, [language]);

  function submit(event: Event): void {
    event.preventDefault();
    let piles: number[] | undefined;
    try {
      piles = input.trim() ? solver.parsePiles(input) : undefined;
    } catch (error) {
      setInputError((error as Error).message);
      return;
    }
    check.start({ language, code: editor.code, piles });
  }

  function editInput(text: string): void {
    setInput(text);
    setInputError("");
    save({ input: text });
  }

  return (
    <ResultContext.Provider value={{ solver, language, goToLine: (line) => editor.goTo(line) }}>
      <form
        class="check-form panel"
        onSubmit={submit}
        onKeyDown={(key) => key.key === "Enter" && (key.ctrlKey || key.metaKey) && submit(key)}
      >
        <div class="check-bar">
          <label>
            Language{" "}
            <select value={language} onChange={(event) => onLanguage(event.currentTarget.value)}>
              {Object.entries(LANGUAGES).map(([value, { name }]) => (
                <option key={value} value={value}>
                  {name}
                </option>
              ))}
            </select>
          </label>
          <span class="check-note" id={HINT_ID}>
            Ctrl+Enter checks. Esc, then Tab, leaves the editor.
          </span>
        </div>
        <div class="check-editor" ref={editorHost} />
        <div class="check-bar">
          <label class="check-input">
            Your own input (optional)
            <input
              value={input}
              placeholder="The test you failed, such as [2,7,9,4,4]"
              spellcheck={false}
              autocomplete="off"
              aria-invalid={!!inputError}
              aria-describedby={inputError ? "check-input-error" : undefined}
              onInput={(event) => editInput(event.currentTarget.value)}
            />
          </label>
          <div class="check-row">
            <button type="submit" class="primary">
              Check
            </button>
            <button type="button" aria-disabled={!isRunning} onClick={check.stop}>
              Stop
            </button>
          </div>
        </div>
        {inputError && (
          <p class="problem" id="check-input-error" role="alert">
            {inputError}
          </p>
        )}
        {!isSaved && (
          <p class="check-note">This browser is not saving your draft, so a reload will lose it.</p>
        )}
      </form>
      <Status state={check.state} />
    </ResultContext.Provider>
  );
}
