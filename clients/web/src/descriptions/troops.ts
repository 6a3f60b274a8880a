// Troops in words, under any rule set.
import type { Part } from "@proto/position";
import type { Unit } from "@proto/scenario";
import { compassPoint, counted } from "../model/format";
import type { View } from "../model/view";
import { ruleSetOf } from "../rule-sets/registry";
import { describeSpot } from "./places";

/** A unit's name without a first word that its whole army shares: "Bavarian 1st" is "1st". */
export function shortName(view: View, id: number): string {
  const { name, side, models } = view.unit(id);
  const prefix = name.slice(0, name.indexOf(" ") + 1);
  const army = view.scenario.units.filter((unit) => unit.side === side);
  const shared = army.length > 1 && army.every((unit) => unit.name.startsWith(prefix));
  const rest = name.slice(prefix.length);
  // After a count of models, a bare number would be misread.
  return shared && !(models > 1 && /^\d+$/.test(rest)) ? rest : name;
}

/** A part's name, with its count of models if it has one: "8 Archers". */
export const partName = (view: View, part: Part, name = view.unit(part.unit).name) =>
  ruleSetOf(view).troops.partName(view.unit(part.unit), part, name);

/** A unit's casualties, which until it has any losses are those that it starts with (T16). */
export const casualtiesOf = (view: View, unit: Unit) =>
  view.losses(unit.id)?.casualties ?? ruleSetOf(view).troops.startingCasualties?.(unit) ?? 0;

/** Where a part is and how it fares: "in the Mill · shaken · 2 casualties". */
export function describeState(view: View, part: Part): string {
  const { troops } = ruleSetOf(view);
  const casualties = casualtiesOf(view, view.unit(part.unit));
  const formation = troops.filesOf?.(part) === 0 ? "loose" : "formed";
  const host = view.part(part.host);
  const leaders = view.leadersWith(part).map(({ unit }) => view.unit(unit).name);
  const facts = [
    part.section > 0 && `in ${view.section(part.section).name}`,
    troops.conditionOf(part) || (part.section === 0 && !host && formation),
    host && `with ${view.unit(host.unit).name}`,
    leaders.length > 0 && `led by ${leaders.join(" and ")}`,
    troops.remarkOn(part, view),
    casualties && counted(casualties, "casualty", "casualties"),
  ];
  return facts.filter(Boolean).join(" · ");
}

/** All that the map shows of a part: its name, side, state, place and facing. */
export function describePart(view: View, part: Part): string {
  const { footprint } = part;
  const { troops } = ruleSetOf(view);
  const unit = view.unit(part.unit);
  const facts = [
    partName(view, part),
    view.armyName(part.side),
    view.command(unit.command)?.name,
    // An arm that the map marks with a sign is said in words.
    troops.symbolOf?.(unit) && troops.describeUnit(unit, part),
    describeState(view, part),
    footprint && `${describeSpot(view.spotOf(part))}, facing ${compassPoint(footprint.facing)}`,
  ];
  return facts.filter(Boolean).join(", ");
}
