// Commands (T15) and their generals (B20).
import type { Side } from "@proto/basics";
import type { Command, Unit } from "@proto/scenario";
import type { View } from "./view";

export interface CommandGroup<Member> {
  /** Absent for troops that are in no command. */
  command?: Command;
  members: Member[];
}

/** Some of a side's troops, by command. A command that has none of them is still listed. */
export function byCommand<Member>(
  view: View,
  side: Side | undefined,
  troops: Member[],
  unitOf: (member: Member) => Unit,
): CommandGroup<Member>[] {
  const within = (id: number) => troops.filter((member) => unitOf(member).command === id);
  const commands = view.scenario.commands.filter((command) => command.side === side);
  return [
    ...commands.map((command) => ({ command, members: within(command.id) })),
    { members: within(0) },
  ];
}

function initialOf({ name, general }: Command): string {
  const word = general?.name.split(/\s+/).at(-1) ?? name;
  return (/[\p{L}\p{N}]/u.exec(word)?.[0] ?? "?").toUpperCase();
}

/** What a command's troops and general carry on the map: an initial, numbered if it is shared. */
export function markOf(view: View, command: Command): string {
  const alike = view.scenario.commands.filter(
    (other) => other.side === command.side && initialOf(other) === initialOf(command),
  );
  return `${initialOf(command)}${alike.length > 1 ? alike.indexOf(command) + 1 : ""}`;
}
