// How troops are described and drawn, whichever rules they are under.
import { BrigadeClass, Morale } from "@proto/brigade";
import type { Part } from "@proto/position";
import type { Unit } from "@proto/scenario";
import { Size } from "@proto/skirmish";
import { INCH } from "./geometry";
import type { Table } from "./table";
import { counted, inches, spoken } from "./words";

export const brigadeOf = ({ rules }: Part) => (rules.case === "brigade" ? rules.value : undefined);

export const skirmishOf = ({ rules }: Part) =>
  rules.case === "skirmish" ? rules.value : undefined;

export const profileOf = ({ rules }: Unit) => (rules.case === "skirmish" ? rules.value : undefined);

export const isBattery = ({ rules }: Unit) => rules.case === "brigade" && rules.value.battery;

/** The side of one model's base. */
export const baseOf = (unit: Unit) => Math.max(profileOf(unit)?.size ?? 0, Size.MAN) * INCH;

/** About the room that troops take, for drawing them before the server has said. */
export function roughFootprint(unit: Unit, models: number, files?: number) {
  if (!profileOf(unit)) return { width: (isBattery(unit) ? 1 : 3) * INCH, depth: INCH };
  const across = Math.min(models, files === 0 ? Math.ceil(Math.sqrt(models)) : (files ?? 5));
  return { width: across * baseOf(unit), depth: Math.ceil(models / across) * baseOf(unit) };
}

/** What is amiss with a part, in a word; empty if nothing. */
export function plightOf(part: Part): string {
  const morale = brigadeOf(part)?.morale ?? Morale.FORMED;
  if (morale > Morale.FORMED) return spoken(Morale[morale]);
  const { fleeing, contacts, battering } = skirmishOf(part) ?? {};
  if (fleeing) return "fleeing";
  if (contacts?.length) return "fighting";
  return battering ? "battering" : "";
}

export const isRunning = (part: Part) => ["routing", "fleeing"].includes(plightOf(part));

/** "class B", or "orc, bow 24″". */
export function kindOf(unit: Unit): string {
  const { rules } = unit;
  if (rules.case === "brigade") {
    return `class ${BrigadeClass[rules.value.grade]} ${rules.value.battery ? "battery" : "infantry"}`;
  }
  const { name, weapon, ram, skirmisher } = profileOf(unit) ?? {};
  const arms = weapon && `${weapon.name} ${inches(weapon.range)}`;
  return [name, arms, ram && "ram", skirmisher && "skirmishers"].filter(Boolean).join(", ");
}

/** "in the Mill · shaken · 2 casualties". */
export function stateOf(table: Table, part: Part): string {
  const casualties = table.losses(part.unit)?.casualties;
  const skirmish = skirmishOf(part);
  const formation = skirmish?.files === 0 ? "loose" : "formed";
  const facts = [
    part.section > 0 && `in ${table.section(part.section).name}`,
    plightOf(part) || (part.section === 0 && formation),
    brigadeOf(part)?.established && "established",
    casualties && counted(casualties, "casualty", "casualties"),
    skirmish?.wounds && counted(skirmish.wounds, "wound"),
  ];
  return facts.filter(Boolean).join(" · ");
}

/** A unit's name without a first word that its whole army shares: "Bavarian 1st" is "1st". */
export function shortName(table: Table, id: number): string {
  const { name, side } = table.unit(id);
  const prefix = name.slice(0, name.indexOf(" ") + 1);
  const army = table.scenario.units.filter((unit) => unit.side === side);
  const shared = army.length > 1 && army.every((unit) => unit.name.startsWith(prefix));
  return shared ? name.slice(prefix.length) : name;
}

/** "8 Archers", or a brigade's name. */
export function nameOf(table: Table, part: Part, name = table.unit(part.unit).name): string {
  const unit = table.unit(part.unit);
  if (profileOf(unit)?.weapon?.machine) return `${name} (${part.models}\u00a0crew)`;
  return unit.models > 1 ? `${part.models}\u00a0${name}` : name;
}

/** How much of a section's capacity these parts take up. */
export function roomTaken(table: Table, parts: Part[]): number {
  const room = ({ unit }: Part) => {
    const size = profileOf(table.unit(unit))?.size;
    if (size === Size.LARGE) return table.houseRule("large_counts_as") ?? 2;
    return size === Size.MONSTER ? (table.houseRule("monster_counts_as") ?? 6) : 1;
  };
  return parts.reduce((sum, part) => sum + part.models * room(part), 0);
}
