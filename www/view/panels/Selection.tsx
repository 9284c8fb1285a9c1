import type { ComponentProps, JSX } from "preact";
import { CallDetail } from "./CallDetail.tsx";

/** The selected call's detail, if there is one, and its summary for a screen reader. */
export function Selection(props: Omit<ComponentProps<typeof CallDetail>, "detail">): JSX.Element {
  const { selected } = props.view;
  return (
    <>
      <p class="unseen" aria-live="polite">
        {selected && `${selected.signature}. ${selected.summary}`}
      </p>
      {selected && <CallDetail {...props} detail={selected} />}
    </>
  );
}
