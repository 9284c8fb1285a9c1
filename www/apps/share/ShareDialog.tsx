import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { SettingsText } from "../../state/settings-text.ts";
import { Segments } from "../../view/ui/Segments.tsx";
import { useRedraw } from "../../view/ui/use-session.ts";
import { LiveTab } from "./LiveTab.tsx";
import type { OptionProps, Options } from "./options.ts";
import { PictureTab } from "./PictureTab.tsx";
import type { Preview } from "./preview.ts";
import { useGif } from "./use-gif.ts";

interface Props extends OptionProps {
  preview: Preview;
  overrides: SettingsText;
  onClose(): void;
}

const TABS = { live: "Live figure", picture: "Picture" };

export function ShareDialog({ preview, overrides, options, change, onClose }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useRedraw(preview.session);
  const gif = useGif(preview);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    return () => {
      preview.session.auto.pause();
      preview.session.release();
    };
  }, []);
  return (
    <dialog class="share" ref={dialog} aria-labelledby="share-title" onClose={onClose}>
      <div class="title">
        <h2 id="share-title">Share and embed</h2>
        <Segments<Options["tab"]>
          label="Kind of figure"
          choices={TABS}
          value={options.tab}
          onChange={(tab) => change({ tab })}
        />
        <button
          type="button"
          class="icon"
          aria-label="Close"
          onClick={() => dialog.current?.close()}
        >
          ×
        </button>
      </div>
      {options.tab === "live" ? (
        <LiveTab preview={preview} overrides={overrides} options={options} change={change} />
      ) : (
        <PictureTab
          preview={preview}
          gif={gif}
          isChecking={overrides.mode === "check"}
          options={options}
          change={change}
        />
      )}
    </dialog>
  );
}
