// Turning a tap on a target into an order for the selected troops.
import type { Option } from "@proto/advice";
import { Face } from "@proto/basics";
import type { Order } from "@proto/order";
import type { Part } from "@proto/position";
import type { LiveMatch } from "../match/live-match";
import { centreOf, extentOf, faceSpot, INCH, nearest, type Spot } from "../model/geometry";
import { sameTarget, type DraftOrder, type TargetRef } from "../model/orders";
import type { View } from "../model/view";
import type { Failure } from "../net/connection";
import { ruleSetOf } from "../rule-sets/registry";
import type { IconName } from "../ui/Icon";
import type { OrderComposer } from "./order-composer";

export function iconOf(view: View, { order }: Option): IconName {
  const { orders } = ruleSetOf(view);
  if (!order?.kind.case) return "move";
  return orders.iconOf?.(order, view) ?? orders.icons[order.kind.case] ?? "move";
}

/** The place on the map that stands for an option: the face or door that it uses, if it has one. */
export function spotOfOption(view: View, { order, target }: Option): Spot | undefined {
  const details = order?.kind.value;
  if (!details) return undefined;
  const own = "part" in details ? view.part(details.part) : undefined;
  const leaving = order.kind.case === "leaveSection";
  const box = leaving ? own && view.boxOf(own) : target && view.targetBox(target);
  const particular = ruleSetOf(view).orders.spotOf?.(view, order);
  if (particular) return particular;
  if (!box) return undefined;
  if ("face" in details && details.face !== Face.UNSPECIFIED)
    return faceSpot(box, details.face, 0.2 * INCH);
  // The target's name takes its middle, so the option stands at its north-east corner.
  const [{ x, y }, reach] = [centreOf(box), extentOf(box)];
  return { x: x + reach.x * 0.85, y: y + reach.y * 0.85 };
}

/** The option for a target. Of those of the same kind as the server's best, it is the nearest. */
function offeredAt(
  view: View,
  options: Option[],
  target: TargetRef,
  spot: Spot,
): DraftOrder | undefined {
  const offered = options.filter((option) => sameTarget(option.target, target));
  const alike = offered.filter(({ order }) => order?.kind.case === offered[0]?.order?.kind.case);
  const option = nearest(alike, spot, (each) => spotOfOption(view, each) ?? spot);
  return option?.order && { order: option.order, option };
}

/** What a gesture comes to: an order, or the server's reasons why there is none. */
export type Meaning = { draft: DraftOrder } | { reasons: Failure[] };

/** The first of some orders that the server would take, or else why it would take none. */
export async function firstLegal(match: LiveMatch, orders: Order[]): Promise<Meaning> {
  const previews = await Promise.all(orders.map((order) => match.preview(order)));
  const order = orders[previews.findIndex(({ refusal }) => !refusal)];
  const reasons = previews.flatMap(({ refusal }) => refusal ?? []);
  return order
    ? { draft: { order } }
    : { reasons: [...new Map(reasons.map((why) => [why.text, why])).values()] };
}

/** What pointing the selected part at a target means. */
export async function meaningOfTarget(
  composer: OrderComposer,
  view: View,
  { part, target, spot }: { part: Part; target: TargetRef; spot: Spot },
): Promise<Meaning> {
  const options = await composer.advice.selectedOptions();
  const controls = ruleSetOf(view).orders;
  const draft = controls.draftAt?.(view, options, target) ?? offeredAt(view, options, target, spot);
  if (draft) return { draft };
  return firstLegal(composer.match, controls.likelyOrders(view, part, target, spot));
}
