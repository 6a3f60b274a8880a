// Cutting a long building into sections.
import { Face } from "@proto/basics";
import {
  centreOf,
  nearest,
  outwardOf,
  pointOn,
  roundedSpot,
  type Box,
  type Spot,
} from "../../model/geometry";
import { FACES, setBox, setWallPlace, wallPlaceNear } from "./boxes-and-walls";
import { keepingDeployment } from "./deployment";
import { copyOf, doorwaysTo, freeName, setPoints } from "./edits";
import { FileEntry } from "./entry";
import type { FileRules } from "./file-rules";
import { layoutOf, openingsOf, pointsOf } from "./layout";

/** The gap left between slanting sections, so that rounding cannot make them overlap. */
const SEAM = 4;

interface Slice {
  entry: FileEntry;
  box: Box;
}

function slices(box: Box, count: number): Box[] {
  const across = box.width >= box.depth;
  // The pitch is even, so that the middle of each slice lies on a whole hundredth.
  const pitch = 2 * Math.floor(Math.max(box.width, box.depth) / count / 2);
  const length = pitch - (box.facing % 90 === 0 ? 0 : SEAM);
  return Array.from({ length: count }, (_, index) => {
    const along = (index - (count - 1) / 2) * pitch;
    const centre = roundedSpot(pointOn(box, across ? { x: along, y: 0 } : { x: 0, y: -along }));
    return { ...box, centre, ...(across ? { width: length } : { depth: length }) };
  });
}

/** One slice's share of a total. The first slices take the remainder. */
const shareOf = (total: number, count: number, index: number) =>
  Math.floor(total / count) + (index < total % count ? 1 : 0);

function makeSections(file: FileEntry, section: FileEntry, box: Box, count: number): Slice[] {
  const names: string[] = [];
  return slices(box, count).map((slice, index) => {
    const name = freeName(file, `${section.name} ${index + 1}`, names);
    names.push(name);
    const entry = new FileEntry({ name, building: section.text("building") || section.name });
    for (const [key, value] of Object.entries(copyOf(section))) {
      if (!entry.has(key)) entry.set(key, value);
    }
    entry.set("openings");
    setBox(entry, slice);
    setPoints(entry, (side) => shareOf(pointsOf(section, side), count, index));
    const capacity = section.number("capacity");
    if (capacity) entry.set("capacity", Math.max(shareOf(capacity, count, index), 1));
    return { entry, box: slice };
  });
}

/** Gives each opening, unmoved, to the new section that has its stretch of wall. */
function handOverOpenings(file: FileEntry, section: FileEntry, box: Box, parts: Slice[]): void {
  const partAt = (spot: Spot) => nearest(parts, spot, (part) => centreOf(part.box));
  const inward = new Set(doorwaysTo(file, section.name).map(({ id }) => id));
  for (const doorway of layoutOf(file).filter(({ entry }) => inward.has(entry.id))) {
    doorway.entry.set("to", partAt(centreOf(doorway.box))?.entry.name);
  }
  for (const opening of openingsOf(file, section, box)) {
    const spot = centreOf(opening.box);
    const part = partAt(spot);
    if (!part) continue;
    const face = FACES.find((it) => outwardOf(box, it) === opening.box.facing) ?? Face.FRONT;
    const moved = part.entry.add("openings", opening.entry.table);
    if (moved.has("wall")) setWallPlace(moved, part.box, wallPlaceNear(part.box, spot, [face]));
  }
}

/** Divides a section into equal sections of one building, which share its points and openings. */
export function divideSection(
  file: FileEntry,
  section: FileEntry,
  box: Box,
  count: number,
  rules: FileRules,
): void {
  const parts = makeSections(file, section, box, count);
  handOverOpenings(file, section, box, parts);
  const entries = parts.map(({ entry }) => entry);
  for (const [index, entry] of entries.entries()) {
    const next = entries[index + 1];
    if (next) rules.joinSections?.(entry, next);
  }
  // The first part goes into the old section's table, and so keeps its lines and their comments.
  const [first, ...others] = entries;
  const takeItsPlace = () => {
    for (const key of Object.keys(section.table)) if (!first?.has(key)) section.set(key);
    for (const [key, value] of Object.entries(first?.table ?? {})) section.set(key, value);
    file.replace("sections", section, section.table, ...others.map(({ table }) => table));
  };
  keepingDeployment(file, takeItsPlace, (it) =>
    it.table === section.table ? [it, ...others] : [it],
  );
}
