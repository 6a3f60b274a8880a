// How the points stand, which the server works out from each role's view (T9).
import { Side } from "@proto/basics";
import { Points_Hold as Hold, type Points_Source, type Points_Standing } from "@proto/update";
import { SIDES } from "../model/sides";
import type { View } from "../model/view";

export type SourceKind = NonNullable<Points_Source["kind"]["case"]>;

/** Something that both sides may have points from: one source, or all of them. */
export type Standings = Pick<Points_Source, "red" | "blue">;

export const standingOf = (standings: Standings | undefined, side: Side) =>
  side === Side.RED ? standings?.red : standings?.blue;

/** `id` is that of a section, an objective or a unit, or else a side for its exit. */
export const sourceIn = (view: View, kind: SourceKind, id: number) =>
  view.points.sources.find((it) => it.kind.case === kind && it.kind.value === id);

/** The sides that are known to have troops at a section or an objective. */
export const sidesAt = (source?: Standings) =>
  SIDES.filter((side) => standingOf(source, side)?.hold === Hold.HELD);

/** The side that is alone at a section or an objective, or scores it by weight of numbers (T14). */
export function holderOf(source?: Standings): Side | undefined {
  const there = sidesAt(source);
  return there.length === 1 ? there[0] : there.find((side) => standingOf(source, side)?.points);
}

/** "held by Austrians". */
export function describeHolder(view: View, source?: Standings): string {
  const holder = holderOf(source);
  const shared = sidesAt(source).length > 1;
  if (!holder) return shared ? "disputed, so nobody scores" : "held by nobody";
  return `held by ${view.armyName(holder)}${shared ? ", who outnumber the enemy" : ""}`;
}

export const awardsIn = (view: View) => view.all("adjustments")[0]?.awards ?? [];

/** What a side has from all sources of one kind. */
export const pointsFrom = (view: View, kind: SourceKind, side: Side) =>
  view.points.sources
    .filter((source) => source.kind.case === kind)
    .reduce((sum, source) => sum + (standingOf(source, side)?.points ?? 0), 0);

/** A side's total as it is shown anywhere on a screen: "14", or "14?" if the view cannot be sure. */
export function totalText(view: View, side: Side): string {
  const { outcome } = view.status;
  const final = side === Side.RED ? outcome?.red : outcome?.blue;
  if (final) return String(final.total);
  const { points = 0, unsure }: Partial<Points_Standing> = standingOf(view.points, side) ?? {};
  return `${points}${unsure ? "?" : ""}`;
}
