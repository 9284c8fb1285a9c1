import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CopyButton } from "../../view/ui/CopyButton.tsx";

interface Props {
  name: string;
  text: string;
  rows: number;
}

/** Text to take away. It is in a field, so it can be selected where copying is blocked. */
export function Offer({ name, text, rows }: Props): JSX.Element {
  return (
    <div class="offer">
      <div class="row">
        <b>{name}</b>
        <CopyButton label={`Copy ${name.toLowerCase()}`} text={() => text} />
      </div>
      <textarea
        aria-label={name}
        readOnly
        rows={rows}
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
    </div>
  );
}

/** A way to run an export, and a message that shows if the last one failed. */
export function useExport(): [(task: () => Promise<void>) => Promise<void>, JSX.Element | null] {
  const [failure, setFailure] = useState("");
  const attempt = async (task: () => Promise<void>): Promise<void> => {
    setFailure("");
    try {
      await task();
    } catch (error) {
      if ((error as Error).name !== "AbortError") setFailure((error as Error).message);
    }
  };
  const message = (
    <p class="fault" role="alert">
      {failure}
    </p>
  );
  return [attempt, failure ? message : null];
}
