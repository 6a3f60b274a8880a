// A deployment as it is being arranged. A placement's number, from 1, stands in for a part's id.
import { create, fromJsonString, toJsonString } from "@bufbuild/protobuf";
import type { Preview } from "@proto/advice";
import { Edge, PointSchema, type Side } from "@proto/basics";
import { OrderSchema, PlacementSchema, type Order, type Placement } from "@proto/order";
import { PieceSchema } from "@proto/position";
import { savedMatch, saveMatch } from "../app/saved";
import type { LiveMatch } from "../match/live";
import { centreOf, compass, pointOn, whole, type Spot } from "../model/geometry";
import type { Table } from "../model/table";
import { profileOf, roughFootprint, skirmishOf } from "../model/troops";

export const placementsOf = (order?: Order) =>
  order?.kind.case === "deploy" ? order.kind.value.placements : [];

export const modelsIn = (table: Table, { models, unit }: Placement) =>
  models || table.unit(unit).models;

export const facingOf = (table: Table, { facing, unit }: Placement) =>
  facing ?? compass(((table.army(table.unit(unit).side)?.home ?? Edge.SOUTH) - Edge.SOUTH) * 90);

/** So that a reload does not lose a half-made deployment. */
export function keepDeployment({ id, role }: LiveMatch, order: Order): void {
  const text = toJsonString(OrderSchema, order);
  saveMatch(id, ({ deployments }) => ({ deployments: { ...deployments, [role]: text } }));
}

export function firstDeployment({ id, role }: LiveMatch, suggested: Order): Order {
  const kept = savedMatch(id).deployments?.[role];
  return kept ? fromJsonString(OrderSchema, kept, { ignoreUnknownFields: true }) : suggested;
}

/** The order that would put a side where it already stands. */
export function deploymentOf(table: Table, side?: Side): Order {
  const placements = table.parts
    .filter((part) => part.side === side)
    .map((part) =>
      create(PlacementSchema, {
        unit: part.unit,
        models: part.models,
        facing: part.footprint?.facing,
        files: part.footprint && skirmishOf(part)?.files,
        place: part.footprint
          ? { case: "at", value: centreOf(part.footprint) }
          : { case: "section", value: part.section },
      }),
    );
  return create(OrderSchema, { kind: { case: "deploy", value: { placements } } });
}

/** The table as it would be. It is drawn even while the server would refuse it. */
export function deployed(table: Table, placements: Placement[], preview?: Preview): Table {
  const firstKey = Math.max(0, ...table.pieces.map(({ key }) => key)) + 1;
  const pieces = placements.map((placement, index) => {
    const { place } = placement;
    const unit = table.unit(placement.unit);
    const models = modelsIn(table, placement);
    const indoors = place.case === "section";
    const told = preview?.parts.find(
      (part) => part.unit === unit.id && part.models === models && part.section > 0 === indoors,
    );
    const files = placement.files ?? (profileOf(unit)?.skirmisher ? 0 : undefined);
    const { width, depth } = told?.footprint ?? roughFootprint(unit, models, files);
    const value = {
      id: index + 1,
      unit: unit.id,
      side: unit.side,
      models,
      section: indoors ? place.value : 0,
      footprint:
        place.case === "at"
          ? { centre: place.value, width, depth, facing: facingOf(table, placement) }
          : undefined,
      rules: told?.rules,
    };
    return create(PieceSchema, { key: firstKey + index, kind: { case: "part", value } });
  });
  const standing = table.pieces.filter(({ kind }) => kind.case === "part").map(({ key }) => key);
  return table.with(pieces, standing);
}

export const inTheOpen = (spot: Spot): Placement["place"] => ({
  case: "at",
  value: create(PointSchema, whole(spot)),
});

export function placeAt(table: Table, spot: Spot): Placement["place"] {
  const section = table.sectionAt(spot);
  return section ? { case: "section", value: section.id } : inTheOpen(spot);
}

/** Somewhere in a side's zone, or failing that mid-table, for troops to be moved on from. */
export function openGround(table: Table, side: Side): Placement["place"] {
  const { width, depth } = table.scenario;
  const [zone] = table.army(side)?.zones ?? [];
  return inTheOpen(zone ? centreOf(zone) : { x: width / 2, y: depth / 2 });
}

const samePlace = (a: Placement, b: Placement) =>
  a !== b && a.place.case === "section" && a.place.value === b.place.value;

/**
 * Tidies up after a placement has been moved from `from`: parts of a unit that now share a section
 * become one, and a brigade that is displaced takes the newcomer's old place.
 */
export function settle(
  table: Table,
  placements: Placement[],
  moved: Placement,
  from: Placement["place"],
) {
  const brigades = !profileOf(table.unit(moved.unit));
  const other = placements.find(
    (placement) => samePlace(placement, moved) && (brigades || placement.unit === moved.unit),
  );
  if (!other) return;
  if (brigades) {
    other.place = from;
    return;
  }
  moved.models += other.models;
  placements.splice(placements.indexOf(other), 1);
}

/** Splits off half of a placement: into a section that its side has yet to use, or else beside it. */
export function divide(table: Table, placements: Placement[], placement: Placement): void {
  const { unit, place, facing, files } = placement;
  const { side } = table.unit(unit);
  const models = modelsIn(table, placement);
  const used = (id: number) => placements.some((other) => other.place.value === id);
  const free = table.army(side)?.sections.find((id) => !used(id));
  const beside = (centre: Spot) => {
    const { width } = roughFootprint(table.unit(unit), models, files);
    return inTheOpen(pointOn({ centre, facing: facingOf(table, placement) }, { x: width, y: 0 }));
  };
  const outside = place.case === "at" ? beside(place.value) : openGround(table, side);
  placement.models = Math.ceil(models / 2);
  const rest = create(PlacementSchema, { unit, facing, files, models: models - placement.models });
  rest.place = free ? { case: "section", value: free } : outside;
  placements.splice(placements.indexOf(placement) + 1, 0, rest);
}

/** Sets a placement's count, at the cost of the largest other part of its unit. */
export function recount(placements: Placement[], placement: Placement, models: number): void {
  const others = placements.filter((other) => other.unit === placement.unit && other !== placement);
  const [largest] = others.sort((a, b) => b.models - a.models);
  if (!largest) return;
  largest.models -= models - placement.models;
  placement.models = models;
  const emptied = placements.findIndex(
    (other) => other.unit === placement.unit && other.models === 0,
  );
  if (emptied >= 0) placements.splice(emptied, 1);
}
