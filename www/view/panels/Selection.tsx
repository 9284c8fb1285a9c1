import type { ComponentProps, JSX } from "preact";
import { Live } from "../ui/Live.tsx";
import { CallDetail } from "./CallDetail.tsx";

/** The selected call's detail, if there is one, and its summary for a screen reader. */
export function Selection(props: Omit<ComponentProps<typeof CallDetail>, "detail">): JSX.Element {
  const { selected } = props.view;
  return (
    <>
      <p class="unseen" aria-live="polite">
        <Live>{selected && `${selected.signature}. ${selected.summary}`}</Live>
      </p>
      {selected && <CallDetail {...props} detail={selected} />}
    </>
  );
}
