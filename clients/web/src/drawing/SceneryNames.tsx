import { Face } from "@proto/basics";
import { Terrain_Kind, type Rampart, type Scenario, type Terrain } from "@proto/scenario";
import {
  centreOf,
  contains,
  extentOf,
  faceSpot,
  INCH,
  pointOn,
  wholeTable,
  type Box,
} from "../model/geometry";
import { distanceToLegs, encloses, sidesOf } from "../model/polygons";
import { sideClass, SIDES } from "../model/sides";
import { boxesOf } from "../model/terrain";
import { PlacedLabel } from "./PlacedLabel";
import { scatteredSpots } from "./svg";

const lengthOf = (box?: Box) => Math.max(box?.width ?? 0, box?.depth ?? 0);

interface Props {
  name: string;
  shape: Box;
  look?: string;
  /** What follows the name, and stands alone where the name has no room. */
  mark?: string;
}

export function SceneryName({ name, shape, look = "", mark }: Props) {
  const reach = extentOf(shape);
  const upright = reach.y > 2.5 * reach.x ? "upright" : "";
  return (
    <PlacedLabel
      subject={shape}
      stance="along"
      rank="scenery"
      forms={name && mark ? 2 : 1}
      class={`scenery ${look} ${upright}`}
    >
      {name && <span class="long">{name}</span>}
      {mark && <span class="height">{mark}</span>}
    </PlacedLabel>
  );
}

/** Where a piece is named: on a path's longest leg, or in the roomiest part of an outline. */
function namedPart(piece: Terrain, table: Box): Box | undefined {
  const { shape, outline } = piece;
  if (outline.length === 0 || !shape) {
    const room = (box: Box) => (contains(table, centreOf(box)) ? lengthOf(box) : 0);
    return boxesOf(piece).sort((a, b) => room(b) - room(a))[0];
  }
  const sides = sidesOf(outline);
  const [best] = scatteredSpots(shape, Math.max(lengthOf(shape) / 15, INCH / 4), () => 0.5)
    .map((spot) => pointOn(shape, spot))
    .filter((spot) => encloses(outline, spot) && contains(table, spot))
    .map((centre) => ({ centre, room: distanceToLegs(sides, centre) }))
    .sort((a, b) => b.room - a.room);
  return best && { centre: best.centre, width: 2 * best.room, depth: 3 * best.room, facing: 0 };
}

/** Where a rampart is named: just outside its longest section. */
function groundBefore({ sections }: Scenario, rampart: Rampart): Box | undefined {
  const shapes = rampart.sections.flatMap((id) => sections[id - 1]?.shape ?? []);
  const [shape] = shapes.sort((a, b) => b.width - a.width);
  return shape && { ...shape, centre: faceSpot(shape, Face.FRONT, 1.3 * INCH), depth: INCH };
}

/** The names of exits, ramparts and terrain, and the height of each hill. */
export function SceneryNames({ scenario }: { scenario: Scenario }) {
  const table = wholeTable(scenario);
  // A stream laid in several pieces is named once, on its longest.
  const pieces = scenario.terrain.toSorted((a, b) => lengthOf(a.shape) - lengthOf(b.shape));
  const longest = new Map(pieces.map((piece) => [piece.name, piece]));
  return (
    <>
      {[scenario.red, scenario.blue].map(
        (army, index) =>
          army?.exit?.area && (
            <SceneryName
              key={index}
              name={`Exit for ${army.name}`}
              shape={army.exit.area}
              look={sideClass(SIDES[index])}
            />
          ),
      )}
      {scenario.ramparts.map((rampart) => {
        const shape = groundBefore(scenario, rampart);
        return shape && <SceneryName key={rampart.name} name={rampart.name} shape={shape} />;
      })}
      {pieces.map((piece, index) => {
        const name = longest.get(piece.name) === piece ? piece.name : "";
        const mark = piece.kind === Terrain_Kind.HILL ? `▲${piece.height}` : undefined;
        const shape = name || mark ? namedPart(piece, table) : undefined;
        return shape && <SceneryName key={index} {...{ name, shape, mark }} />;
      })}
    </>
  );
}
