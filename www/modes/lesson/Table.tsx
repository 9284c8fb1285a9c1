import type { ComponentChildren, JSX, Ref } from "preact";
import { Scroller } from "../../view/ui/Scroller.tsx";

interface Props {
  label: string;
  boxRef?: Ref<HTMLDivElement>;
  head: ComponentChildren[];
  /** Each row's first cell is its heading. */
  rows: ComponentChildren[][];
}

export function Table({ label, boxRef, head, rows }: Props): JSX.Element {
  return (
    <Scroller label={label} boxRef={boxRef}>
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
