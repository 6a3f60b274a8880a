// Picking troops to move together (T19).
import type { Part } from "@proto/position";
import { byCommand } from "../model/commands";
import { detailsOf, type Group } from "../model/orders";
import type { View } from "../model/view";
import { ruleSetOf } from "../rule-sets/registry";
import type { OrderComposer } from "./order-composer";

export const NOBODY: Group = { parts: [], generals: [] };

export const generalsOption = (composer: OrderComposer, command: number) =>
  composer.advice.sideOptions.value.find(
    ({ order }) => detailsOf(order, "moveGeneral")?.command === command,
  );

/** The side's troops that could be moved together now. The server has the last word. */
export function movableTogether(composer: OrderComposer, view: View): Part[] {
  const { troops, orders } = ruleSetOf(view);
  if (!composer.advice.awaited.value || view.status.phase !== orders.movingPhase) return [];
  // One order for all may be within a general's means when an order for each is not.
  const free = (part: Part) =>
    composer.advice.ready.value.includes(part.id) || troops.isUnordered?.(part);
  return view.parts.filter(
    (part) =>
      part.side === composer.side &&
      part.footprint &&
      free(part) &&
      composer.match.commands(part.unit),
  );
}

/** Each command's troops that could move together, with its general if he can still ride. */
export const commandGroups = (composer: OrderComposer, view: View) =>
  byCommand(view, composer.side, movableTogether(composer, view), ({ unit }) => view.unit(unit))
    .filter(({ members }) => members.length > 0)
    .map(({ command, members }) => ({
      command,
      members,
      whole: {
        parts: members.map(({ id }) => id),
        generals: command && generalsOption(composer, command.id) ? [command.id] : [],
      },
    }));

/** The group, or else the selected troops as the start of one. */
export function pickedSoFar(composer: OrderComposer, view: View): Group {
  const parts = movableTogether(composer, view).filter(({ id }) => id === composer.selected.value);
  return composer.group.value ?? { parts: parts.map(({ id }) => id), generals: [] };
}

export const includesAll = (group: Group, some: Group) =>
  some.parts.every((id) => group.parts.includes(id)) &&
  some.generals.every((id) => group.generals.includes(id));

export const joined = (group: Group, more: Group): Group => ({
  parts: [...new Set([...group.parts, ...more.parts])],
  generals: [...new Set([...group.generals, ...more.generals])],
});

/** Adds some to the group or, if all of them are in it, takes them out. */
export function toggleInGroup(composer: OrderComposer, view: View, members: Partial<Group>): void {
  const [group, some] = [pickedSoFar(composer, view), { ...NOBODY, ...members }];
  const without = {
    parts: group.parts.filter((id) => !some.parts.includes(id)),
    generals: group.generals.filter((id) => !some.generals.includes(id)),
  };
  composer.selectGroup(includesAll(group, some) ? without : joined(group, some));
}

/** Picks the selected troops' whole command or, if one is picked already, the next. */
export function selectNextCommand(composer: OrderComposer, view: View): void {
  const groups = commandGroups(composer, view).map(({ whole }) => whole);
  const picked = pickedSoFar(composer, view);
  const at = groups.findIndex(({ parts }) => parts.includes(picked.parts[0] ?? 0));
  const complete = !!composer.group.value && includesAll(picked, groups[at] ?? NOBODY);
  const next = groups[(complete || at < 0 ? at + 1 : at) % groups.length];
  if (next) composer.selectGroup(next);
}

/** Adds the troops that come after the last ones picked. */
export function addNextToGroup(composer: OrderComposer, view: View): void {
  const { parts } = pickedSoFar(composer, view);
  const others = movableTogether(composer, view).filter(({ id }) => !parts.includes(id));
  const next = others.find(({ id }) => id > (parts.at(-1) ?? 0)) ?? others[0];
  if (next) toggleInGroup(composer, view, { parts: [next.id] });
}
