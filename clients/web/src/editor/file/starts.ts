// How a unit starts: deployed by its player, set up (T16) or arriving (T17).
import { Edge } from "@proto/basics";
import {
  boxAt,
  centreOf,
  clamp,
  extentOf,
  INCH,
  wholeDegrees,
  type Box,
  type Spot,
} from "../../model/geometry";
import { angleOf, EDGES, setBox } from "./boxes-and-walls";
import type { FileEntry } from "./entry";

/** The keys of each way to start. The first of each says that a unit starts so. */
const START_KEYS = {
  at: ["at", "facing"],
  in: ["in"],
  arrives: ["arrives", "arrives_on", "entry"],
};

export type Start = keyof typeof START_KEYS;

/** How far an entry that is drawn reaches in from its edge, at least. */
const ENTRY_DEPTH = 2 * INCH;

export const startOf = (unit: FileEntry) =>
  (Object.keys(START_KEYS) as Start[]).find((key) => unit.has(key));

/** Takes out the keys of every way to start but one. */
export function clearStart(unit: FileEntry, kept?: Start): void {
  for (const [start, keys] of Object.entries(START_KEYS)) {
    if (start !== kept) for (const key of keys) unit.set(key);
  }
}

/** The way that an army's troops face unless they are told otherwise. */
const awayFromHome = (army: FileEntry) =>
  wholeDegrees(90 * Math.max(EDGES.indexOf(army.word("home")), 0) + 180);

export const facingOf = (unit: FileEntry, army: FileEntry) =>
  angleOf(unit, "facing") ?? awayFromHome(army);

/** Sets a unit up in the open. Its `facing` is written only if it has changed. */
export function setUpAt(unit: FileEntry, army: FileEntry, at: Spot, facing?: number): void {
  if (!unit.has("at")) clearStart(unit, "at");
  unit.setLength("at", at);
  if (facing !== undefined && facing !== facingOf(unit, army)) unit.set("facing", facing);
}

export function setUpIn(unit: FileEntry, section: string): void {
  clearStart(unit, "in");
  unit.set("in", section);
}

/** Such as "turn 3 on 4+". Empty for a unit or a command that does not arrive. */
export function describeArrival(owner: FileEntry): string {
  const roll = owner.has("arrives_on") ? ` on ${owner.text("arrives_on")}+` : "";
  return owner.has("arrives") ? `turn ${owner.text("arrives")}${roll}` : "";
}

type Size = Pick<Box, "width" | "depth">;

/** The edge nearest to a box's centre, of those that it touches if there are any. */
export function edgeOf(box: Box, table: Size): Edge {
  const [{ x, y }, reach] = [centreOf(box), extentOf(box)];
  const edges = [
    { edge: Edge.SOUTH, away: y, reach: reach.y },
    { edge: Edge.NORTH, away: table.depth - y, reach: reach.y },
    { edge: Edge.WEST, away: x, reach: reach.x },
    { edge: Edge.EAST, away: table.width - x, reach: reach.x },
  ].sort((a, b) => a.away - b.away);
  return (edges.find((it) => it.away <= it.reach + 1) ?? edges[0])?.edge ?? Edge.SOUTH;
}

/** Lays a box against the table's nearest edge, with its longer side along that edge. */
export function alongNearestEdge(box: Box, table: Size): Box {
  const { x, y } = centreOf(box);
  const edge = edgeOf(boxAt({ x, y }), table);
  const flank = edge === Edge.WEST || edge === Edge.EAST;
  const [whole, across] = flank ? [table.depth, table.width] : [table.width, table.depth];
  const length = clamp(Math.max(box.width, box.depth), ENTRY_DEPTH, whole);
  const deep = clamp(Math.min(box.width, box.depth), ENTRY_DEPTH, across);
  const along = clamp(flank ? y : x, length / 2, whole - length / 2);
  const within = edge === Edge.SOUTH || edge === Edge.WEST ? deep / 2 : across - deep / 2;
  return flank
    ? { centre: { x: within, y: along }, width: deep, depth: length, facing: 0 }
    : { centre: { x: along, y: within }, width: length, depth: deep, facing: 0 };
}

/** Gives a unit or a command its entry. */
export function setEntry(file: FileEntry, owner: FileEntry, box: Box): FileEntry {
  const entry = file.findOrMake(owner.child("entry").id);
  setBox(entry, box);
  return entry;
}
