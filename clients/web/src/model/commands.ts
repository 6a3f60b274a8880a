// Commands (T15) and their generals (B20).
import type { Side } from "@proto/basics";
import type { Command, Unit } from "@proto/scenario";
import { capitalised } from "./format";
import type { View } from "./view";

interface CommandGroup<Member> {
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

/** The first letters of a general's surname, or else of the command's name. */
function startOf({ name, general }: Command, letters: number): string {
  const word = general?.name.split(/\s+/).at(-1) ?? name;
  return capitalised((word.match(/[\p{L}\p{N}]/gu) ?? ["?"]).slice(0, letters).join(""));
}

/** What a command's troops and general carry on the map: as little as tells it from its side's others. */
export function markOf(view: View, command: Command): string {
  const alike = (letters: number) =>
    view.scenario.commands.filter(
      (other) =>
        other.side === command.side && startOf(other, letters) === startOf(command, letters),
    );
  const enough = [1, 2].find((letters) => alike(letters).length === 1);
  return enough
    ? startOf(command, enough)
    : `${startOf(command, 1)}${alike(1).indexOf(command) + 1}`;
}
