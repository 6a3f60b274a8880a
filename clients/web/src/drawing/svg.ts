// The table's y runs north and SVG's runs down, so everything is drawn at (x, -y). A compass
// bearing is then an SVG rotation, and a shape's front is at the top of its own frame.
import { centreOf, type Box, type Size, type Spot } from "../model/geometry";

export const translateTo = ({ x, y }: Spot) => `translate(${x} ${-y})`;

export const transformOf = (box: Box) => `${translateTo(centreOf(box))} rotate(${box.facing})`;

export const svgPoints = (spots: readonly Spot[]) =>
  spots.map(({ x, y }) => `${x},${-y}`).join(" ");

/** The attributes of a `rect` centred in its own frame. */
export function centredRect({ width, depth }: Size, grown = 0) {
  return {
    x: -width / 2 - grown,
    y: -depth / 2 - grown,
    width: Math.max(width + 2 * grown, 0),
    height: Math.max(depth + 2 * grown, 0),
  };
}

/** The attributes of a `rect` that covers a box on the table. */
export const coveringRect = (box: Box, grown = 0) => ({
  ...centredRect(box, grown),
  transform: transformOf(box),
});

/** Path data for a circle, so that many can share one element. */
export const disc = (x: number, y: number, radius: number) =>
  `M${Math.round(x - radius)} ${Math.round(y)}a${radius} ${radius} 0 1 0 ${2 * radius} 0` +
  `a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

/** Numbers from 0 to 1 that depend only on the seed, so that scenery is drawn alike every time. */
export function seededRandom(seed: number): () => number {
  let count = 0;
  return () => {
    const wave = Math.sin(seed * 12.9898 + ++count * 78.233) * 43758.5453;
    return wave - Math.floor(wave);
  };
}

/** Spots about `spacing` apart that fill a box's own frame, each shaken a little. */
export function scatteredSpots(box: Box, spacing: number, random: () => number): Spot[] {
  const columns = Math.max(1, Math.round(box.width / spacing));
  const rows = Math.max(1, Math.round(box.depth / spacing));
  return Array.from({ length: columns * rows }, (_, index) => ({
    x: (((index % columns) + 0.2 + random() * 0.6) / columns - 0.5) * box.width,
    y: ((Math.floor(index / columns) + 0.2 + random() * 0.6) / rows - 0.5) * box.depth,
  }));
}
