import type { JSX } from "preact";
import { type Diagnosis, isQuantity, type Pattern } from "../judge/diagnose.ts";
import type { RecordedRun } from "../judge/record.ts";
import { Hint } from "./parts.tsx";
import { ADVICE, loneCallText, overrunText, SEEN, TITLES } from "./wording.ts";

interface Props {
  run: RecordedRun | undefined;
  diagnosis: Diagnosis | undefined;
  mistake: Pattern | undefined;
  /** An error explains itself, but a wrong answer without a cause must say so. */
  needsCause: boolean;
}

/** Where a run first goes wrong and why, as far as that is known. */
export function Explanation({ run, diagnosis, mistake, needsCause }: Props): JSX.Element | null {
  const { fault, gap, loneCall } = run?.findings ?? {};
  const classic = mistake && !isQuantity(mistake) ? mistake : undefined;
  const seen = classic ? undefined : diagnosis?.patterns.find(isQuantity);
  const isUnexplained = needsCause && !fault?.hasReason && !gap?.isRead && !mistake;
  if (!fault && !gap && !classic && !seen && !isUnexplained) return null;
  return (
    <div class="check-cause">
      <Hint text={fault?.text} />
      {(!fault?.cause || gap?.isRead) && <Hint text={gap?.text} />}
      {classic && (
        <p>
          <b>A classic mistake: {TITLES[classic]}.</b>{" "}
          {diagnosis?.overrun && overrunText(diagnosis.overrun)}
          {ADVICE[classic]}
        </p>
      )}
      {seen && (
        <p>{`${SEEN[seen]} It did so on all ${diagnosis?.evidence} inputs tried for this.`}</p>
      )}
      {isUnexplained && <Hint text={loneCall ? loneCallText(loneCall) : "No cause was found."} />}
    </div>
  );
}
