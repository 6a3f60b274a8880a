// Which standing orders a seat may give.
import type { Side } from "@proto/basics";
import type { LiveMatch } from "../match/live-match";
import { sideOf } from "../model/sides";

/** The unit whose standing order is the whole side's. */
export const WHOLE_SIDE = 0;

const ofOwnSide = <Held extends { side: Side }>(match: LiveMatch, all?: readonly Held[]) =>
  all?.find(({ side }) => side === sideOf(match.role));

const teamOf = (match: LiveMatch) => ofOwnSide(match, match.log.value?.teams);

export const standingOrdersOf = (match: LiveMatch) =>
  ofOwnSide(match, match.log.value?.standingOrders)?.orders ?? [];

/** The commander's are the whole side and every unit; a team-mate's, their share. */
export function unitsToInstruct(match: LiveMatch): number[] {
  if (!match.leads.value)
    return teamOf(match)?.shares.find(({ mate }) => mate === match.mate.value)?.units ?? [];
  const units = match.view.value?.scenario.units.filter(({ side }) => side === sideOf(match.role));
  return [WHOLE_SIDE, ...(units ?? []).map(({ id }) => id)];
}
