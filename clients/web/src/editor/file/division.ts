// Cutting a long building into sections.
import { Face } from "@proto/basics";
import { centreOf, nearest, outwardOf, pointOn, whole, type Box } from "../../model/geometry";
import type { Spot } from "../../model/geometry";
import { copyOf, doorwaysTo, freeName, keepingBillets, setPoints } from "./edits";
import { Entry } from "./entry";
import { isSkirmish, openingsOf, pointsOf, thingsOf } from "./layout";
import { FACES, postNear, setBox, setPost } from "./places";

/** Between slanting sections, so that rounding to hundredths cannot make them overlap. */
const SEAM = 4;

interface Part {
  entry: Entry;
  box: Box;
}

function slices(box: Box, count: number): Box[] {
  const across = box.width >= box.depth;
  // Even, so that the middle of each lies on a whole hundredth.
  const pitch = 2 * Math.floor(Math.max(box.width, box.depth) / count / 2);
  const length = pitch - (box.facing % 90 === 0 ? 0 : SEAM);
  return Array.from({ length: count }, (_, index) => {
    const along = (index - (count - 1) / 2) * pitch;
    const centre = whole(pointOn(box, across ? { x: along, y: 0 } : { x: 0, y: -along }));
    return { ...box, centre, ...(across ? { width: length } : { depth: length }) };
  });
}

/** The first parts take what is left over. */
const shareOf = (total: number, count: number, index: number) =>
  Math.floor(total / count) + (index < total % count ? 1 : 0);

function makeParts(file: Entry, section: Entry, box: Box, count: number): Part[] {
  const names: string[] = [];
  return slices(box, count).map((slice, index) => {
    const name = freeName(file, `${section.name} ${index + 1}`, names);
    names.push(name);
    const entry = new Entry({ name, building: section.text("building") || section.name });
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

/** Each opening stays where it is, in whichever part now has that stretch of wall. */
function handOverOpenings(file: Entry, section: Entry, box: Box, parts: Part[]): void {
  const partAt = (spot: Spot) => nearest(parts, spot, (part) => centreOf(part.box));
  const inward = new Set(doorwaysTo(file, section.name).map(({ id }) => id));
  for (const doorway of thingsOf(file).filter(({ entry }) => inward.has(entry.id))) {
    doorway.entry.set("to", partAt(centreOf(doorway.box))?.entry.name);
  }
  for (const opening of openingsOf(file, section, box)) {
    const spot = centreOf(opening.box);
    const part = partAt(spot);
    if (!part) continue;
    const face = FACES.find((it) => outwardOf(box, it) === opening.box.facing) ?? Face.FRONT;
    const moved = part.entry.add("openings", copyOf(opening.entry));
    if (moved.has("wall")) setPost(moved, part.box, postNear(part.box, spot, [face]));
  }
}

/** Into equal sections of one building, which share its points and are joined by doorways. */
export function divide(file: Entry, section: Entry, box: Box, count: number): void {
  const parts = makeParts(file, section, box, count);
  handOverOpenings(file, section, box, parts);
  const entries = parts.map(({ entry }) => entry);
  for (const [index, entry] of isSkirmish(file) ? entries.entries() : []) {
    const next = entries[index + 1];
    if (next) entry.add("openings", { kind: "doorway", to: next.name });
  }
  keepingBillets(
    file,
    () => file.replace("sections", section, ...entries.map(({ table }) => table)),
    (billet) => (billet.table === section.table ? entries : [billet]),
  );
}
