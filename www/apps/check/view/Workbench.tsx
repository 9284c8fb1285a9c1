import type { JSX } from "preact";
import { useStateOf } from "../../../view/ui/use-session.ts";
import { openInterpreter } from "../interpreters.ts";
import { judgeAnswers, readAnswers } from "../judge/answers.ts";
import { LANGUAGES, toChoice } from "../languages.ts";
import { runCheck } from "../run.ts";
import { type PageProps, TabContext } from "./context.ts";
import { AnswerFields, CodeFields, Form } from "./Form.tsx";
import { Status } from "./Status.tsx";
import { useCheck } from "./use-check.ts";
import { useDraft } from "./use-draft.ts";

export function Workbench(props: PageProps): JSX.Element {
  const { solver } = props;
  const language = toChoice(props.language);
  const { draft, isSaved, edit, editor } = useDraft();
  const { input = "", answers = "" } = draft;
  const code = language === "other" ? answers : (draft[language] ?? LANGUAGES[language].template);
  const field = language === "other" ? answers : input;
  const typed = JSON.stringify([code, field]);
  const [error, setError] = useStateOf(language + field, "");
  const { state, start, stop } = useCheck(language);

  function submit(): void {
    try {
      if (language === "other") {
        const given = readAnswers(answers);
        start(typed, () => judgeAnswers(given, solver));
      } else {
        const piles = input.trim() ? solver.parsePiles(input) : undefined;
        start(typed, (signal, onProgress) => {
          const open = () => openInterpreter(language, signal, onProgress);
          return runCheck({ language, code, piles }, solver, open, onProgress);
        });
      }
    } catch (refusal) {
      setError((refusal as Error).message);
    }
  }

  const isStale = state.phase === "done" && state.typed !== typed;
  const fields = { text: field, isRefused: error !== "" };
  return (
    <TabContext.Provider value={{ ...props, language, editor, isStale }}>
      <Form error={error} isSaved={isSaved} onSubmit={submit}>
        {language === "other" ? (
          <AnswerFields {...fields} onEdit={(answers) => edit({ answers })} />
        ) : (
          <CodeFields
            {...fields}
            language={language}
            code={code}
            onEdit={(input) => edit({ input })}
            onStop={state.phase === "running" ? stop : undefined}
          />
        )}
      </Form>
      <Status key={language} state={state} />
    </TabContext.Provider>
  );
}
