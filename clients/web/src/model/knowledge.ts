// What a view knows of a section, in words.
import type { Side } from "@proto/basics";
import type { Sighting } from "@proto/position";
import type { Table } from "./table";

export const garrisonOf = (table: Table, section: number, side: Side) =>
  table.parts.filter((part) => part.section === section && part.side === side);

/** The least number of models that a sighting shows. Brigades are not counted in models. */
export const leastSeen = (table: Table, { units }: Sighting) =>
  units
    .filter(({ unit }) => table.unit(unit).rules.case !== "brigade")
    .reduce((sum, { atLeast }) => sum + atLeast, 0);

export function ageOf(table: Table, { turn }: Sighting): string {
  const age = table.status.turn - turn;
  if (age <= 0) return "this turn";
  return age === 1 ? "last turn" : `${age} turns ago`;
}

/** "held by Archers (2+), last turn". */
export function belief(table: Table, sighting?: Sighting): string {
  if (!sighting) return "unknown";
  if (!sighting.held) return `seen empty ${ageOf(table, sighting)}`;
  const units = sighting.units.map(({ unit, atLeast }) => {
    const { name, rules } = table.unit(unit);
    return atLeast && rules.case !== "brigade" ? `${name} (${atLeast}+)` : name;
  });
  return `seen held ${ageOf(table, sighting)}${units.length ? `: ${units.join(", ")}` : ""}`;
}
