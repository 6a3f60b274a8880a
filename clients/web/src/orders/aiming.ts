import { clone } from "@bufbuild/protobuf";
// Turning "these troops, at that" into an order.
import type { Option } from "@proto/advice";
import { Face, type Target } from "@proto/basics";
import { OrderSchema, type Order } from "@proto/order";
import { Phase, type Part } from "@proto/position";
import type { Aim } from "@proto/skirmish";
import { centreOf, extentOf, faceSpot, INCH, nearest, ORIGIN, type Spot } from "../model/geometry";
import type { Table } from "../model/table";
import type { Commander, Draft } from "./commander";
import { orderOf } from "./shapes";
import { concentrate } from "./slots";

export type Pointed = Pick<Target, "kind">;

export const sameTarget = (a?: Pointed, b?: Pointed) =>
  a?.kind.case === b?.kind.case && a?.kind.value === b?.kind.value;

/** The troops or section that an aim is part of. */
export function targetOf(table: Table, { kind }: Aim): Pointed {
  const section = (value = 0): Pointed => ({ kind: { case: "section", value } });
  switch (kind.case) {
    case "shooters":
      return section(table.all("shooters").find(({ id }) => id === kind.value)?.section);
    case "barrier":
      return section(table.opening(kind.value)?.section);
    case "walls":
      return section(kind.value);
    default:
      return { kind };
  }
}

/** The place on the map that stands for an option: the face or door that it uses, if it has one. */
export function spotOfOption(table: Table, { order, target }: Option): Spot | undefined {
  const details = order?.kind.value;
  if (!details) return undefined;
  const own = "part" in details ? table.part(details.part) : undefined;
  const leaving = order.kind.case === "leaveSection";
  const box = leaving ? own && table.boxOf(own) : target && table.targetBox(target);
  if ("aim" in details && details.aim?.kind.case === "barrier") return table.aimSpot(details.aim);
  if ("openings" in details && details.openings[0])
    return table.opening(details.openings[0].opening)?.at;
  if (!box) return undefined;
  if ("face" in details && details.face !== Face.UNSPECIFIED)
    return faceSpot(box, details.face, 0.2 * INCH);
  // The middle is taken by the name, so this is the north-east corner.
  const [{ x, y }, reach] = [centreOf(box), extentOf(box)];
  return { x: x + reach.x * 0.85, y: y + reach.y * 0.85 };
}

/** What the player may have meant, for the server to say why it cannot be done. */
function guesses(
  table: Table,
  { id: part, models, section: home }: Part,
  target: Pointed,
  spot: Spot,
): Order[] {
  const section = target.kind.case === "section" ? target.kind.value : 0;
  switch (table.status.phase) {
    case Phase.ORDERS:
      return [
        ...(section ? [orderOf({ case: "enterSection", value: { part, section } })] : []),
        orderOf({ case: "attack", value: { part, target } }),
        orderOf({ case: "fire", value: { part, target } }),
      ];
    case Phase.SHOOTING: {
      const seen = table.all("shooters").find((shooters) => shooters.section === section);
      const indoors = seen
        ? ({ case: "shooters", value: seen.id } as const)
        : ({ case: "walls", value: section } as const);
      const aim = { kind: target.kind.case === "part" ? target.kind : indoors };
      return [
        orderOf({
          case: "shoot",
          value: { part, shots: [{ aim, opening: nearestOpening(table, home, spot) }] },
        }),
      ];
    }
    case Phase.MOVEMENT:
      if (section) {
        const openings = [{ opening: nearestOpening(table, section, spot), models }];
        return [orderOf({ case: home ? "goThrough" : "goIn", value: { part, openings } })];
      }
  }
  return [orderOf({ case: "charge", value: { part, target } })];
}

export function nearestOpening(table: Table, section: number, spot: Spot): number {
  const ids = table.section(section).skirmish?.openings ?? [];
  return nearest(ids, spot, (id) => table.opening(id)?.at ?? ORIGIN) ?? 0;
}

/** The part's suggested volley, turned on the target, if any of its shooters can see that. */
function volleyAt(table: Table, options: Option[], target: Pointed): Draft | undefined {
  const hits = (aim: Aim) => sameTarget(targetOf(table, aim), target);
  const option = options.find(({ leeway }) =>
    leeway?.slots.some(({ marks }) => marks.some(({ aim }) => aim && hits(aim))),
  );
  if (!option?.order) return undefined;
  const draft = { order: clone(OrderSchema, option.order), option };
  concentrate(draft, hits);
  return draft;
}

/** The server puts its best suggestion first; among those of that kind, the nearest is meant. */
function offeredAt(
  table: Table,
  options: Option[],
  target: Pointed,
  spot: Spot,
): Draft | undefined {
  const offered = options.filter((option) => sameTarget(option.target, target));
  const alike = offered.filter(({ order }) => order?.kind.case === offered[0]?.order?.kind.case);
  const option = nearest(alike, spot, (each) => spotOfOption(table, each) ?? spot);
  return option?.order && { order: option.order, option };
}

/** Drafts the selected part's order against a target, or finds out why it has none. */
export async function aimAt(commander: Commander, table: Table, target: Pointed, spot: Spot) {
  const part = table.part(commander.selected.value);
  const options = await commander.optionsInHand();
  if (commander.selected.value !== part?.id) return;
  const draft = volleyAt(table, options, target) ?? offeredAt(table, options, target, spot);
  commander.propose(draft);
  if (draft) return;

  const orders = guesses(table, part, target, spot);
  const previews = await Promise.all(orders.map((order) => commander.match.preview(order)));
  if (commander.selected.value !== part.id || commander.draft.value) return;
  const legal = orders[previews.findIndex(({ refusal }) => !refusal)];
  const reasons = previews.flatMap(({ refusal }) => refusal ?? []);
  if (legal) commander.propose({ order: legal });
  else commander.complaints.value = [...new Map(reasons.map((why) => [why.text, why])).values()];
}
