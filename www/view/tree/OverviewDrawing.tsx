import type { JSX } from "preact";
import type { Dot, DotKind, Overview } from "../../core/wasm.ts";

const KINDS: DotKind[] = ["future", "base", "repeat", "alice", "bob", "hit"];

/** Two thousand calls in a handful of paths: one for each kind of dot. */
export function OverviewDrawing({ overview }: { overview: Overview }): JSX.Element {
  const { dots, radius, hidesFuture, above } = overview;
  const active = dots[overview.active ?? -1];
  const edges = (chosen: Dot[]): string =>
    chosen
      .map(({ x, y, parent = 0 }) => `M${x} ${y}L${dots[parent]?.x} ${dots[parent]?.y}`)
      .join("");
  const stack: Dot[] = [];
  for (let dot = active; dot?.parent !== undefined; dot = dots[dot.parent]) stack.push(dot);
  return (
    <g class="overview">
      {!hidesFuture && (
        <path class="edge ghost" d={edges(dots.filter((dot) => dot.kind === "future"))} />
      )}
      <path class="edge" d={edges(dots.filter((dot) => dot.kind !== "future"))} />
      <path class="edge stack" d={edges(stack)} />
      {KINDS.filter((kind) => !hidesFuture || kind !== "future").map((kind) => (
        <path
          key={kind}
          class={`dots ${kind}`}
          d={dots.flatMap((dot) => (dot.kind === kind ? shape(dot, radius) : [])).join("")}
        />
      ))}
      {above && (
        <text x={above.at[0]} y={above.at[1]}>
          {above.text}
        </text>
      )}
      {active && <circle class="ring" cx={active.x} cy={active.y} r={radius + 4} />}
    </g>
  );
}

/** Hits are diamonds and base cases are bars, so that no shade alone tells them apart. */
function shape({ x, y, kind }: Dot, radius: number): string {
  const r = radius * (kind === "hit" ? 1.4 : kind === "future" ? 0.6 : 1);
  if (kind === "base") return `M${x - r} ${y - 0.35 * r}h${2 * r}v${0.7 * r}h${-2 * r}z`;
  if (kind === "hit") return `M${x - r} ${y}l${r} ${-r}l${r} ${r}l${-r} ${r}z`;
  return `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
}
