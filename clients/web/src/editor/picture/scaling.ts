// Scaling a picture by two marks. A mark is kept in the picture's own terms, so it moves with it.
import {
  centreOf,
  distance,
  INCH,
  pointOn,
  relativeTo,
  type Box,
  type Spot,
} from "../../model/geometry";

/** The least and the most that a picture's longer side may measure on the table. */
const SPAN = { least: INCH, most: 1200 * INCH };

/** The mark at a spot: how far right of the picture's centre and above it, in picture widths. */
export function markAt(picture: Box, spot: Spot): Spot {
  const { x, y } = relativeTo(picture, spot);
  return { x: x / picture.width, y: y / picture.width };
}

export const spotOfMark = (picture: Box, { x, y }: Spot) =>
  pointOn(picture, { x: x * picture.width, y: y * picture.width });

/** A picture as large as can lie upright on the table. */
export function fitted(image: Pick<Box, "width" | "depth">, table: Pick<Box, "width" | "depth">) {
  const scale = Math.min(table.width / image.width, table.depth / image.depth);
  const centre = { x: table.width / 2, y: table.depth / 2 };
  return { centre, width: image.width * scale, depth: image.depth * scale, facing: 0 };
}

/** Throws if the picture would be too small to see or too large to draw. */
export function resized(picture: Box, width: number): Box {
  const depth = (picture.depth * width) / picture.width;
  const longer = Math.max(width, depth);
  if (longer >= SPAN.least && longer <= SPAN.most) return { ...picture, width, depth };
  throw new Error(
    `The picture must be from ${SPAN.least / INCH}″ to ${SPAN.most / INCH}″ across. Check the points and the figures.`,
  );
}

function withMarkOn(picture: Box, mark: Spot, spot: Spot): Box {
  const [centre, now] = [centreOf(picture), spotOfMark(picture, mark)];
  return { ...picture, centre: { x: centre.x + spot.x - now.x, y: centre.y + spot.y - now.y } };
}

/** Scales a picture about its first mark, so that the two are a length apart. */
export function scaledApart(picture: Box, [first, second]: [Spot, Spot], length: number): Box {
  const scaled = resized(picture, length / distance(first, second));
  return withMarkOn(scaled, first, spotOfMark(picture, first));
}

const exactBearing = (from: Spot, to: Spot) =>
  (Math.atan2(to.x - from.x, to.y - from.y) * 180) / Math.PI;

/** Scales, turns and moves a picture so that its two marks lie on two spots. */
export function scaledOnto(picture: Box, marks: [Spot, Spot], spots: [Spot, Spot]): Box {
  const facing = (exactBearing(...spots) - exactBearing(...marks) + 360) % 360;
  const scaled = resized(picture, distance(...spots) / distance(...marks));
  return withMarkOn({ ...scaled, facing }, marks[0], spots[0]);
}
