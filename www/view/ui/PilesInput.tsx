import type { JSX } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import type { StoneGameError } from "../../core/errors.ts";
import { spanOf } from "../../core/functions.ts";
import { sameRun } from "../../state/loaded-run.ts";
import type { Session } from "../../state/session.ts";
import type { State, Subject, Writer } from "../../state/state.ts";
import { counted } from "./counted.ts";
import { EXAMPLES } from "./examples.ts";
import { Live } from "./Live.tsx";
import { isPointing } from "./pointer.ts";

interface Props {
  session: Session;
  /** Called when Enter has confirmed good piles. */
  onDone(): void;
}

/** Long enough that half-typed text is rarely judged, and a large run is not built on each key. */
const TYPING_PAUSE = 250;
/** A field stalls on more text than this, which the reader refuses anyway. */
const LONGEST_SHOWN = 2 ** 20;

/** The problems that the field shows itself, the first before the second. */
export const FIELD_SUBJECTS: readonly Subject[] = ["piles", "run"];

export function PilesInput({ session, onDone }: Props): JSX.Element {
  const id = useId();
  const [typed, setTyped] = useState<string | null>(null);
  const [chosen, setChosen] = useState("");
  const lastShown = useRef("");
  const { givenPiles: given, waiting, settings } = session.state;
  const error = problemOf(session.state);
  const text = typed ?? shownText(session.state) ?? lastShown.current;
  lastShown.current = text;
  const isColumn = text.includes("\n");

  // New piles start at step 0, but a digit that is deleted and typed again must not cost the place.
  const left = useRef<State>(null);
  const submit = (piles: unknown, by: Writer = "typing"): void => {
    const before = session.state;
    const isRestarted = left.current && sameRun(left.current.settings, before.settings);
    if (session.index > before.first || before.settings.moves || isRestarted) left.current = before;
    setTyped(null);
    session.choose({ piles }, by);
    const back = left.current;
    if (by !== "typing" || !back || back === before) return;
    if (!sameRun(back.settings, session.settings)) return;
    session.choose({ moves: back.settings.moves }, by);
    session.seek(back.current?.index);
  };
  useEffect(() => {
    const timer = typed === null ? undefined : setTimeout(() => submit(typed), TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <div class="piles-input">
      <label for={id}>Piles</label>
      <div
        class={isColumn ? "field tall" : "field"}
        data-start={isColumn ? text.split(/\s+/, 80).join(" ").slice(0, 200) : undefined}
      >
        {/* A text area, because a one-line field would flatten a pasted column. */}
        <textarea
          id={id}
          rows={1}
          wrap="off"
          spellcheck={false}
          autocomplete="off"
          enterkeyhint="go"
          value={text}
          aria-invalid={Boolean(error)}
          aria-describedby={error && `${id}-error`}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onBlur={() => typed !== null && submit(typed)}
          onPaste={(event) => {
            const pasted = event.clipboardData?.getData("text") ?? "";
            if (pasted.length <= LONGEST_SHOWN) return;
            event.preventDefault();
            submit(pasted);
          }}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || event.shiftKey) return;
            event.preventDefault();
            submit(event.currentTarget.value);
            if (!problemOf(session.state)) onDone();
          }}
        />
      </div>
      <select
        aria-label="Examples"
        value={chosen}
        onChange={({ currentTarget }) => {
          const example = EXAMPLES[currentTarget.value];
          // The arrows go on from the last choice, but a pointer may want the same one again.
          if (isPointing()) currentTarget.value = "";
          setChosen(currentTarget.value);
          if (example) submit(example(), "user");
        }}
        onBlur={() => setChosen("")}
      >
        <option value="" hidden>
          Examples
        </option>
        {Object.keys(EXAMPLES).map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
      {error && (
        <p id={`${id}-error`} class="problem" role="alert">
          <Live>
            {error.message}
            {waiting.piles && ` The picture is of ${counted(settings.piles.length, "other pile")}.`}
          </Live>
          {typeof given === "string" && <Excerpt text={given} span={spanOf(error)} />}
        </p>
      )}
    </div>
  );
}

function problemOf({ problems }: State): StoneGameError | undefined {
  return FIELD_SUBJECTS.map((subject) => problems.get(subject)).find(Boolean);
}

/** What was typed, if anything was; undefined if that is too long to show. */
function shownText({ givenPiles, settings }: State): string | undefined {
  if (typeof givenPiles === "string")
    return givenPiles.length > LONGEST_SHOWN ? undefined : givenPiles;
  const isShortList = Array.isArray(givenPiles) && givenPiles.length < LONGEST_SHOWN;
  return (
    isShortList && givenPiles.every((pile) => typeof pile === "number")
      ? givenPiles
      : settings.piles
  ).join(", ");
}

/** The text around the place at fault, with that place marked. */
function Excerpt({
  text,
  span,
}: {
  text: string;
  span: [number, number] | undefined;
}): JSX.Element | null {
  const CONTEXT = 14;
  if (!span) return null;
  const [start, end] = [span[0], Math.min(span[1], span[0] + CONTEXT)];
  return (
    <code translate={false}>
      {start > CONTEXT && "…"}
      {text.slice(Math.max(0, start - CONTEXT), start)}
      <mark>{text.slice(start, end) || " "}</mark>
      {text.slice(end, end + CONTEXT)}
      {text.length > end + CONTEXT && "…"}
    </code>
  );
}
