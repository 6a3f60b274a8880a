// What a view knows of a section, in words.
import type { Side } from "@proto/basics";
import type { Sighting } from "@proto/position";
import type { View } from "../model/view";
import { ruleSetOf } from "../rule-sets/registry";

export const garrisonOf = (view: View, section: number, side: Side) =>
  view.parts.filter((part) => part.section === section && part.side === side);

/** The least number of models that a sighting shows; 0 if troops are not counted in models. */
export const leastSeen = (view: View, { units }: Sighting) =>
  ruleSetOf(view).troops.countsModels ? units.reduce((sum, { atLeast }) => sum + atLeast, 0) : 0;

function ageOf(view: View, turn: number): string {
  const age = view.status.turn - turn;
  if (age <= 0) return "this turn";
  return age === 1 ? "last turn" : `${age} turns ago`;
}

/** A sighting in words: "seen held last turn: Archers (2+)". */
export function describeSighting(view: View, sighting?: Sighting): string {
  if (!sighting) return "unknown";
  if (!sighting.held) return `seen empty ${ageOf(view, sighting.turn)}`;
  const units = sighting.units.map(({ unit, atLeast, earlierTurn }) => {
    const { name } = view.unit(unit);
    const notes = [
      ...(atLeast && ruleSetOf(view).troops.countsModels ? [`${atLeast}+`] : []),
      ...(earlierTurn ? [ageOf(view, earlierTurn)] : []),
    ];
    return notes.length ? `${name} (${notes.join(", ")})` : name;
  });
  return `seen held ${ageOf(view, sighting.turn)}${units.length ? `: ${units.join(", ")}` : ""}`;
}
