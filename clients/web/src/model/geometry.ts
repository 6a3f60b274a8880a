// Geometry for drawing and pointing. The server decides everything that a rule depends on.
import { Face } from "@proto/basics";

/** One inch. Lengths are hundredths of an inch; x runs east and y north. */
export const INCH = 100;

export interface Spot {
  x: number;
  y: number;
}

export interface Box {
  centre?: Spot;
  width: number;
  depth: number;
  facing: number;
}

export type Size = Pick<Box, "width" | "depth">;

export const ORIGIN: Spot = { x: 0, y: 0 };

export const centreOf = (box?: Box) => box?.centre ?? ORIGIN;

export const distance = (a: Spot, b: Spot) => Math.hypot(a.x - b.x, a.y - b.y);

export const roundedSpot = ({ x, y }: Spot): Spot => ({ x: Math.round(x), y: Math.round(y) });

/** A spot, shifted by as much as `to` lies from `from`. */
export const shifted = ({ x, y }: Spot, from: Spot, to: Spot): Spot => ({
  x: x + to.x - from.x,
  y: y + to.y - from.y,
});

export const midway = (a: Spot, b: Spot): Spot => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

export const clamp = (value: number, least: number, most: number) =>
  Math.min(Math.max(value, least), most);

/** Whole compass degrees, from 0 to 359. */
export const wholeDegrees = (degrees: number) => ((Math.round(degrees) % 360) + 360) % 360;

export const bearing = (from: Spot, to: Spot) =>
  wholeDegrees((Math.atan2(to.x - from.x, to.y - from.y) * 180) / Math.PI);

export function ahead(from: Spot, degrees: number, length: number): Spot {
  const angle = (degrees * Math.PI) / 180;
  return { x: from.x + Math.sin(angle) * length, y: from.y + Math.cos(angle) * length };
}

/** Where a spot lies to the right of (x) and in front of (y) a box's centre. */
export function relativeTo(box: Box, spot: Spot): Spot {
  const centre = centreOf(box);
  const local = { centre: ORIGIN, facing: -box.facing };
  return pointOn(local, { x: spot.x - centre.x, y: spot.y - centre.y });
}

/** The spot on the table that lies x to the right of, and y in front of, a box's centre. */
export function pointOn(box: Pick<Box, "centre" | "facing">, { x, y }: Spot): Spot {
  return ahead(ahead(box.centre ?? ORIGIN, box.facing, y), box.facing + 90, x);
}

export function contains(box: Box | undefined, spot: Spot, margin = 0): boolean {
  if (!box) return false;
  const { x, y } = relativeTo(box, spot);
  return Math.abs(x) <= box.width / 2 + margin && Math.abs(y) <= box.depth / 2 + margin;
}

/** How far a box reaches east and north of its centre. */
export function extentOf({ width, depth, facing }: Box): Spot {
  const { x, y } = ahead(ORIGIN, facing, 0.5);
  return {
    x: Math.abs(y * width) + Math.abs(x * depth),
    y: Math.abs(x * width) + Math.abs(y * depth),
  };
}

/** A box that marks a spot, and so has no size unless it is given one. */
export const boxAt = (centre: Spot, size = 0): Box => ({
  centre,
  width: size,
  depth: size,
  facing: 0,
});

/** The box that covers a table of this size. */
export const wholeTable = ({ width, depth }: Size): Box => ({
  centre: { x: width / 2, y: depth / 2 },
  width,
  depth,
  facing: 0,
});

/** The same for boxes that cover the same ground. */
export const keyOf = ({ centre, width, depth, facing }: Box) =>
  [centre?.x, centre?.y, width, depth, facing].join();

/** Whether two boxes overlap, or come within `gap` of it. */
export function overlap(a: Box, b: Box, gap = 0): boolean {
  const [from, to] = [centreOf(a), centreOf(b)];
  const far = (a.width + a.depth + b.width + b.depth) / 2 + gap;
  if (Math.abs(from.x - to.x) > far || Math.abs(from.y - to.y) > far) return false;
  const reaches = (one: Box, other: Box) => {
    const { x, y } = relativeTo(one, centreOf(other));
    const reach = extentOf({ ...other, facing: other.facing - one.facing });
    return (
      Math.abs(x) < one.width / 2 + reach.x + gap && Math.abs(y) < one.depth / 2 + reach.y + gap
    );
  };
  return reaches(a, b) && reaches(b, a);
}

/** The compass bearing that a box's face looks toward. */
export const outwardOf = (box: Box, face: Face) =>
  wholeDegrees(box.facing + (face - Face.FRONT) * 90);

/** The middle of a face, or a spot `beyond` it. */
export function faceSpot(box: Box, face: Face, beyond = 0): Spot {
  const across = face === Face.FRONT || face === Face.REAR ? box.depth : box.width;
  return ahead(centreOf(box), outwardOf(box, face), across / 2 + beyond);
}

export function nearest<Thing>(things: Thing[], to: Spot, spotOf: (thing: Thing) => Spot) {
  const away = (thing: Thing) => distance(spotOf(thing), to);
  return things.toSorted((a, b) => away(a) - away(b))[0];
}
