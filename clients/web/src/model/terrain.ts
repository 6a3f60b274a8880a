// A piece of terrain is a rectangle, a path with a width, or an outline (T10).
import type { Terrain } from "@proto/scenario";
import { contains, pointOn, type Box, type Spot } from "./geometry";
import { boxAlong, distanceToLegs, encloses, legsOf } from "./polygons";

/** The corners of a piece that is not a path. */
export function cornersOf({ outline, shape }: Terrain): Spot[] {
  if (outline.length > 0 || !shape) return outline;
  const [x, y] = [shape.width / 2, shape.depth / 2];
  return [
    { x, y },
    { x, y: -y },
    { x: -x, y: -y },
    { x: -x, y },
  ].map((corner) => pointOn(shape, corner));
}

/** A box for each leg of a path, or else the piece's one rectangle. */
export function boxesOf({ path, width, shape }: Terrain): Box[] {
  if (path.length > 0) return legsOf(path).map((leg) => boxAlong(leg, width));
  return shape ? [shape] : [];
}

/** Whether a spot is on a piece. A path counts as at least `leastWidth` wide. */
export function covers({ path, width, outline, shape }: Terrain, spot: Spot, leastWidth = 0) {
  if (path.length > 0) return distanceToLegs(legsOf(path), spot) <= Math.max(width, leastWidth) / 2;
  return outline.length > 0 ? encloses(outline, spot) : contains(shape, spot);
}
