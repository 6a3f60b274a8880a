import { Formation } from "@proto/brigade";
import { Roofs } from "../../drawing/Roofs";
import { centredRect, seededRandom } from "../../drawing/svg";
import { INCH, pointOn, type Size } from "../../model/geometry";
import type { MapDrawing } from "../interface/rule-set";
import { CommandPointsInset } from "./CommandPointsInset";
import { Figures } from "./Figures";
import { formationOf, isRouting } from "./troops";

/** A block of a town: houses shoulder to shoulder round a yard. */
function TownBlock({ size, seed }: { size: Size; seed: number }) {
  const random = seededRandom(seed);
  const deep = Math.min(0.95 * INCH, size.width / 2, size.depth / 2);
  const terrace = (length: number, inset: number, turn: number) => {
    const count = Math.max(1, Math.round(length / (1.35 * INCH)));
    return Array.from({ length: length > deep / 2 ? count : 0 }, (_, index) => {
      const depth = deep * (0.72 + random() * 0.28);
      const x = ((index + 0.5) / count - 0.5) * length;
      const roofing = random() < 0.22 ? "slate" : random() < 0.3 ? "shingle" : "tile";
      const at = pointOn({ facing: -turn }, { x, y: depth / 2 - inset + 8 });
      return { size: { width: length / count - 7, depth }, at, turn, roofing };
    });
  };
  const flank = size.depth - 2 * deep - 16;
  const houses = [
    ...terrace(size.width - 10, size.depth / 2, 0),
    ...terrace(size.width - 10, size.depth / 2, 180),
    ...terrace(flank, size.width / 2, 90),
    ...terrace(flank, size.width / 2, 270),
  ];
  return (
    <>
      <rect class="yard" {...centredRect(size)} />
      {(["tile", "shingle", "slate"] as const).map((roofing) => (
        <Roofs
          key={roofing}
          houses={houses.filter((it) => it.roofing === roofing)}
          roofing={roofing}
        />
      ))}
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
