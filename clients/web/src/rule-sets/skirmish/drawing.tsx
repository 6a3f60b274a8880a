import type { Part } from "@proto/position";
import type { Section, Unit } from "@proto/scenario";
import { Gun } from "../../drawing/Gun";
import { Roof, type Roofing } from "../../drawing/Roofs";
import { centredRect, seededRandom } from "../../drawing/svg";
import { INCH, type Box, type Size } from "../../model/geometry";
import type { View } from "../../model/view";
import type { DeclaredAttack, MapDrawing } from "../interface/rule-set";
import { GroundPlans } from "./GroundPlans";
import { ModelFigure } from "./ModelFigure";
import { describePosts, OpeningLabels, Openings } from "./Openings";
import { RampartTop } from "./Rampart";
import { LadderShape, SiegeMarks } from "./SiegeMarks";
import { baseSizeOf, isLoose, skirmishOf } from "./troops";

const ROOFING: Partial<Record<string, Roofing>> = {
  hut: "thatch",
  "timber-house": "tile",
  "stone-house": "slate",
  tower: "slate",
};

/** A skirmish part, model by model. Red stand on square bases and blue on round ones. */
function Models({ part, unit, box }: { part: Part; unit: Unit; box: Box }) {
  const base = baseSizeOf(unit);
  const files = Math.max(1, Math.round(box.width / base));
  const loose = isLoose(part);
  const random = seededRandom(part.unit);
  const shake = (most: number) => (loose && part.models > 1 ? (random() - 0.5) * most : 0);
  const places = Array.from({ length: part.models }, (_, index) => {
    const x = ((index % files) + 0.5) * base - box.width / 2 + shake(base * 0.26);
    const y = (Math.floor(index / files) + 0.5) * base - box.depth / 2 + shake(base * 0.26);
    return `translate(${x} ${y}) rotate(${shake(24)}) scale(${(base / INCH) * (loose ? 0.88 : 1)})`;
  });
  return (
    <>
      {places.map((place, index) => (
        <ModelFigure key={index} unit={unit} transform={place} />
      ))}
      {!!skirmishOf(part)?.ladders && (
        <LadderShape transform={`translate(-65 ${box.depth / 2 - 10}) rotate(90)`} />
      )}
      {skirmishOf(part)?.ram && (
        <path class="ram" d={`M0 ${-box.depth / 2 - 25}v${Math.max(box.depth, 2 * INCH)}`} />
      )}
    </>
  );
}

/** A flat top or an open court, inside a wall that may have battlements. */
const WalledTop = ({ size, battlements }: { size: Size; battlements: boolean }) => (
  <g class={battlements ? "walled keep" : "walled"}>
    <rect class="coping" {...centredRect(size)} />
    <rect class="flags" {...centredRect(size, -26)} />
    {battlements && <rect class="merlons" {...centredRect(size, -13)} />}
  </g>
);

function SectionTop(props: { view: View; section: Section; shape: Box }) {
  const { section, shape } = props;
  const { skirmish } = section;
  if (section.rampart) return <RampartTop {...props} />;
  if (skirmish?.roofless || skirmish?.parapet) {
    return <WalledTop size={shape} battlements={skirmish.parapet} />;
  }
  const roofing = ROOFING[skirmish?.structure?.name ?? ""] ?? "shingle";
  return <Roof size={shape} roofing={roofing} chimney={roofing !== "thatch"} />;
}

function declaredAttacks(view: View): DeclaredAttack[] {
  const { charge, chargesToCome = [] } = view.all("skirmishTurn")[0] ?? {};
  return [...(charge ? [charge] : []), ...chargesToCome].map(({ chargers, target, openings }) => ({
    part: chargers?.part ?? 0,
    target,
    ends: openings.flatMap(({ opening }) => view.opening(opening)?.at ?? []),
  }));
}

export const SKIRMISH_DRAWING: MapDrawing = {
  Figures: ({ unit, part, box }) =>
    skirmishOf(part)?.machine ? (
      <Gun size={Math.min(box.width, box.depth)} />
    ) : (
      <Models part={part} unit={unit} box={box} />
    ),
  isScattered: isLoose,
  SectionTop,
  shadowStoreys: ({ skirmish, storeys }) => (skirmish?.roofless ? 0 : storeys),
  declaredAttacks,
  Openings,
  Marks: SiegeMarks,
  Labels: OpeningLabels,
  describeLabels: describePosts,
  Inset: GroundPlans,
};
