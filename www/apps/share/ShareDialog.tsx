import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Session } from "../../state/session.ts";
import type { SettingsText } from "../../state/settings-text.ts";
import { Segments } from "../../view/ui/Segments.tsx";
import { useRedraw } from "../../view/ui/use-session.ts";
import { LiveTab } from "./LiveTab.tsx";
import { PictureTab } from "./PictureTab.tsx";
import { previewOf } from "./preview.ts";

interface Props {
  session: Session;
  overrides: SettingsText;
  onClose(): void;
}

const TABS = { live: "Live figure", picture: "Picture" };

export function ShareDialog({ session, overrides, onClose }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [preview] = useState(() => previewOf(session));
  const [tab, setTab] = useState<keyof typeof TABS>("live");
  const [caption, setCaption] = useState("");
  useRedraw(preview.session);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    return () => preview.session.release();
  }, []);
  return (
    <dialog class="share" ref={dialog} aria-labelledby="share-title" onClose={onClose}>
      <div class="title">
        <h2 id="share-title">Share and embed</h2>
        <Segments<typeof tab> label="Kind of figure" choices={TABS} value={tab} onChange={setTab} />
        <button
          type="button"
          class="icon"
          aria-label="Close"
          onClick={() => dialog.current?.close()}
        >
          ×
        </button>
      </div>
      {tab === "live" ? (
        <LiveTab preview={preview} overrides={overrides} />
      ) : (
        <PictureTab
          session={preview.session}
          isChecking={overrides.mode === "check"}
          caption={caption}
          onCaption={setCaption}
        />
      )}
    </dialog>
  );
}
