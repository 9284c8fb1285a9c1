import type { JSX } from "preact";

interface Props<T extends string> {
  label: string;
  /** Each choice's value and its caption. */
  choices: Readonly<Partial<Record<T, string>>>;
  value: T;
  onChange(value: T): void;
}

/** A row of buttons, of which one is pressed. */
export function Segments<T extends string>({
  label,
  choices,
  value,
  onChange,
}: Props<T>): JSX.Element {
  return (
    <fieldset class="segments" aria-label={label}>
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
