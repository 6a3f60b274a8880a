// Fitting a pointed spot to the ground that troops can reach.
import type { Polygon } from "@proto/basics";
import { ahead, bearing, clamp, distance, INCH, nearest, type Spot } from "../model/geometry";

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

/** Pulls a spot that is a little out of reach back to the edge: "as far as they can go". */
export function withinReach(reach: Polygon[], spot: Spot, slack = 2.5 * INCH): Spot {
  if (reach.some((polygon) => encloses(polygon, spot))) return spot;
  const rim = reach.flatMap(sidesOf).map((side) => closestOn(side, spot));
  const edge = nearest(rim, spot, (point) => point);
  if (!edge || distance(edge, spot) > slack) return spot;
  return ahead(edge, bearing(spot, edge), 4);
}
