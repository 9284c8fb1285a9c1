import { indentWithTab, isolateHistory } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import {
  EditorState,
  type Extension,
  Prec,
  StateEffect,
  type StateEffectType,
  StateField,
  Transaction,
} from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { minimalSetup } from "codemirror";
import { LANGUAGES, type Language } from "../languages.ts";

export const HINT_ID = "check-editor-hint";

/** A mark on one line, given by its start. The first edit removes it. */
function lineMark(name: string): { set: StateEffectType<number | null>; field: Extension } {
  const set = StateEffect.define<number | null>();
  const line = Decoration.line({ class: name });
  const field = StateField.define({
    create: () => Decoration.none,
    update(marks, { effects, docChanged }) {
      const start = effects.find((effect) => effect.is(set))?.value;
      if (start === null || docChanged) return Decoration.none;
      return start === undefined ? marks : Decoration.set(line.range(start));
    },
    provide: (field) => EditorView.decorations.from(field),
  });
  return { set, field };
}

const MARKS = { error: lineMark("check-error-line"), current: lineMark("check-current-line") };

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

  /** @param code the text to start from, if this language has not been open yet */
  open(language: Language, code: string): void {
    if (this.#language) this.#states.set(this.#language, this.#view.state);
    this.#language = language;
    this.#view.setState(this.#states.get(language) ?? this.#createState(language, code));
  }

  /** Takes up another tab's code, as an edit that can be undone. */
  replace(language: Language, insert: string): void {
    const isOpen = language === this.#language;
    const state = isOpen ? this.#view.state : this.#states.get(language);
    const change = state?.update({
      changes: { from: 0, to: state.doc.length, insert },
      annotations: [Transaction.remote.of(true), isolateHistory.of("full")],
    });
    if (change && isOpen) this.#view.dispatch(change);
    else if (change) this.#states.set(language, change.state);
  }

  /** Without a line, takes the mark away. */
  mark(kind: keyof typeof MARKS, line: number | undefined): void {
    const start = line ? this.#startOf(line) : null;
    this.#view.dispatch({ effects: MARKS[kind].set.of(start) });
    if (start === null) return;
    // CodeMirror's own scrolling would move the page too, away from the controls.
    const { top, bottom } = this.#view.lineBlockAt(start);
    const box = this.#view.scrollDOM;
    const isInSight = top >= box.scrollTop && bottom <= box.scrollTop + box.clientHeight - 8;
    if (!isInSight) box.scrollTop = top - box.clientHeight / 2;
    box.scrollLeft = 0;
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
        MARKS.error.field,
        MARKS.current.field,
        EditorView.contentAttributes.of({
          "aria-label": `Your ${LANGUAGES[language].name} code`,
          "aria-describedby": HINT_ID,
          tabindex: "0",
        }),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          const isRemote = transactions.some((each) => each.annotation(Transaction.remote));
          if (docChanged && !isRemote) this.#onEdit(language, state.doc.toString());
        }),
      ],
    });
  }
}
