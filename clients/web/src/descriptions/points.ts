// How the points stand, as far as a view knows. The server sends a score only with the result, so
// until then this is an estimate for show, and the result has the last word.
import { Side } from "@proto/basics";
import type { Part } from "@proto/position";
import type { Section, Unit } from "@proto/scenario";
import { overlap } from "../model/geometry";
import { enemyOf, SIDES } from "../model/sides";
import type { View } from "../model/view";
import { ruleSetOf } from "../rule-sets/registry";
import { worthTo } from "./sections";

/** What one side has from one source of points. */
export interface Standing {
  points: number;
  /** The most that the source can give. */
  most: number;
  /** Whether the view can only guess, from a sighting or for want of one. */
  unsure?: boolean;
}

export type Hold = "held" | "seen held" | "unknown" | "not held";

const isRunning = (view: View, part: Part) => ruleSetOf(view).troops.isRunning(part);

export function holdOn(view: View, { id, shape }: Section, side: Side): Hold {
  const fallen = view.damage(id)?.fallen;
  const present = (of: Side) =>
    view.parts.some((part) => {
      const onRubble = fallen && part.footprint && shape && overlap(part.footprint, shape);
      return part.side === of && !isRunning(view, part) && (part.section === id || onRubble);
    });
  if (present(side)) return "held";
  if (fallen || view.knows(side) || present(enemyOf(side))) return "not held";
  return view.sighting(id, side)?.held ? "seen held" : "unknown";
}

export function sectionStanding(view: View, section: Section, side: Side): Standing {
  const hold = holdOn(view, section, side);
  const most = worthTo(section, side);
  const alone = holdOn(view, section, enemyOf(side)) !== "held";
  const scores = alone && (hold === "held" || hold === "seen held");
  return { points: scores ? most : 0, most, unsure: hold === "seen held" || hold === "unknown" };
}

const shareOf = (points: number, models: number, unit: Unit) =>
  Math.floor((points * models) / unit.models);

/** What a unit's losses give its enemy. */
export function lossStanding(view: View, unit: Unit): Standing {
  const running = view.parts
    .filter((part) => part.unit === unit.id && isRunning(view, part))
    .reduce((sum, { models }) => sum + models, 0);
  const lost = view.losses(unit.id)?.lost ?? 0;
  return { points: shareOf(unit.points, lost + running, unit), most: unit.points };
}

export const sumOf = (standings: Standing[]): Standing => ({
  points: standings.reduce((sum, { points }) => sum + points, 0),
  most: standings.reduce((sum, { most }) => sum + most, 0),
  unsure: standings.some(({ unsure, most }) => unsure && most > 0),
});

export const unitsOf = (view: View, side: Side) =>
  view.scenario.units.filter((unit) => unit.side === side);

export function exitStanding(view: View, side: Side): Standing {
  const most = view.army(side)?.exit?.points ?? 0;
  return sumOf(
    unitsOf(view, side).map((unit) => ({
      points: shareOf(most, view.losses(unit.id)?.exited ?? 0, unit),
      most,
    })),
  );
}

export const objectivesOf = (view: View) =>
  view.scenario.sections.filter((section) => SIDES.some((side) => worthTo(section, side) > 0));

export const awardsIn = (view: View) => view.all("adjustments")[0]?.awards ?? [];

export type Source = "buildings" | "losses" | "exit" | "awards";

export const sourcesOf = (view: View, side: Side): Record<Source, Standing> => ({
  buildings: sumOf(objectivesOf(view).map((section) => sectionStanding(view, section, side))),
  losses: sumOf(unitsOf(view, enemyOf(side)).map((unit) => lossStanding(view, unit))),
  exit: exitStanding(view, side),
  awards: sumOf(
    awardsIn(view)
      .filter((award) => award.side === side)
      .map(({ points }) => ({ points, most: points })),
  ),
});

export const totalStanding = (view: View, side: Side) =>
  sumOf(Object.values(sourcesOf(view, side)));

/** A side's total as it is shown anywhere on a screen: "14", or "14?" if the view cannot be sure. */
export function totalText(view: View, side: Side): string {
  const { outcome } = view.status;
  const final = side === Side.RED ? outcome?.red : outcome?.blue;
  if (final) return String(final.total);
  const { points, unsure } = totalStanding(view, side);
  return `${points}${unsure ? "?" : ""}`;
}
