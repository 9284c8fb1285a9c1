import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { CopyButton } from "../../../view/ui/CopyButton.tsx";
import { Live } from "../../../view/ui/Live.tsx";
import { INPUTS_TO_COPY } from "../judge/inputs.ts";
import { LANGUAGES, type Language } from "../languages.ts";
import { useTab } from "./context.ts";
import { HINT_ID } from "./editor.ts";

interface Props {
  /** What is wrong with a field. */
  error: string;
  isSaved: boolean;
  onSubmit(): void;
  children: ComponentChildren;
}

const ERROR_ID = "check-input-error";

export function Form({ error, isSaved, onSubmit, children }: Props): JSX.Element {
  const { language, onLanguage } = useTab();
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit();
  };
  return (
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
            <option value="other">C++, Java, other</option>
          </select>
        </label>
        {language !== "other" && (
          <span class="check-note" id={HINT_ID}>
            Ctrl+Enter checks. Esc, then Tab, leaves the editor.
          </span>
        )}
      </div>
      {children}
      {error && (
        <p class="problem" id={ERROR_ID} role="alert">
          <Live>{error}</Live>
        </p>
      )}
      {!isSaved && (
        <p class="check-note">This browser is not saving your draft, so a reload will lose it.</p>
      )}
    </form>
  );
}

/** The field beside the code: the user's own input, or their answers. */
interface FieldProps {
  text: string;
  isRefused: boolean;
  onEdit(text: string): void;
}

function attributesOf({ text, isRefused, onEdit }: FieldProps) {
  return {
    value: text,
    spellcheck: false,
    autocomplete: "off",
    "aria-invalid": isRefused,
    "aria-describedby": isRefused ? ERROR_ID : undefined,
    onInput: (event: Event) => onEdit((event.currentTarget as HTMLInputElement).value),
  };
}

interface CodeProps extends FieldProps {
  language: Language;
  code: string;
  onStop: (() => void) | undefined;
}

export function CodeFields(props: CodeProps): JSX.Element {
  const { editor } = useTab();
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => host.current?.append(editor.dom), []);
  // Here it runs before the effects of the verdict, which mark lines of the open document.
  useLayoutEffect(() => editor.open(props.language, props.code), [props.language]);
  return (
    <>
      <div class="check-editor" ref={host} />
      <div class="check-bar">
        <label class="check-input">
          Your own input (optional)
          <input
            placeholder="The test you failed, or any to step through"
            {...attributesOf(props)}
          />
        </label>
        <div class="check-row">
          <button type="submit" class="primary">
            Check
          </button>
          <button type="button" aria-disabled={!props.onStop} onClick={() => props.onStop?.()}>
            Stop
          </button>
        </div>
      </div>
    </>
  );
}

export function AnswerFields(props: FieldProps): JSX.Element {
  const inputs = INPUTS_TO_COPY.map((piles) => JSON.stringify(piles)).join("\n");
  return (
    <>
      <p>
        Run your code on these inputs, wherever it runs. On LeetCode they fit in the Testcase tab.
        Then paste its answers in the same order, with “error” for a crash.
      </p>
      <div class="check-answers">
        <label class="check-input">
          Inputs
          <textarea readOnly wrap="off" rows={INPUTS_TO_COPY.length} value={inputs} />
        </label>
        <label class="check-input">
          Your answers
          <textarea
            placeholder="One a line"
            rows={INPUTS_TO_COPY.length}
            {...attributesOf(props)}
          />
        </label>
        <CopyButton text={() => inputs} label="Copy inputs" />
        <button type="submit" class="primary">
          Check
        </button>
      </div>
    </>
  );
}
