import type { Side } from "@proto/basics";
import type { Unit } from "@proto/scenario";
import { clamp } from "../model/geometry";
import type { View } from "../model/view";
import { ruleSetOf } from "../rule-sets/registry";
import { casualtiesOf } from "./troops";

const fullStrength = (view: View, unit: Unit) => ruleSetOf(view).troops.fullStrength(view, unit);

const startingStrength = (view: View, unit: Unit) =>
  fullStrength(view, unit) - (ruleSetOf(view).troops.startingCasualties?.(unit) ?? 0);

function strengthLeft(view: View, unit: Unit): number {
  const lost = view.losses(unit.id)?.lost ?? 0;
  const left = fullStrength(view, unit) - lost - casualtiesOf(view, unit);
  return lost >= unit.models ? 0 : clamp(left, 0, startingStrength(view, unit));
}

/** The share of a side's starting strength that it still has, from 0 to 1. Losses are public. */
export function strengthOf(view: View, side: Side): number {
  const units = view.scenario.units.filter((unit) => unit.side === side);
  const total = (measure: typeof fullStrength) =>
    units.reduce((sum, unit) => sum + measure(view, unit), 0);
  return total(strengthLeft) / Math.max(total(startingStrength), 1);
}
