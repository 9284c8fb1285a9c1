import type { ComponentChildren, JSX } from "preact";
import { Scroller } from "../../view/ui/Scroller.tsx";

interface Props {
  label: string;
  head: ComponentChildren[];
  /** Each row's first cell is its heading. */
  rows: ComponentChildren[][];
}

export function Table({ label, head, rows }: Props): JSX.Element {
  return (
    <Scroller label={label}>
      <table>
        <tr>
          {head.map((cell, column) => (
            <th key={column} scope="col">
              {cell}
            </th>
          ))}
        </tr>
        {rows.map((cells, row) => (
          <tr key={row}>
            {cells.map((cell, column) =>
              column > 0 ? <td key={column}>{cell}</td> : <th scope="row">{cell}</th>,
            )}
          </tr>
        ))}
      </table>
    </Scroller>
  );
}
