// The map for a screen reader: an unseen shape with a full name over each thing on the table.
import type { Part } from "@proto/position";
import type { Terrain } from "@proto/scenario";
import { useMemo } from "preact/hooks";
import { describeArrival } from "../descriptions/arrivals";
import { describeGeneral, generalName } from "../descriptions/generals";
import { describeOffset, describeSpot } from "../descriptions/places";
import { describeHolder, sourceIn } from "../descriptions/points";
import { describeSection, describeWorth } from "../descriptions/sections";
import { describeTerrain } from "../descriptions/terrain";
import { describePart, partName } from "../descriptions/troops";
import type { Camera } from "../drawing/camera";
import { coveringRect } from "../drawing/svg";
import { inches, sentences, spoken } from "../model/format";
import { boxAt, centreOf, distance, INCH, ORIGIN, type Box } from "../model/geometry";
import { SIDES } from "../model/sides";
import { awaitedBy } from "../model/timetables";
import type { View } from "../model/view";
import type { MapLayers } from "./TableMap";

interface Named {
  box?: Box;
  phrases: (string | undefined)[];
}

/** The words for each look that troops can be drawn with. */
const LOOKS: Partial<Record<string, string>> = {
  selected: "selected",
  grouped: "moving together",
  fixed: "set up, and cannot be moved",
  mates: "a team-mate’s",
  ready: "yet to act",
  spent: "cannot act now",
};

const describeGround = (box?: Box) =>
  box && `${inches(box.width)} by ${inches(box.depth)}, ${describeSpot(centreOf(box))}`;

function describeCourse({ path, shape }: Terrain) {
  const places = path.map((spot) => describeSpot(spot).replace(/^at /, ""));
  return places.length > 0 ? `from ${places.join(", to ")}` : describeGround(shape);
}

function thingsOn(view: View, looks: string[]): Record<string, Named[]> {
  const { sections, objectives, terrain } = view.scenario;
  return {
    "Troops on the map": view.parts.map((part, index) => ({
      box: view.boxOf(part),
      phrases: [describePart(view, part), LOOKS[looks[index] ?? ""]],
    })),
    "Generals on the map": view.all("general").map(({ command, side, at = ORIGIN }) => ({
      box: boxAt(at, INCH),
      phrases: [
        `${generalName(view, command)}, ${view.armyName(side)}, ${describeSpot(at)}`,
        ...describeGeneral(view, command),
      ],
    })),
    "Entries on the map": SIDES.flatMap((side) => awaitedBy(view, side)).map((troops) => ({
      box: troops.entry,
      phrases: [troops.name, describeArrival(view, troops), describeGround(troops.entry)],
    })),
    "Objectives on the map": objectives.map((objective) => ({
      box: objective.shape,
      phrases: [
        objective.name,
        describeWorth(view, objective),
        describeHolder(view, sourceIn(view, "objective", objective.id)),
        describeGround(objective.shape),
      ],
    })),
    "Buildings on the map": sections.map((section) => ({
      box: section.shape,
      phrases: [section.name, ...describeSection(view, section), describeGround(section.shape)],
    })),
    "Terrain on the map": terrain.map((piece) => ({
      box: piece.shape,
      phrases: [piece.name, describeTerrain(piece), describeCourse(piece)],
    })),
  };
}

function namedShapes(view: View, looks: string[], selected?: Part) {
  const fromSelected = (box: Box) => {
    if (!selected) return undefined;
    const [from, to] = [view.spotOf(selected), centreOf(box)];
    return distance(from, to) > 0 && `${describeOffset(from, to)} of ${partName(view, selected)}`;
  };
  const shape = ({ box, phrases }: Named, index: number) =>
    box && (
      <rect
        key={index}
        role="img"
        aria-label={spoken(sentences(...phrases, fromSelected(box)))}
        {...coveringRect(box)}
      />
    );
  return Object.entries(thingsOn(view, looks)).map(
    ([kind, things]) =>
      things.length > 0 && (
        <g key={kind} role="group" aria-label={kind}>
          {things.map(shape)}
        </g>
      ),
  );
}

interface Props {
  view: View;
  camera: Camera;
  layers: MapLayers;
}

export function MapNames({ view, camera, layers: { partClass, inHand } }: Props) {
  const looks = view.parts.map((part) => partClass?.(part) ?? "");
  const shapes = useMemo(
    () => namedShapes(view, looks, view.part(Number(inHand?.id))),
    // In deployment each step of a drag makes a new view, which nobody could hear in time.
    [view.deploying && inHand?.dragged ? undefined : view, looks.join(), inHand?.id],
  );
  return (
    <svg class="map-names" viewBox={camera.viewBox} role="none">
      {shapes}
    </svg>
  );
}
