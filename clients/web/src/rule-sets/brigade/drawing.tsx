import { Side } from "@proto/basics";
import { Morale } from "@proto/brigade";
import type { Part } from "@proto/position";
import { Gun } from "../../drawing/Gun";
import { Roof } from "../../drawing/Roofs";
import { centredRect, disc, seededRandom } from "../../drawing/svg";
import { INCH, type Box } from "../../model/geometry";
import type { MapDrawing } from "../interface/rule-set";
import { brigadeOf, isBattery, isRouting } from "./troops";

/** How far the figures stray from their places in each state of morale. */
const STRAGGLE: Partial<Record<Morale, number>> = {
  [Morale.DISORDERED]: 13,
  [Morale.SHAKEN]: 24,
  [Morale.ROUTING]: 55,
};

/** The side's emblem, which tells the sides apart without colour. */
const Colours = ({ side, transform }: { side: Side; transform?: string }) => (
  <path
    class="colours"
    transform={transform}
    d={side === Side.RED ? "M0-28L24 0 0 28-24 0z" : disc(0, 0, 21)}
  />
);

const Battery = ({ part, box }: { part: Part; box: Box }) => (
  <>
    <Gun size={box.width} />
    <Colours
      side={part.side}
      transform={`translate(${box.width / 2 - 22} ${box.depth / 2 - 26})`}
    />
  </>
);

/** A brigade: three ranks either side of its colours. */
function Ranks({ part, box }: { part: Part; box: Box }) {
  const random = seededRandom(part.unit);
  const straggle = STRAGGLE[brigadeOf(part)?.morale ?? Morale.FORMED] ?? 0;
  const shake = () => (random() - 0.5) * straggle;
  const men = [-1, 0, 1].flatMap((rank) =>
    [-5, -4, -3, -2, 2, 3, 4, 5].map((file) =>
      disc(
        (file - Math.sign(file) * 0.25) * (box.width / 11.4) + shake(),
        rank * (box.depth / 3.6) + shake(),
        9,
      ),
    ),
  );
  return (
    <>
      <path class="men" d={men.join("")} />
      <Colours side={part.side} />
    </>
  );
}

/** A block of a town: houses shoulder to shoulder round a yard. */
function TownBlock({ size, seed }: { size: Pick<Box, "width" | "depth">; seed: number }) {
  const random = seededRandom(seed);
  const deep = Math.min(0.95 * INCH, size.width / 2, size.depth / 2);
  const terrace = (length: number, inset: number, turn: number) => {
    const count = Math.max(1, Math.round(length / (1.35 * INCH)));
    return Array.from({ length: length > deep / 2 ? count : 0 }, (_, index) => {
      const depth = deep * (0.72 + random() * 0.28);
      const x = ((index + 0.5) / count - 0.5) * length;
      const roofing = random() < 0.22 ? "slate" : random() < 0.3 ? "shingle" : "tile";
      return (
        <g key={index} transform={`rotate(${turn}) translate(${x} ${depth / 2 - inset + 8})`}>
          <Roof size={{ width: length / count - 7, depth }} roofing={roofing} />
        </g>
      );
    });
  };
  const flank = size.depth - 2 * deep - 16;
  return (
    <>
      <rect class="yard" {...centredRect(size)} />
      {terrace(size.width - 10, size.depth / 2, 0)}
      {terrace(size.width - 10, size.depth / 2, 180)}
      {terrace(flank, size.width / 2, 90)}
      {terrace(flank, size.width / 2, 270)}
    </>
  );
}

export const BRIGADE_DRAWING: MapDrawing = {
  Figures: ({ unit, part, box }) =>
    isBattery(unit) ? <Battery part={part} box={box} /> : <Ranks part={part} box={box} />,
  isScattered: isRouting,
  SectionTop: ({ section, shape }) => <TownBlock size={shape} seed={section.id} />,
  declaredAttacks: (view) => view.all("brigadeMove").flatMap(({ attacks }) => attacks),
};
