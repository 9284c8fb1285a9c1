import type { JSX } from "preact";
import type { Size } from "../../view/ui/use-size.ts";
import type { Part } from "./part.ts";

/** A figure's parts: columns side by side, and a footer across them all. */
export interface Sheet {
  columns: Part[][];
  footer: Part[];
}

export interface Layout extends Size {
  draw(sheet: Sheet): JSX.Element;
}

/** So that prose has room for a readable line. */
const LEAST_FIRST_COLUMN = 520;
const LEAST_COLUMN = 300;
const BOTTOM_PADDING = 4;

/** One layout for sheets with the same panels: each gets the most room that it needs on any. */
export function layOut(sheets: Sheet[]): Layout {
  let width = 0;
  const columns = (sheets[0]?.columns ?? []).map((_, column) => {
    const stacks = sheets.map((sheet) => sheet.columns[column] ?? []);
    const widths = stacks.flat().map((part) => Math.ceil(part.leastWidth));
    const own = Math.max(column === 0 ? LEAST_FIRST_COLUMN : LEAST_COLUMN, ...widths);
    const x = width;
    width += own;
    return { x, ...stack(stacks, own) };
  });
  const footerTop = Math.max(...columns.map(({ height }) => height)) + BOTTOM_PADDING;
  const footer = stack(
    sheets.map((sheet) => sheet.footer),
    width,
  );
  const height = footerTop + footer.height;
  return {
    width,
    height,
    draw: (sheet) => (
      <g class="figure">
        <rect class="paper" width={width} height={height} />
        {columns.map(({ x, draw }, column) => (
          <g key={x} transform={`translate(${x} 0)`}>
            {draw(sheet.columns[column] ?? [])}
            {column > 0 && <path class="rule" d={`M0.5 0V${footerTop}`} />}
          </g>
        ))}
        {footer.height > 0 && (
          <g transform={`translate(0 ${footerTop})`}>
            <path class="rule" d={`M0 0.5H${width}`} />
            {footer.draw(sheet.footer)}
          </g>
        )}
        <rect class="rule" x={0.5} y={0.5} width={width - 1} height={height - 1} />
      </g>
    ),
  };
}

/** Room for any one of these lists of parts, from top to bottom. */
function stack(
  stacks: Part[][],
  width: number,
): { height: number; draw(parts: Part[]): JSX.Element[] } {
  let height = 0;
  const rows = (stacks[0] ?? []).map((_, row) => {
    const own = Math.ceil(Math.max(...stacks.map((parts) => parts[row]?.height(width) ?? 0)));
    const y = height;
    height += own;
    return { y, size: { width, height: own } };
  });
  return {
    height,
    draw: (parts) =>
      rows.map(({ y, size }, row) => (
        <g key={y} transform={`translate(0 ${y})`}>
          {parts[row]?.draw(size)}
        </g>
      )),
  };
}
