// What orders have in common, so that one piece of interface serves every order of a shape.
import { create, type MessageInitShape } from "@bufbuild/protobuf";
import type { Option } from "@proto/advice";
import type { Polygon } from "@proto/basics";
import { OrderSchema, type Order } from "@proto/order";
import { ahead, bearing, clamp, distance, INCH, nearest, type Spot } from "../model/geometry";
import type { IconName } from "../ui/Icon";

export const orderOf = (kind: MessageInitShape<typeof OrderSchema>["kind"]) =>
  create(OrderSchema, { kind });

/** The order's message, if it sends troops to a spot. */
export function journeyOf(order?: Order) {
  const kind = order?.kind;
  return kind?.case === "move" || kind?.case === "leaveSection" ? kind.value : undefined;
}

const ICONS: Partial<Record<NonNullable<Order["kind"]["case"]>, IconName>> = {
  enterSection: "enter",
  goIn: "enter",
  goThrough: "enter",
  pushIn: "enter",
  leaveSection: "leave",
  goOut: "leave",
  withdraw: "leave",
  fire: "shoot",
  shoot: "shoot",
  attack: "attack",
  charge: "attack",
  batter: "attack",
  redistribute: "attack",
  react: "shield",
  postGuards: "shield",
  placeModels: "shield",
};

export const iconOf = ({ order }: Option): IconName =>
  (order?.kind.case && ICONS[order.kind.case]) ?? "move";

const sidesOf = ({ corners }: Polygon) =>
  corners.map((from, index) => ({ from, to: corners[(index + 1) % corners.length] ?? from }));

function encloses(polygon: Polygon, { x, y }: Spot): boolean {
  const crossed = sidesOf(polygon).filter(
    ({ from, to }) =>
      from.y > y !== to.y > y && x < from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y),
  );
  return crossed.length % 2 === 1;
}

function closestOn({ from, to }: { from: Spot; to: Spot }, spot: Spot): Spot {
  const [east, north] = [to.x - from.x, to.y - from.y];
  const along =
    ((spot.x - from.x) * east + (spot.y - from.y) * north) / (east ** 2 + north ** 2 || 1);
  const share = clamp(along, 0, 1);
  return { x: from.x + east * share, y: from.y + north * share };
}

/** A spot a little out of reach means "as far as they can go", which is the commonest move. */
export function withinReach(reach: Polygon[], spot: Spot): Spot {
  if (reach.some((polygon) => encloses(polygon, spot))) return spot;
  const rim = reach.flatMap(sidesOf).map((side) => closestOn(side, spot));
  const edge = nearest(rim, spot, (point) => point);
  if (!edge || distance(edge, spot) > 2.5 * INCH) return spot;
  return ahead(edge, bearing(spot, edge), 4);
}
