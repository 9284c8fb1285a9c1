import { indentWithTab } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorState, Prec, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { minimalSetup } from "codemirror";
import { LANGUAGES, type Language } from "../languages.ts";

export const HINT_ID = "check-editor-hint";

const markError = StateEffect.define<number>();
const errorLine = Decoration.line({ class: "check-error-line" });

/** The mark on the line of an error. The first edit removes it. */
const errorMark = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged }) {
    const mark = effects.find((effect) => effect.is(markError));
    if (mark) return Decoration.set(errorLine.range(mark.value));
    return docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** One editor for all languages. Each keeps its own text and its own undo history. */
export class Editor {
  readonly #view = new EditorView();
  readonly #states = new Map<Language, EditorState>();
  readonly #onEdit: (language: Language, code: string) => void;
  #language: Language | undefined;

  constructor(onEdit: (language: Language, code: string) => void) {
    this.#onEdit = onEdit;
  }

  get dom(): HTMLElement {
    return this.#view.dom;
  }

  get code(): string {
    return this.#view.state.doc.toString();
  }

  /** @param code the text to start from, if this language has not been open yet */
  open(language: Language, code: string): void {
    if (this.#language) this.#states.set(this.#language, this.#view.state);
    this.#language = language;
    this.#view.setState(this.#states.get(language) ?? this.#createState(language, code));
  }

  mark(line: number): void {
    this.#view.dispatch({ effects: markError.of(this.#startOf(line)) });
  }

  goTo(line: number): void {
    this.#view.dispatch({ selection: { anchor: this.#startOf(line) }, scrollIntoView: true });
    this.#view.focus();
  }

  #startOf(line: number): number {
    const { doc } = this.#view.state;
    return doc.line(Math.max(1, Math.min(line, doc.lines))).from;
  }

  #createState(language: Language, doc: string): EditorState {
    return EditorState.create({
      doc,
      extensions: [
        // The form listens for this key. By default it would also insert a line.
        Prec.high(keymap.of([{ key: "Mod-Enter", run: () => true }])),
        syntaxHighlighting(classHighlighter),
        minimalSetup,
        lineNumbers(),
        bracketMatching(),
        indentOnInput(),
        indentUnit.of("    "),
        keymap.of([indentWithTab]),
        language === "python" ? python() : javascript({ typescript: language === "typescript" }),
        errorMark,
        EditorView.contentAttributes.of({
          "aria-label": `Your ${LANGUAGES[language].name} code`,
          "aria-describedby": HINT_ID,
          tabindex: "0",
        }),
        EditorView.updateListener.of(({ docChanged }) => {
          if (docChanged) this.#onEdit(language, this.code);
        }),
      ],
    });
  }
}
