import { fromJsonString, toJsonString } from "@bufbuild/protobuf";
import { OrderSchema, type Order, type Placement } from "@proto/order";
import { savedMatch, saveForRole } from "../browser/saved-matches";
import type { LiveMatch } from "../match/live-match";
import { orderOf, placementsOf } from "../model/orders";

/** Saves a half-made deployment, so that closing the page does not lose it. */
export function saveDeployment({ id, role }: LiveMatch, order: Order): void {
  saveForRole(id, role, { deployments: toJsonString(OrderSchema, order) });
}

/** A deployment of the player's own troops, each unit as the first source that has it puts it. */
export function ownDeployment(match: LiveMatch, ...sources: Placement[][]): Order {
  const placements: Placement[] = [];
  for (const source of sources) {
    const placed = placements.map(({ unit }) => unit);
    placements.push(...source.filter(({ unit }) => match.commands(unit) && !placed.includes(unit)));
  }
  return orderOf({ case: "deploy", value: { placements } });
}

/** What the player has made of a deployment so far, with any troops that have since become theirs. */
export function deploymentSoFar(match: LiveMatch, draft?: Order, suggested?: Order): Order {
  const kept = savedMatch(match.id).deployments?.[match.role];
  const saved = kept ? fromJsonString(OrderSchema, kept, { ignoreUnknownFields: true }) : undefined;
  const placed = match.lineup.value?.team.placements ?? [];
  return ownDeployment(match, placementsOf(draft ?? saved), placed, placementsOf(suggested));
}
