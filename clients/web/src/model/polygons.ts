// Paths and outlines, for drawing and pointing.
import { bearing, clamp, distance, midway, type Box, type Spot } from "./geometry";

export interface Leg {
  from: Spot;
  to: Spot;
}

export const legsOf = (path: readonly Spot[]): Leg[] =>
  path.slice(1).map((to, index) => ({ from: path[index] ?? to, to }));

export const sidesOf = (corners: readonly Spot[]) => legsOf([...corners, ...corners.slice(0, 1)]);

/** The ground that a leg of some breadth covers. The box's width runs along the leg. */
export const boxAlong = ({ from, to }: Leg, breadth: number): Box => ({
  centre: midway(from, to),
  width: distance(from, to),
  depth: breadth,
  facing: bearing(from, to) - 90,
});

export function encloses(corners: readonly Spot[], { x, y }: Spot): boolean {
  const crossed = sidesOf(corners).filter(
    ({ from, to }) =>
      from.y > y !== to.y > y && x < from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y),
  );
  return crossed.length % 2 === 1;
}

export function closestOn({ from, to }: Leg, spot: Spot): Spot {
  const [east, north] = [to.x - from.x, to.y - from.y];
  const along =
    ((spot.x - from.x) * east + (spot.y - from.y) * north) / (east ** 2 + north ** 2 || 1);
  const share = clamp(along, 0, 1);
  return { x: from.x + east * share, y: from.y + north * share };
}

export const distanceToLegs = (legs: Leg[], spot: Spot) =>
  Math.min(...legs.map((leg) => distance(closestOn(leg, spot), spot)));
