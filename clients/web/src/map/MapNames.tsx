// The map for a screen reader: an unseen shape with a full name over each thing on the table.
import type { Part } from "@proto/position";
import { Terrain_Kind } from "@proto/scenario";
import { useMemo } from "preact/hooks";
import { describeOffset, describeSpot } from "../descriptions/places";
import { describeSection } from "../descriptions/sections";
import { describePart, partName } from "../descriptions/troops";
import type { Camera } from "../drawing/camera";
import { coveringRect } from "../drawing/svg";
import { enumWords, inches, sentences, spoken } from "../model/format";
import { centreOf, distance, type Box } from "../model/geometry";
import type { View } from "../model/view";
import type { MapLayers } from "./TableMap";

interface Named {
  box?: Box;
  phrases: (string | undefined)[];
}

/** The words for each look that troops can be drawn with. */
const LOOKS: Partial<Record<string, string>> = {
  selected: "selected",
  ready: "yet to act",
  spent: "cannot act now",
};

const describeGround = (box?: Box) =>
  box && `${inches(box.width)} by ${inches(box.depth)}, ${describeSpot(centreOf(box))}`;

function thingsOn(view: View, looks: string[]): Record<string, Named[]> {
  const { sections, terrain } = view.scenario;
  return {
    "Troops on the map": view.parts.map((part, index) => ({
      box: view.boxOf(part),
      phrases: [describePart(view, part), LOOKS[looks[index] ?? ""]],
    })),
    "Buildings on the map": sections.map((section) => ({
      box: section.shape,
      phrases: [section.name, ...describeSection(view, section), describeGround(section.shape)],
    })),
    "Terrain on the map": terrain.map(({ name, kind, shape }) => ({
      box: shape,
      phrases: [name, enumWords(Terrain_Kind[kind]), describeGround(shape)],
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
    () => namedShapes(view, looks, view.part(inHand?.id ?? 0)),
    [view, looks.join(), inHand?.id],
  );
  return (
    <svg class="map-names" viewBox={camera.viewBox} role="none">
      {shapes}
    </svg>
  );
}
