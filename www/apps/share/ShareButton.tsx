import "./share.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Session } from "../../state/session.ts";
import type { SettingsText } from "../../state/settings-text.ts";
import { ShareDialog } from "./ShareDialog.tsx";

interface Props {
  session: Session;
  /** Settings that only the page has. They go into the link alone. */
  overrides: SettingsText;
}

export function ShareButton({ session, overrides }: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const open = (): void => {
    session.auto.pause();
    setOpen(true);
  };
  return (
    <>
      <button
        type="button"
        class="share-button"
        aria-label="Share and embed"
        aria-haspopup="dialog"
        onClick={open}
      >
        <span>
          Share<span class="in-full"> and embed</span>
        </span>
      </button>
      {isOpen && (
        <ShareDialog session={session} overrides={overrides} onClose={() => setOpen(false)} />
      )}
    </>
  );
}
