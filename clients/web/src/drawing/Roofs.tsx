// Buildings from above, each drawn in its own frame.
import { INCH, ORIGIN, pointOn, roundedSpot, type Size, type Spot } from "../model/geometry";
import { centredRect, disc, scatteredSpots, seededRandom } from "./svg";

export type Roofing = "tile" | "slate" | "thatch" | "shingle";

/** A house within a drawing's own frame, by its middle and a turn of whole quarters. */
interface House {
  size: Size;
  at?: Spot;
  turn?: number;
}

/** The lines of a hipped roof, with its ridge along its longer side. */
function linesOf({ size, at = ORIGIN, turn = 0 }: House) {
  const long = Math.max(size.width, size.depth) / 2;
  const short = Math.min(size.width, size.depth) / 2;
  const ridge = long - short * 0.7;
  const frame = { centre: at, facing: (size.width < size.depth ? 90 : 0) - turn };
  const line = (...corners: [x: number, y: number][]) => {
    const spots = corners.map(([x, y]) => roundedSpot(pointOn(frame, { x, y })));
    return `M${spots.map(({ x, y }) => `${x} ${y}`).join("L")}`;
  };
  const ring = (x: number, y: number) => `${line([-x, -y], [x, -y], [x, y], [-x, y])}z`;
  const slope = (y: number) => `${line([-long, y], [long, y], [ridge, 0], [-ridge, 0])}z`;
  const hips = (way: number) => line([way * long, -short], [way * ridge, 0], [way * long, short]);
  const courses = Array.from({ length: Math.floor(short / 22) }, (_, index) => {
    const share = ((index + 1) * 22) / short;
    return ring(ridge + (long - ridge) * share, short * share);
  });
  const [x, y] = [ridge * 0.7, -short * 0.62];
  return {
    slab: ring(long, short),
    lit: slope(-short),
    dark: slope(short),
    courses: courses.join(""),
    ridge: hips(-1) + hips(1) + line([-ridge, 0], [ridge, 0]),
    chimney: `${line([x, y], [x + 26, y], [x + 26, y + 22], [x, y + 22])}z`,
  };
}

const LAYERS = ["slab", "lit", "dark", "courses", "ridge"] as const;

/** Roofs of one kind. They share their few elements, since a town of separate ones is slow to paint. */
export function Roofs(props: { houses: House[]; roofing: Roofing; chimney?: boolean }) {
  const lines = props.houses.map(linesOf);
  if (lines.length === 0) return null;
  return (
    <g class={`roof ${props.roofing}`}>
      {[...LAYERS, ...(props.chimney ? (["chimney"] as const) : [])].map((layer) => (
        <path key={layer} class={layer} d={lines.map((roof) => roof[layer]).join("")} />
      ))}
    </g>
  );
}

export const Roof = ({ size, ...look }: { size: Size; roofing: Roofing; chimney?: boolean }) => (
  <Roofs houses={[{ size }]} {...look} />
);

export function Rubble({ size, seed }: { size: Size; seed: number }) {
  const random = seededRandom(seed);
  const spots = scatteredSpots({ ...size, facing: 0 }, 0.42 * INCH, random);
  const stones = spots.map(({ x, y }) => {
    const side = 12 + random() * 20;
    return `M${x} ${y - side / 2}l${side} ${random() * 12}l${-random() * 14} ${side}l${-side} ${-random() * 14}z`;
  });
  const beams = spots
    .filter(() => random() < 0.1)
    .map(({ x, y }) => `M${x * 0.7} ${y * 0.7}l${random() * 140 - 70} ${random() * 140 - 70}`);
  return (
    <g class="rubble">
      <rect rx={25} {...centredRect(size, 6)} />
      <rect class="stumps" {...centredRect(size, -8)} />
      <path class="stones" d={stones.join("")} />
      <path class="beams" d={beams.join("")} />
    </g>
  );
}

/** One hole in the roof for each point of damage. */
export function Holes({ size, seed, count }: { size: Size; seed: number; count: number }) {
  const random = seededRandom(seed + 50);
  const holes = Array.from({ length: count }, () => {
    const x = (random() - 0.5) * (size.width - INCH);
    const y = (random() - 0.5) * (size.depth - INCH);
    const rim = Array.from({ length: 9 }, (_, index) => {
      const radius = 14 + random() * 26;
      return `${x + Math.cos(index * 0.7) * radius} ${y + Math.sin(index * 0.7) * radius}`;
    });
    return { scorch: disc(x, y, 48), gap: `M${rim.join("L")}z` };
  });
  return (
    <g class="holes">
      <path class="scorch" d={holes.map(({ scorch }) => scorch).join("")} />
      <path d={holes.map(({ gap }) => gap).join("")} />
    </g>
  );
}
