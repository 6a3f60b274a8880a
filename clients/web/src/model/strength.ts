import type { Side } from "@proto/basics";
import type { Unit } from "@proto/scenario";
import type { Table } from "./table";

/** How many losses a unit can take: its models, or the casualties that break a brigade. */
function fullStrength(table: Table, { rules, models }: Unit): number {
  if (rules.case !== "brigade") return models;
  const limit = rules.value.battery ? "battery_casualty_limit" : "infantry_casualty_limit";
  return table.houseRule(limit) ?? 1;
}

function strengthLeft(table: Table, unit: Unit): number {
  const { lost = 0, casualties = 0 } = table.losses(unit.id) ?? {};
  return lost >= unit.models ? 0 : Math.max(fullStrength(table, unit) - lost - casualties, 0);
}

/** The share of a side's starting strength that it still has, from 0 to 1. Losses are public. */
export function strengthOf(table: Table, side: Side): number {
  const units = table.scenario.units.filter((unit) => unit.side === side);
  const total = (measure: typeof fullStrength) =>
    units.reduce((sum, unit) => sum + measure(table, unit), 0);
  return total(strengthLeft) / Math.max(total(fullStrength), 1);
}
