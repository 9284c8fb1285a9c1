import type { ComponentChildren, JSX } from "preact";
import { Live } from "../../view/ui/Live.tsx";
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
      <table class="ledger">
        <tr>
          {head.map((cell, column) => (
            <th key={column} scope="col">
              <Live>{cell}</Live>
            </th>
          ))}
        </tr>
        {rows.map((cells, row) => (
          <tr key={row}>
            {cells.map((cell, column) =>
              column > 0 ? (
                <td key={column}>
                  <Live>{cell}</Live>
                </td>
              ) : (
                <th scope="row">
                  <Live>{cell}</Live>
                </th>
              ),
            )}
          </tr>
        ))}
      </table>
    </Scroller>
  );
}
