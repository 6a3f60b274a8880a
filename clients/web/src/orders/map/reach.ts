// Fitting a pointed spot to the ground that troops can reach.
import type { Polygon } from "@proto/basics";
import { ahead, bearing, distance, INCH, nearest, type Spot } from "../../model/geometry";
import { closestOn, encloses, sidesOf } from "../../model/polygons";

/** Pulls a spot that is a little out of reach back to the edge: "as far as they can go". */
export function withinReach(reach: Polygon[], spot: Spot, slack = 2.5 * INCH): Spot {
  if (reach.some(({ corners }) => encloses(corners, spot))) return spot;
  const rim = reach.flatMap(({ corners }) => sidesOf(corners)).map((side) => closestOn(side, spot));
  const edge = nearest(rim, spot, (point) => point);
  if (!edge || distance(edge, spot) > slack) return spot;
  return ahead(edge, bearing(spot, edge), 4);
}
