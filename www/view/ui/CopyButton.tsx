import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Live } from "./Live.tsx";

interface Props {
  /** Called at the click, so that long text is only built when wanted. */
  text(): string;
  label?: string;
  title?: string;
}

export function CopyButton({ text, label = "Copy", title }: Props): JSX.Element {
  const [outcome, setOutcome] = useState("");
  useEffect(() => {
    const timer = outcome ? setTimeout(() => setOutcome(""), 2000) : undefined;
    return () => clearTimeout(timer);
  }, [outcome]);
  const copy = async (): Promise<void> =>
    setOutcome((await copyText(text())) ? "Copied" : "Copying is blocked");
  return (
    // Only the outcome is announced: a label may change at every step.
    <button type="button" title={title} aria-live={outcome ? "polite" : "off"} onClick={copy}>
      <Live>{outcome || label}</Live>
    </button>
  );
}

async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain http and sandboxed frames have no clipboard API, but still allow the older way.
    const fill = (event: ClipboardEvent): void => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", fill);
    const isCopied = document.execCommand("copy");
    document.removeEventListener("copy", fill);
    return isCopied;
  }
}
