// A brigade's figures, in the frame of its footprint. Each arm and formation has its own outline.
import { Side } from "@proto/basics";
import { BrigadeArm, Formation, Morale } from "@proto/brigade";
import type { Part } from "@proto/position";
import type { Unit } from "@proto/scenario";
import { Gun } from "../../drawing/Gun";
import { disc, seededRandom } from "../../drawing/svg";
import type { Box, Spot } from "../../model/geometry";
import { armOf, rosterEntryOf } from "./arms";
import { brigadeOf, formationOf } from "./troops";

interface Props {
  unit: Unit;
  part: Part;
  box: Box;
}

/** How far the figures stray from their places in each state of morale. */
const STRAGGLE: Partial<Record<Morale, number>> = {
  [Morale.DISORDERED]: 13,
  [Morale.SHAKEN]: 24,
  [Morale.ROUTING]: 55,
};

function straggling(part: Part, places: Spot[]): Spot[] {
  const random = seededRandom(part.unit);
  const straggle = STRAGGLE[brigadeOf(part)?.morale ?? Morale.FORMED] ?? 0;
  const shake = () => (random() - 0.5) * straggle;
  return places.map(({ x, y }) => ({ x: Math.round(x + shake()), y: Math.round(y + shake()) }));
}

/** Places on both sides of the colours. */
const mirrored = (files: number[], ranks: number[]) =>
  ranks.flatMap((y) => files.flatMap((x) => [-x, x]).map((x) => ({ x, y })));

function placesIn(formation: Formation, { width, depth }: Box): Spot[] {
  const files = (...shares: number[]) => shares.map((share) => share * width);
  const ranks = (...shares: number[]) => shares.map((share) => share * depth);
  switch (formation) {
    case Formation.COLUMN:
      return mirrored(files(0.22, 0.28, 0.34), ranks(-0.33, -0.11, 0.11, 0.33));
    case Formation.LINE:
      return mirrored(
        Array.from({ length: 10 }, (_, file) => (0.085 + file * 0.042) * width),
        ranks(-0.3, -0.1),
      );
    case Formation.SQUARE:
      return [];
    default:
      return mirrored(files(0.154, 0.241, 0.329, 0.417), ranks(-0.28, 0, 0.28));
  }
}

/** The side's emblem, which tells the sides apart without colour. */
const Colours = ({ side, transform }: { side: Side; transform?: string }) => (
  <path
    class="colours"
    transform={transform}
    d={side === Side.RED ? "M0-28L24 0 0 28-24 0z" : disc(0, 0, 21)}
  />
);

/** Two hollow squares, with bayonets on every face. */
function Squares({ box }: { box: Box }) {
  const middles = [-0.3 * box.width, 0.3 * box.width];
  const square = (half: number) =>
    middles.map((x) => `M${x - half} ${-half}h${2 * half}v${2 * half}h${-2 * half}z`).join("");
  return (
    <>
      <path class="bayonets" d={square(0.42 * box.depth)} />
      <path class="hollow" d={square(0.27 * box.depth)} />
    </>
  );
}

function Infantry({ part, box }: Props) {
  const formation = formationOf(part);
  const men = straggling(part, placesIn(formation, box)).map(({ x, y }) => disc(x, y, 9));
  return (
    <>
      {formation === Formation.SQUARE ? (
        <Squares box={box} />
      ) : (
        <path class="men" d={men.join("")} />
      )}
      <Colours side={part.side} />
    </>
  );
}

/** The pale half of the tray that marks mounted troops, as on a staff map. */
const Mounted = ({ box: { width, depth } }: { box: Box }) => (
  <path class="mounted" d={`M${-width / 2} ${depth / 2}h${width}v${-depth}z`} />
);

/** How many files each side of the colours, how broad a horse is, and what its rider carries. */
const HORSEMEN: Partial<Record<BrigadeArm, { files: number; girth: number; weapon: string }>> = {
  [BrigadeArm.LIGHT_CAVALRY]: { files: 2, girth: 11, weapon: "m12 4q20-10 15-38" },
  [BrigadeArm.HEAVY_CAVALRY]: { files: 3, girth: 16, weapon: "" },
  [BrigadeArm.LANCERS]: { files: 3, girth: 10, weapon: "m14 22v-92l16 9-16 9" },
};

function Cavalry({ unit, part, box }: Props) {
  const arm = rosterEntryOf(unit)?.arm ?? BrigadeArm.UNSPECIFIED;
  const { files = 2, girth = 11, weapon = "" } = HORSEMEN[arm] ?? {};
  const across = Array.from({ length: files }, (_, at) => 0.11 + ((at + 0.5) * 0.37) / files);
  const places = straggling(
    part,
    mirrored(
      across.map((share) => share * box.width),
      [4],
    ),
  );
  const horse = `m0-44q6 0 6 18q${girth - 6} 4 ${girth - 6} 30t${-girth} 30t${-girth}-30t${girth - 6}-30q0-18 6-18z`;
  const each = (shape: string) => places.map(({ x, y }) => `M${x} ${y}${shape}`).join("");
  return (
    <>
      <Mounted box={box} />
      <path class="horses" d={each(horse)} />
      <path class="men" d={places.map(({ x, y }) => disc(x, y, girth - 2)).join("")} />
      {weapon && <path class="weapons" d={each(weapon)} />}
      <Colours side={part.side} />
    </>
  );
}

const Battery = ({ unit, part, box }: Props) => (
  <>
    {rosterEntryOf(unit)?.arm === BrigadeArm.HORSE_BATTERY && <Mounted box={box} />}
    <Gun size={box.width} />
    <Colours
      side={part.side}
      transform={`translate(${box.width / 2 - 22} ${box.depth / 2 - 26})`}
    />
  </>
);

const BY_KIND = { infantry: Infantry, cavalry: Cavalry, battery: Battery };

export function Figures(props: Props) {
  const OfKind = BY_KIND[armOf(props.unit).kind];
  return <OfKind {...props} />;
}
