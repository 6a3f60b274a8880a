import { fromJsonString, toJsonString } from "@bufbuild/protobuf";
import { OrderSchema, type Order } from "@proto/order";
import { savedMatch, saveMatch } from "../browser/saved-matches";
import type { LiveMatch } from "../match/live-match";

/** Saves a half-made deployment, so that closing the page does not lose it. */
export function saveDeployment({ id, role }: LiveMatch, order: Order): void {
  const text = toJsonString(OrderSchema, order);
  saveMatch(id, ({ deployments }) => ({ deployments: { ...deployments, [role]: text } }));
}

export function savedOrSuggestedDeployment({ id, role }: LiveMatch, suggested: Order): Order {
  const kept = savedMatch(id).deployments?.[role];
  return kept ? fromJsonString(OrderSchema, kept, { ignoreUnknownFields: true }) : suggested;
}
