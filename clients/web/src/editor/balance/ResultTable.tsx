import type { ComponentChild } from "preact";
import { share } from "../../model/format";
import { Emblem } from "../../ui/Roles";
import { likelyShare, type Tally } from "./chance";
import type { Figure } from "./figures";

export function intervalText(tally: Tally): string {
  const { least, most } = likelyShare(tally);
  return `${share(least)} to ${share(most)}`;
}

export const FigureName = ({ figure: { side, label } }: { figure: Figure }) =>
  side ? <Emblem side={side}>{label}</Emblem> : <>{label}</>;

/** A table whose first column names its rows. */
export function ResultTable({ head, rows }: { head: ComponentChild[]; rows: ComponentChild[][] }) {
  if (rows.length === 0) return null;
  return (
    <table>
      <thead>
        <tr>
          {head.map((cell, index) => (
            <th key={index} scope="col">
              {cell}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...cells], index) => (
          <tr key={index}>
            <th scope="row">{name}</th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
