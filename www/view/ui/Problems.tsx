import type { JSX } from "preact";

interface Props {
  messages: string[];
  /** Null where nothing would be left to see. */
  onDismiss: (() => void) | null;
}

export function Problems({ messages, onDismiss }: Props): JSX.Element | null {
  if (messages.length === 0) return null;
  return (
    <div class="problem closable" role="alert">
      {[...new Set(messages)].map((message) => (
        <p key={message}>{message}</p>
      ))}
      {onDismiss && (
        <button type="button" aria-label="Dismiss" onClick={onDismiss}>
          ×
        </button>
      )}
    </div>
  );
}
