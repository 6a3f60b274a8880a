// A file's ramparts (S26): their paths, gates and inner sides, and the sections that they make.
import { clamp, INCH, roundedSpot, type Box, type Spot } from "../../model/geometry";
import { closestOn, encloses, legsOf } from "../../model/polygons";
import {
  besideLeg,
  isClockwise,
  isClosed,
  longestOf,
  middleOf,
  nearestLeg,
  nearestOnPath,
  rightOfPath,
  sameSpot,
  stretchesBetween,
} from "../geometry/paths";
import { cutRampart, type RampartLine } from "../geometry/rampart-cutting";
import { boxOf, withinReach } from "./boxes-and-walls";
import { childId, FileEntry, isWithin, listKey } from "./entry";

export const MOST_GATES = 16;
/** How far from the path `inside` is put. */
const INSIDE_OFFSET = INCH;

/** The house rules that shape a rampart: the usual value of each, its least and its most. */
const SHAPING = {
  rampart_width: [2, 1, 6],
  longest_section: [6, 2, 24],
  clearance: [0.5, 0.1, 2],
} as const;

function houseLength(file: FileEntry, name: keyof typeof SHAPING): number {
  const [usual, least, most] = SHAPING[name];
  return clamp(file.child("house_rules").length(name) ?? usual * INCH, least * INCH, most * INCH);
}

export const gatewayWidth = (file: FileEntry) => 2 * houseLength(file, "clearance") + INCH;

export const isRampart = ({ id }: FileEntry) => listKey(id) === "ramparts";

/** Whether a section is only difficult ground (S9), which a rampart's never is. */
export const isPlain = (file: FileEntry, section: FileEntry) =>
  !isWithin(section.id, "ramparts") && section.flag("plain", file.flag("plain_buildings"));

export const pathOf = (rampart: FileEntry) => rampart.points("path").map(withinReach);

const gateSpotsOf = (rampart: FileEntry) =>
  rampart.list("gates").flatMap((gate) => gate.point("at") ?? []);

/** Whether the inner side is on the right, looking along the path. */
export function insideIsOnRight(rampart: FileEntry): boolean {
  const [path, inside] = [pathOf(rampart), rampart.point("inside")];
  return isClosed(path) ? isClockwise(path) : !inside || rightOfPath(path, inside) > 0;
}

export function lineOf(file: FileEntry, rampart: FileEntry): RampartLine {
  const path = pathOf(rampart);
  const longestSection = houseLength(file, "longest_section");
  const width = rampart.length("width") ?? houseLength(file, "rampart_width");
  return {
    path,
    width: clamp(width, INCH, longestSection),
    insideOnRight: insideIsOnRight(rampart),
    gates: gateSpotsOf(rampart).map((spot) => nearestOnPath(path, spot)),
    gateLength: gatewayWidth(file) + 2 * INCH,
    longestSection,
  };
}

export interface RampartSection {
  /** Stands for the section, which has no table in the file. Its id is within its rampart's. */
  entry: FileEntry;
  rampart: FileEntry;
  box: Box;
  gate?: FileEntry;
}

/** The sections of every rampart, in the server's order. */
export function rampartSectionsOf(file: FileEntry): RampartSection[] {
  if (!file.has("ramparts")) return [];
  const standing = file
    .list("sections")
    .filter((section) => !isPlain(file, section))
    .flatMap((section) => boxOf(section) ?? []);
  return file.list("ramparts").flatMap((rampart) => {
    const gates = rampart.list("gates").filter((gate) => gate.point("at"));
    const pieces = cutRampart(lineOf(file, rampart), standing);
    standing.push(...pieces.map(({ box }) => box));
    return pieces.map(({ box, gate }, index) => {
      const table = { name: `${rampart.name} ${index + 1}`, building: rampart.name };
      const entry = new FileEntry(table, childId(rampart.id, "sections", index));
      return { entry, rampart, box, gate: gates[gate ?? -1] };
    });
  });
}

export function setInside(rampart: FileEntry, onRight: boolean): void {
  const leg = longestOf(legsOf(pathOf(rampart)));
  if (!leg) return;
  const { x, y } = besideLeg(leg, onRight, INSIDE_OFFSET);
  rampart.setLength("inside", { x: Math.round(x / 10) * 10, y: Math.round(y / 10) * 10 });
}

/** A compound's inner side is always the ground within. */
export function flipInside(rampart: FileEntry): void {
  if (!isClosed(pathOf(rampart))) setInside(rampart, !insideIsOnRight(rampart));
}

/** Keeps each gate on its leg or, if points have come or gone, on the nearest. */
function keepGates(rampart: FileEntry, old: Spot[], path: Spot[]): void {
  const [oldLegs, legs] = [legsOf(old), legsOf(path)];
  for (const gate of rampart.list("gates")) {
    const at = gate.point("at");
    const was = at && nearestLeg(oldLegs, at);
    if (!was || legs.some(({ from, to }) => sameSpot(from, was.from) && sameSpot(to, was.to)))
      continue;
    const leg = legs.length === oldLegs.length ? legs[oldLegs.indexOf(was)] : nearestLeg(legs, at);
    if (leg) gate.setLength("at", roundedSpot(closestOn(leg, at)));
  }
}

/** Reshapes a rampart. Its gates stay on it, and its inner side stays the same side. */
export function setRampartPath(rampart: FileEntry, path: Spot[]): void {
  const [old, onRight, inside] = [
    pathOf(rampart),
    insideIsOnRight(rampart),
    rampart.point("inside"),
  ];
  rampart.setPoints("path", path);
  keepGates(rampart, old, path);
  if (isClosed(path)) {
    if (inside && !(isClosed(old) && encloses(path, inside))) rampart.set("inside");
  } else if (!inside || rightOfPath(path, inside) * (onRight ? 1 : -1) < INSIDE_OFFSET / 2) {
    setInside(rampart, onRight);
  }
}

/** Moves or turns a whole rampart. */
export function carryRampart(rampart: FileEntry, carried: (spot: Spot) => Spot): void {
  const carry = (entry: FileEntry, key: string) => {
    const spot = entry.point(key);
    if (spot) entry.setLength(key, carried(spot));
  };
  rampart.setPoints("path", pathOf(rampart).map(carried));
  carry(rampart, "inside");
  for (const gate of rampart.list("gates")) carry(gate, "at");
}

/** Puts a gate on its rampart, as near to a spot as can be. */
export const slideGate = (rampart: FileEntry, gate: FileEntry, spot: Spot) =>
  gate.setLength("at", nearestOnPath(pathOf(rampart), spot));

/** Adds a gate by a spot, or else in the middle of the longest stretch that has none. */
export function addGate(rampart: FileEntry, spot?: Spot): FileEntry | undefined {
  const gates = gateSpotsOf(rampart);
  const free = longestOf(
    legsOf(pathOf(rampart)).flatMap((it) => stretchesBetween(it, gates, INCH)),
  );
  if (!free) return undefined;
  const gate = rampart.add("gates", {});
  slideGate(rampart, gate, spot ?? middleOf(free));
  return gate;
}
