import "./share.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Session } from "../../state/session.ts";
import type { SettingsText } from "../../state/settings-text.ts";
import { firstOptions } from "./options.ts";
import { type Preview, previewOf } from "./preview.ts";
import { ShareDialog } from "./ShareDialog.tsx";

interface Props {
  session: Session;
  /** Settings that only the page has. They go into the link alone. */
  overrides: SettingsText;
}

/** It holds the dialog's choices, so that they outlast its closing. */
export function ShareButton({ session, overrides }: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const [preview, setPreview] = useState<Preview | null>(null);
  const [options, setOptions] = useState(firstOptions);
  const open = (): void => {
    session.auto.pause();
    setPreview(previewOf(session.state, preview));
    setOpen(true);
  };
  return (
    <>
      <button
        type="button"
        class="share-button"
        aria-label="Share and embed"
        aria-haspopup="dialog"
        data-single-tap
        onClick={open}
      >
        <span>
          Share<span class="in-full"> and embed</span>
        </span>
      </button>
      {isOpen && preview && (
        <ShareDialog
          preview={preview}
          overrides={overrides}
          options={options}
          change={(changed) => setOptions((options) => ({ ...options, ...changed }))}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
