import type { Command } from "@proto/scenario";
import { markOf } from "../model/commands";
import { sideClass } from "../model/sides";
import type { View } from "../model/view";

/** The initial that a command's troops carry on the map, to stand beside its name. */
export const CommandMark = ({ view, command }: { view: View; command: Command }) => (
  <span
    class={`command-mark ${sideClass(command.side)}`}
    data-mark={markOf(view, command)}
    aria-hidden="true"
  />
);

export function UnitsCommandMark({ view, unit }: { view: View; unit: number }) {
  const command = view.command(view.unit(unit).command);
  return command ? <CommandMark view={view} command={command} /> : null;
}
