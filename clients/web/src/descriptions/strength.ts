import type { Side } from "@proto/basics";
import type { Unit } from "@proto/scenario";
import type { View } from "../model/view";
import { ruleSetOf } from "../rule-sets/registry";

const fullStrength = (view: View, unit: Unit) => ruleSetOf(view).troops.fullStrength(view, unit);

function strengthLeft(view: View, unit: Unit): number {
  const { lost = 0, casualties = 0 } = view.losses(unit.id) ?? {};
  return lost >= unit.models ? 0 : Math.max(fullStrength(view, unit) - lost - casualties, 0);
}

/** The share of a side's starting strength that it still has, from 0 to 1. Losses are public. */
export function strengthOf(view: View, side: Side): number {
  const units = view.scenario.units.filter((unit) => unit.side === side);
  const total = (measure: typeof fullStrength) =>
    units.reduce((sum, unit) => sum + measure(view, unit), 0);
  return total(strengthLeft) / Math.max(total(fullStrength), 1);
}
