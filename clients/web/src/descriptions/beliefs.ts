// Where what a side has seen differs from the truth, which only the umpire can tell.
import { Role, type Side } from "@proto/basics";
import type { Part, Sighting } from "@proto/position";
import { enemyOf, SIDES } from "../model/sides";
import type { View } from "../model/view";
import { garrisonOf } from "./sightings";

export interface BeliefError {
  believer: Side;
  section: number;
  /** Whether the side believes something false. If not, it only does not know the whole truth. */
  isFalse: boolean;
  /** "empty now". */
  truth: string;
}

type Difference = Pick<BeliefError, "isFalse" | "truth">;

const modelsIn = (parts: Part[]) => parts.reduce((sum, { models }) => sum + models, 0);

function differenceFrom(garrison: Part[], sighting?: Sighting): Difference | undefined {
  if (garrison.length === 0)
    return sighting?.held ? { isFalse: true, truth: "empty now" } : undefined;
  if (!sighting) return { isFalse: false, truth: "held unseen" };
  if (!sighting.held) return { isFalse: true, truth: "held now" };
  let unseen = modelsIn(garrison);
  for (const { unit, atLeast } of sighting.units) {
    const there = modelsIn(garrison.filter((part) => part.unit === unit));
    if (there < Math.max(atLeast, 1))
      return { isFalse: true, truth: there ? "fewer now" : "other troops now" };
    unseen -= atLeast;
  }
  return unseen > 0 ? { isFalse: false, truth: "not all seen" } : undefined;
}

/** Nothing for any view but the umpire's, or outside the battle. */
export function beliefError(view: View, section: number, believer: Side): BeliefError | undefined {
  if (view.role !== Role.UMPIRE || view.deploying || view.over) return undefined;
  if (view.damage(section)?.fallen || garrisonOf(view, section, believer).length > 0)
    return undefined;
  const enemy = enemyOf(believer);
  const difference = differenceFrom(
    garrisonOf(view, section, enemy),
    view.sighting(section, enemy),
  );
  return difference && { believer, section, ...difference };
}

export const beliefErrors = (view: View): BeliefError[] =>
  SIDES.flatMap((side) =>
    view.scenario.sections.flatMap(({ id }) => beliefError(view, id, side) ?? []),
  );
