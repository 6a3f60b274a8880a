// A deployment as it is being arranged. A placement's number, from 1, stands in for a part's id.
import { create } from "@bufbuild/protobuf";
import type { Preview } from "@proto/advice";
import { PointSchema, type Side } from "@proto/basics";
import { OrderSchema, PlacementSchema, type Order, type Placement } from "@proto/order";
import { PieceSchema, type Part } from "@proto/position";
import { scatteredSpots } from "../drawing/svg";
import { centreOf, contains, INCH, pointOn, roundedSpot, type Spot } from "../model/geometry";
import { encloses } from "../model/polygons";
import { sideOf } from "../model/sides";
import { inwardFrom, startingPlaces } from "../model/timetables";
import type { View } from "../model/view";
import { ruleSetOf } from "../rule-sets/registry";

const modelsIn = (view: View, { models, unit }: Placement) => models || view.unit(unit).models;

const facingOf = (view: View, { facing, unit }: Placement) =>
  facing ?? inwardFrom(view.army(view.unit(unit).side)?.home);

/** Where the scenario starts some of a side's units (T16), as placements that cannot be changed. */
const setUpOf = (view: View, side?: Side): Placement[] =>
  (side ? (view.timetable(side)?.setUps ?? []) : []).map(({ unit, place, facing }) =>
    create(PlacementSchema, { unit, place, facing }),
  );

export const isSetUp = (view: View, { unit, side }: Part) =>
  !!view.timetable(side)?.setUps.some((setUp) => setUp.unit === unit);

/** The troops that a leader starts with: his unit's in his section, or in the open if he is (S31). */
function hostOf(view: View, all: Placement[], { unit, place }: Placement) {
  const joined = ruleSetOf(view).troops.startsWith?.(view.unit(unit));
  const isThere = (other: Placement["place"]) =>
    other.case === place.case && (place.case === "at" || other.value === place.value);
  return all.find((other) => other.unit === joined && isThere(other.place));
}

/** Makes a change, and keeps each leader that it leaves alone with the troops that he was with. */
export function keepingLeaders(view: View, all: Placement[], change: () => void): void {
  const led = all.flatMap((leader) => {
    const host = hostOf(view, all, leader);
    return host ? { leader, host, place: leader.place } : [];
  });
  change();
  for (const { leader, host, place } of led) {
    if (leader.place !== place) continue;
    const heir = all.includes(host) ? host : all.find(({ unit }) => unit === host.unit);
    leader.place = heir?.place ?? place;
  }
  // The server looks for a leader's troops among those that are placed before him.
  const isLed = (placement: Placement) => Number(!!hostOf(view, all, placement));
  all.splice(0, all.length, ...all.toSorted((a, b) => isLed(a) - isLed(b)));
}

/** The order that would put a side where it already stands. */
export function deploymentOf(view: View, side?: Side): Order {
  const placements = view.parts
    .filter((part) => part.side === side && !isSetUp(view, part))
    .sort((a, b) => Math.sign(a.host) - Math.sign(b.host))
    .map((part) =>
      create(PlacementSchema, {
        unit: part.unit,
        models: part.models,
        facing: part.footprint?.facing,
        files: part.footprint && ruleSetOf(view).troops.filesOf?.(part),
        place: part.footprint
          ? { case: "at", value: centreOf(part.footprint) }
          : { case: "section", value: part.section },
      }),
    );
  return create(OrderSchema, { kind: { case: "deploy", value: { placements } } });
}

/**
 * The view with a side's troops as placed, even where the server would refuse them. Its set-up comes
 * after them, and its generals stand where the preview has them.
 */
