// Buildings from above, each drawn in its own frame.
import { INCH, type Box } from "../model/geometry";
import { centredRect, disc, scatteredSpots, seededRandom } from "./svg";

type Size = Pick<Box, "width" | "depth">;

export type Roofing = "tile" | "slate" | "thatch" | "shingle";

/** A hipped roof, with its ridge along its longer side. */
export function Roof({
  size,
  roofing,
  chimney,
}: {
  size: Size;
  roofing: Roofing;
  chimney?: boolean;
}) {
  const long = Math.max(size.width, size.depth) / 2;
  const short = Math.min(size.width, size.depth) / 2;
  const ridge = long - short * 0.7;
  const courses = Array.from({ length: Math.floor(short / 22) }, (_, index) => {
    const share = ((index + 1) * 22) / short;
    const x = ridge + (long - ridge) * share;
    return `M${-x} ${-short * share}H${x}V${short * share}H${-x}z`;
  });
  return (
    <g class={`roof ${roofing}`} transform={size.width < size.depth ? "rotate(-90)" : undefined}>
      <rect {...centredRect({ width: 2 * long, depth: 2 * short })} />
      <path class="lit" d={`M${-long} ${-short}H${long}L${ridge} 0H${-ridge}z`} />
      <path class="dark" d={`M${-long} ${short}H${long}L${ridge} 0H${-ridge}z`} />
      <path class="courses" d={courses.join("")} />
      <path
        class="ridge"
        d={`M${-long} ${-short}L${-ridge} 0L${-long} ${short}M${long} ${-short}L${ridge} 0L${long} ${short}M${-ridge} 0H${ridge}`}
      />
      {chimney && <rect class="chimney" x={ridge * 0.7} y={-short * 0.62} width={26} height={22} />}
    </g>
  );
}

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
