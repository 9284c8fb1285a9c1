import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { StepOf } from "../../../state/run.ts";
import type { Session } from "../../../state/session.ts";
import { SizedTree } from "../../../view/panels/SizedTree.tsx";
import { TableGrid } from "../../../view/panels/TableGrid.tsx";
import { Canvas } from "../../../view/panels/TreePanel.tsx";
import { tierFor, useControls } from "../../../view/panels/use-controls.tsx";
import { useView } from "../../../view/panels/use-view.ts";
import { classes } from "../../../view/ui/classes.ts";
import { Live } from "../../../view/ui/Live.tsx";
import { useRedraw } from "../../../view/ui/use-session.ts";
import { type ScaledSize, useSize } from "../../../view/ui/use-size.ts";
import { WithCode } from "../../../view/ui/WithCode.tsx";
import type { RecordedRun } from "../judge/record.ts";
import type { LearnerRun } from "./learner-run.ts";

export interface Drawing {
  run: RecordedRun;
  /** The code that ran. */
  lines: string[];
  onLine(line: number | undefined): void;
}

interface Props extends Drawing {
  session: Session<LearnerRun>;
}

const UNREAD = "What its arguments and values mean could not be worked out, so nothing is marked.";

export function RunFigure({ session, run: { findings }, lines, onLine }: Props): JSX.Element {
  useRedraw(session);
  const [frame, { width }] = useSize();
  const { run, current } = session.state;
  const view = useView(session, run as LearnerRun, current as StepOf<LearnerRun>);
  const { lead, body, line } = view.status;
  const { reading, fault } = findings;
  useLayoutEffect(() => onLine(line), [line]);
  const tier = tierFor(view, Math.min(width, 900), true);
  const controls = useControls(view, { hasButtons: true, tier, options: null });

  const draw = (size: ScaledSize): JSX.Element =>
    view.run.isTable ? (
      <TableGrid
        view={view}
        size={size}
        onPick={(place) => view.go(place ? view.run.panels.gridStep(...place) : undefined)}
        help="Arrows step."
      />
    ) : (
      <SizedTree view={view} size={size} spareMark={fault?.culprit} />
    );
  return (
    <div class={classes("frame learner", { unread: !reading })} ref={frame} tabIndex={-1}>
      <div class="panel stage">
        <div class="reading">
          <p data-fact="reading">
            <WithCode text={reading ?? UNREAD} />
          </p>
          {fault && (
            <button
              type="button"
              aria-disabled={view.step.index === BigInt(fault.step)}
              onClick={() => view.go(BigInt(fault.step))}
            >
              First wrong step
            </button>
          )}
        </div>
        <Canvas draw={draw} />
        <div class="narration">
          <p aria-live={session.auto.isPlaying ? "off" : "polite"} aria-atomic="true">
            <strong>
              <Live>{lead}</Live>
            </strong>{" "}
            <WithCode text={body} />
          </p>
          <code class="line" translate={false}>
            {line && `${line}  ${lines[line - 1]?.trim() ?? ""}`}
          </code>
        </div>
        {controls}
      </div>
    </div>
  );
}
