import type { JSX } from "preact";
import { classes } from "./classes.ts";

interface Props<T extends string> {
  label: string;
  /** A class of its own. */
  name?: string;
  /** Each choice's value and its caption. */
  choices: Readonly<Partial<Record<T, string>>>;
  value: T;
  onChange(value: T): void;
}

/** A row of buttons, of which one is pressed. */
export function Segments<T extends string>({
  label,
  name,
  choices,
  value,
  onChange,
}: Props<T>): JSX.Element {
  return (
    <fieldset class={classes("segments", name)} aria-label={label}>
      {(Object.keys(choices) as T[]).map((choice) => (
        <button
          key={choice}
          type="button"
          aria-pressed={choice === value}
          onClick={() => onChange(choice)}
        >
          {choices[choice]}
        </button>
      ))}
    </fieldset>
  );
}
