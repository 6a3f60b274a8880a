// Turning a tap on a target into an order for the selected troops.
import type { Option } from "@proto/advice";
import { Face } from "@proto/basics";
import { centreOf, extentOf, faceSpot, INCH, nearest, type Spot } from "../model/geometry";
import { sameTarget, type DraftOrder, type TargetRef } from "../model/orders";
import type { View } from "../model/view";
import { ruleSetOf } from "../rule-sets/registry";
import type { IconName } from "../ui/Icon";
import type { OrderComposer } from "./order-composer";

export const iconOf = (view: View, { order }: Option): IconName =>
  (order?.kind.case && ruleSetOf(view).orders.icons[order.kind.case]) ?? "move";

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

/** Drafts the selected part's order against a target, or finds out why it has none. */
export async function draftOrderAt(
  composer: OrderComposer,
  view: View,
  target: TargetRef,
  spot: Spot,
) {
  const part = view.part(composer.selected.value);
  const options = await composer.selectedOptions();
  if (composer.selected.value !== part?.id) return;
  const controls = ruleSetOf(view).orders;
  const draft = controls.draftAt?.(view, options, target) ?? offeredAt(view, options, target, spot);
  composer.propose(draft);
  if (draft) return;

  const orders = controls.likelyOrders(view, part, target, spot);
  const previews = await Promise.all(orders.map((order) => composer.match.preview(order)));
  if (composer.selected.value !== part.id || composer.draft.value) return;
  const legal = orders[previews.findIndex(({ refusal }) => !refusal)];
  const reasons = previews.flatMap(({ refusal }) => refusal ?? []);
  if (legal) composer.propose({ order: legal });
  else composer.failures.value = [...new Map(reasons.map((why) => [why.text, why])).values()];
}