export function viewWithPlacements(view: View, placements: Placement[], preview?: Preview): View {
  const { troops } = ruleSetOf(view);
  const firstKey = Math.max(0, ...view.pieces.map(({ key }) => key)) + 1;
  const all = [...placements, ...setUpOf(view, sideOf(view.role))];
  const pieces = all.map((placement, index) => {
    const host = hostOf(view, all, placement);
    const { place } = host ?? placement;
    const unit = view.unit(placement.unit);
    const models = modelsIn(view, placement);
    const indoors = place.case === "section";
    const previewed = preview?.parts.find(
      (part) => part.unit === unit.id && part.models === models && part.section > 0 === indoors,
    );
    const files = placement.files ?? (troops.deploysLoose?.(unit) ? 0 : undefined);
    const { width, depth } = previewed?.footprint ?? troops.roughFootprint(unit, models, files);
    const value = {
      id: index + 1,
      unit: unit.id,
      side: unit.side,
      models,
      section: indoors ? place.value : 0,
      footprint:
        place.case === "at"
          ? { centre: place.value, width, depth, facing: facingOf(view, host ?? placement) }
          : undefined,
      host: host && all.indexOf(host) + 1,
      rules: previewed?.rules,
    };
    return create(PieceSchema, { key: firstKey + index, kind: { case: "part", value } });
  });
  const generals = (preview?.generals ?? []).map((value, index) =>
    create(PieceSchema, {
      key: firstKey + pieces.length + index,
      kind: { case: "general", value },
    }),
  );
  const standing = view.pieces.filter(
    ({ kind }) => kind.case === "part" || kind.case === "general",
  );
  return view.with(
    [...pieces, ...generals],
    standing.map(({ key }) => key),
  );
}

export const inTheOpen = (spot: Spot): Placement["place"] => ({
  case: "at",
  value: create(PointSchema, roundedSpot(spot)),
});

export function placeAt(view: View, spot: Spot): Placement["place"] {
  const section = view.sectionAt(spot);
  return section ? { case: "section", value: section.id } : inTheOpen(spot);
}

/** The spot within a compound that is farthest from any wall, building or troops. */
function roomiestSpot(view: View, path: Spot[]): Spot | undefined {
  const { width, depth, sections } = view.scenario;
  const boxes = [...sections.map(({ shape }) => shape), ...view.parts.map((it) => it.footprint)];
  const spots = scatteredSpots({ width, depth, facing: 0 }, INCH, () => 0.5)
    .map(({ x, y }) => ({ x: x + width / 2, y: y + depth / 2 }))
    .filter((spot) => encloses(path, spot));
  for (let room = 4 * INCH; room >= 0; room -= INCH / 2) {
    const clear = spots.find((spot) => !boxes.some((box) => contains(box, spot, room)));
    if (clear) return clear;
  }
  return undefined;
}

/** A first place in the open for troops: in their zone or compound, or else mid-table. */
export function openGround(view: View, unit: number): Placement["place"] {
  const { width, depth } = view.scenario;
  const {
    zones: [zone],
    compounds: [compound = 0],
  } = startingPlaces(view, view.unit(unit));
  const path = view.scenario.ramparts[compound - 1]?.path;
  const spot = zone ? centreOf(zone) : path && roomiestSpot(view, path);
  return inTheOpen(spot ?? { x: width / 2, y: depth / 2 });
}

const samePlace = (a: Placement, b: Placement) =>
  a !== b && a.place.case === "section" && a.place.value === b.place.value;

/**
 * Sorts out a section that `moved` has just entered: parts of one unit become one or, where a
 * section holds only one unit, the unit already there goes to `from`.
 */
export function resolveSharedSection(
  view: View,
  placements: Placement[],
  moved: Placement,
  from: Placement["place"],
) {
  const oneToASection = !ruleSetOf(view).troops.countsModels;
  const other = placements.find(
    (placement) => samePlace(placement, moved) && (oneToASection || placement.unit === moved.unit),
  );
  if (!other) return;
  if (oneToASection) {
    other.place = from;
    return;
  }
  moved.models += other.models;
  placements.splice(placements.indexOf(other), 1);
}

/**
 * Splits off half of a placement, into a section that its side has yet to use or else beside it.
 */
export function dividePlacement(view: View, placements: Placement[], placement: Placement): void {
  const { unit, place, facing, files } = placement;
  const models = modelsIn(view, placement);
  const used = (id: number) => placements.some((other) => other.place.value === id);
  const free = startingPlaces(view, view.unit(unit)).sections.find((id) => !used(id));
  const beside = (centre: Spot) => {
    const { width } = ruleSetOf(view).troops.roughFootprint(view.unit(unit), models, files);
    return inTheOpen(pointOn({ centre, facing: facingOf(view, placement) }, { x: width, y: 0 }));
  };
  const outside = place.case === "at" ? beside(place.value) : openGround(view, unit);
  placement.models = Math.ceil(models / 2);
  const rest = create(PlacementSchema, { unit, facing, files, models: models - placement.models });
  rest.place = free ? { case: "section", value: free } : outside;
  placements.splice(placements.indexOf(placement) + 1, 0, rest);
}

/** Sets a placement's count, at the cost of the largest other part of its unit. */
export function setModelCount(placements: Placement[], placement: Placement, models: number): void {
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
