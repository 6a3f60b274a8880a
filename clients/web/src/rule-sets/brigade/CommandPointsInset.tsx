import type { View } from "../../model/view";
import { CommandMark } from "../../ui/CommandMark";
import type { DraftEditing } from "../interface/rule-set";

/** Each general's points (B20), and what the draft order would leave of them. */
export function CommandPointsInset({ view, composer }: { view: View; composer?: DraftEditing }) {
  const { side } = view.status;
  const all = view.all("commandPoints").filter((it) => view.command(it.command)?.side === side);
  if (all.length === 0 || view.over) return null;
  const after = composer?.preview.value?.commandPoints;
  return (
    <ul class="command-points" aria-label="Command points">
      {all.map(({ command: id, left, given }) => {
        const command = view.command(id);
        const then = after?.find((it) => it.command === id)?.left ?? left;
        return (
          command && (
            <li key={id} class={left === 0 ? "spent" : undefined}>
              <CommandMark view={view} command={command} />
              <span class="general-name">{command.general?.name}</span> <b>{left}</b>
              {then === left ? <small> of {given}</small> : <mark> → {then}</mark>}
            </li>
          )
        );
      })}
    </ul>
  );
}
