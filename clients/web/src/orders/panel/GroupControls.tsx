// The panel's controls for picking troops to move together (T19).
import { generalName } from "../../descriptions/generals";
import { partName } from "../../descriptions/troops";
import { counted } from "../../model/format";
import type { Group } from "../../model/orders";
import type { View } from "../../model/view";
import { CommandMark } from "../../ui/CommandMark";
import { Icon, IconButton } from "../../ui/Icon";
import {
  commandGroups,
  includesAll,
  movableTogether,
  NOBODY,
  pickedSoFar,
  toggleInGroup,
} from "../groups";
import type { OrderComposer } from "../order-composer";

interface Props {
  composer: OrderComposer;
  view: View;
}

export const GroupHeading = ({ composer, view, group }: Props & { group: Group }) => (
  <header>
    <div>
      <h2>Moving together</h2>
      <p class="quiet">
        {group.parts.length === 0
          ? "Pick troops, here or on the map."
          : `${new Intl.ListFormat("en-GB").format([
              counted(group.parts.length, "unit"),
              ...group.generals.map((command) => generalName(view, command)),
            ])}. Drag any of them, or pick a spot.`}
      </p>
    </div>
    <IconButton icon="close" label="Deselect" onClick={() => composer.select(0)} />
  </header>
);

/** A button for each command, general and unit that could be in the group. */
export function GroupMembers({ composer, view, group }: Props & { group: Group }) {
  const toggle = (members: Partial<Group>, look = "") => ({
    type: "button" as const,
    class: look,
    "aria-pressed": includesAll(group, { ...NOBODY, ...members }),
    onClick: () => toggleInGroup(composer, view, members),
  });
  const groups = commandGroups(composer, view);
  return groups.map(({ command, members, whole }) => (
    <div
      key={command?.id ?? 0}
      class="unordered"
      role="group"
      aria-label={command?.name ?? "Troops"}
    >
      <button {...toggle(whole, "whole")}>
        {command && <CommandMark view={view} command={command} />}
        {command ? `All of ${command.name}` : groups.length > 1 ? "All the rest" : "All"}
      </button>
      {whole.generals.map((id) => (
        <button key={`general ${id}`} {...toggle({ generals: [id] })}>
          <Icon name="flag" /> {generalName(view, id)}
        </button>
      ))}
      {members.map((part) => (
        <button key={part.id} {...toggle({ parts: [part.id] })}>
          {partName(view, part)}
        </button>
      ))}
    </div>
  ));
}

/** The ways into a group: with any troops, or with a whole command at once. */
export function GroupStarts({ composer, view }: Props) {
  const { parts } = pickedSoFar(composer, view);
  const [selected] = parts;
  if (movableTogether(composer, view).length < 2 || (composer.selected.value && !selected))
    return null;
  const commands = commandGroups(composer, view).filter(
    ({ whole }) => whole.parts.length > 1 && (!selected || whole.parts.includes(selected)),
  );
  const start = (group: Group) => ({
    type: "button" as const,
    disabled: composer.busy.value,
    onClick: () => composer.selectGroup(group),
  });
  return (
    <div class="unordered" role="group" aria-label="Move together">
      <button {...start({ ...NOBODY, parts })}>
        <Icon name="several" /> {selected ? "Move with others" : "Move several"} <kbd>M</kbd>
      </button>
      {commands.map(
        ({ command, whole }) =>
          command && (
            <button key={command.id} {...start(whole)}>
              <CommandMark view={view} command={command} /> All of {command.name}
            </button>
          ),
      )}
    </div>
  );
}
