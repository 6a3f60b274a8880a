import { Formation } from "@proto/brigade";
import { Roof } from "../../drawing/Roofs";
import { centredRect, seededRandom } from "../../drawing/svg";
import { INCH, type Box } from "../../model/geometry";
import type { MapDrawing } from "../interface/rule-set";
import { CommandPointsInset } from "./CommandPointsInset";
import { Figures } from "./Figures";
import { formationOf, isRouting } from "./troops";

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
  Figures,
  isScattered: isRouting,
  facesAllWays: (part) => formationOf(part) === Formation.SQUARE,
  Inset: CommandPointsInset,
  SectionTop: ({ section, shape }) => <TownBlock size={shape} seed={section.id} />,
  declaredAttacks: (view) => view.all("brigadeMove").flatMap(({ attacks }) => attacks),
};
