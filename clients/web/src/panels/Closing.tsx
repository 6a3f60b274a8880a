import { Side } from "@proto/basics";
import type { Outcome } from "@proto/position";
import type { ComponentChildren } from "preact";
import type { Journal } from "../model/journal";
import { sideClass, sideOf, SIDES } from "../model/sides";
import type { Table } from "../model/table";
import { signed } from "../model/words";
import { Emblem } from "../ui/Army";
import { Dialog } from "../ui/Dialog";
import { StrengthChart } from "./StrengthChart";

function verdict(table: Table, { winner }: Outcome): string {
  if (!winner) return "A draw";
  const mine = sideOf(table.role);
  if (mine) return mine === winner ? "Victory" : "Defeat";
  return `Victory for ${table.army(winner)?.name ?? ""}`;
}

interface Props {
  journal: Journal;
  onClose: () => void;
  /** What can be done next. */
  children: ComponentChildren;
}

export function Closing({ journal: { table, entries }, onClose, children }: Props) {
  const outcome = table?.status.outcome;
  if (!outcome) return null;
  return (
    <Dialog title={verdict(table, outcome)} onClose={onClose}>
      <p>{outcome.text}</p>
      <div class="scores">
        {SIDES.map((side) => {
          const score = side === Side.RED ? outcome.red : outcome.blue;
          return (
            <section key={side} class={sideClass(side)}>
              <Emblem side={side}>{table.army(side)?.name}</Emblem>
              <strong>{score?.total ?? 0}</strong>
              <dl class="sum">
                {score?.modifiers.map(({ reason, value }, index) => (
                  <div key={index}>
                    <dt>{reason}</dt>
                    <dd>{signed(value)}</dd>
                  </div>
                ))}
              </dl>
            </section>
          );
        })}
      </div>
      <p class="quiet">Strength, turn by turn</p>
      <StrengthChart entries={entries} />
      <div class="actions">
        <button type="button" onClick={onClose}>
          See the table with the fog lifted
        </button>
        {children}
      </div>
    </Dialog>
  );
}
