import { Side } from "@proto/basics";
import type { Section } from "@proto/scenario";
import { counted } from "../model/format";
import { enemyOf, SIDES } from "../model/sides";
import type { View } from "../model/view";
import { ruleSetOf } from "../rule-sets/registry";
import { describeSighting, garrisonOf } from "./sightings";
import { partName } from "./troops";

/** A section or an objective. */
export type ScoringPlace = Pick<Section, "redPoints" | "bluePoints">;

export const worthTo = ({ redPoints, bluePoints }: ScoringPlace, side: Side) =>
  side === Side.RED ? redPoints : bluePoints;

/** What the enemy has seen of a side in a section: "To Bavarians: unknown". */
export const describeExposure = (view: View, section: number, side: Side) =>
  `To ${view.armyName(enemyOf(side))}: ${describeSighting(view, view.sighting(section, side))}`;

export function describeWorth(view: View, section: ScoringPlace): string {
  const worth = (side: Side) => counted(worthTo(section, side), "point");
  const scorers = SIDES.filter((side) => worthTo(section, side) > 0);
  if (scorers.length === 0) return "";
  if (section.redPoints === section.bluePoints) return `★ Worth ${worth(Side.RED)}`;
  return `★ Worth ${scorers.map((side) => `${worth(side)} to ${view.armyName(side)}`).join(", ")}`;
}

function describeSide(view: View, id: number, side: Side): string[] {
  const { troops } = ruleSetOf(view);
  const garrison = garrisonOf(view, id, side).map((part) =>
    [partName(view, part), troops.conditionOf(part), troops.remarkOn(part, view)]
      .filter(Boolean)
      .join(" · "),
  );
  const sighting = view.sighting(id, side);
  if (view.over) return garrison;
  if (view.knows(side)) {
    const exposed = garrison.length > 0 || sighting?.held;
    return exposed ? [...garrison, describeExposure(view, id, side)] : [];
  }
  if (garrison.length > 0 || garrisonOf(view, id, enemyOf(side)).length > 0) return garrison;
  return [`${view.armyName(side)}: ${describeSighting(view, sighting)}`];
}

export const describeRuin = (view: View, section: Section) =>
  ruleSetOf(view).sections?.isBreached(section) ? "breached" : "rubble";

/** All that a view knows of a section, a line for each fact. */
export function describeSection(view: View, section: Section): string[] {
  const { sections, drawing } = ruleSetOf(view);
  const { id, plain } = section;
  if (plain) return ["It cannot be held"];
  const lines = view.damage(id)?.fallen
    ? [describeRuin(view, section)]
    : [
        ...SIDES.flatMap((side) => describeSide(view, id, side)),
        ...(drawing.describeLabels?.(view, id) ?? []),
        sections?.describe(view, section) ?? "",
      ];
  return [describeWorth(view, section), ...lines].filter(Boolean);
}
