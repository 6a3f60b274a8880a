// Cutting a rampart into sections as the server does, so that they can be drawn and named in a draft
// that it has yet to accept.
import {
  bearing,
  clamp,
  distance,
  INCH,
  relativeTo,
  wholeDegrees,
  type Box,
  type Spot,
} from "../../model/geometry";
import { legsOf, type Leg } from "../../model/polygons";
import { isClosed, sidewaysOf } from "./paths";

const SHORTEST_PIECE = INCH / 2;
/** How far rounding may take a gate from its leg. */
const ROUNDING = 4;

export interface RampartLine {
  path: Spot[];
  width: number;
  /** Looking along the path. */
  insideOnRight: boolean;
  /** Each is on the path. */
  gates: Spot[];
  gateLength: number;
  longestSection: number;
}

interface RampartPiece {
  /** Its front is the outer side. */
  box: Box;
  /** Its place in the line's `gates`, if it has a gate, which is in its middle. */
  gate?: number;
}

/** Part of a leg, measured from the leg's first point. */
interface Stretch {
  from: number;
  to: number;
  gate?: number;
}

const wholeDistance = (a: Spot, b: Spot) => Math.ceil(distance(a, b) - 1e-9);

function along({ from, to }: Leg, length: number): Spot {
  const part = (way: number) => Math.trunc((way * length) / (wholeDistance(from, to) || 1));
  return { x: from.x + part(to.x - from.x), y: from.y + part(to.y - from.y) };
}

function turnBetween(before?: Leg, after?: Leg): number {
  if (!before || !after) return 0;
  const turn = wholeDegrees(bearing(after.from, after.to) - bearing(before.from, before.to));
  return Math.min(turn, 360 - turn);
}

/** From a bend to the level of its outer point. */
const overshoot = (turn: number, width: number) =>
  Math.trunc((width / 2) * (turn >= 90 ? 1 : Math.tan((Math.trunc(turn / 2) * Math.PI) / 180)));

/** What there is of a stretch within a box. */
function stretchInside(leg: Leg, whole: Stretch, box: Box): Stretch[] {
  const start = relativeTo(box, along(leg, whole.from));
  const end = relativeTo(box, along(leg, whole.to));
  let { from, to } = whole;
  for (const [axis, size] of [["x", box.width] as const, ["y", box.depth] as const]) {
    for (const way of [-1, 1]) {
      const outside = (spot: Spot) => Math.round(way * spot[axis] - size / 2);
      const [first, last] = [outside(start), outside(end)];
      if (first > 0 && last > 0) return [];
      const crossing = whole.from + Math.round(((whole.to - whole.from) * first) / (first - last));
      if (first > 0) from = Math.max(from, crossing);
      else if (last > 0) to = Math.min(to, crossing);
    }
  }
  return from < to ? [{ from, to }] : [];
}

function freeStretches(leg: Leg, whole: Stretch, standing: Box[]): Stretch[] {
  const taken = standing.flatMap((box) => stretchInside(leg, whole, box));
  const free: Stretch[] = [];
  let { from } = whole;
  for (const next of [...taken.sort((a, b) => a.from - b.from), { from: whole.to, to: whole.to }]) {
    if (next.from - from >= SHORTEST_PIECE) free.push({ from, to: next.from });
    from = Math.max(from, next.to);
  }
  return free;
}

function cutEvenly(from: number, to: number, longest: number): Stretch[] {
  const count = Math.ceil((to - from) / longest);
  const cut = (index: number) => from + Math.trunc(((to - from) * index) / count);
  return Array.from({ length: count }, (_, index) => ({ from: cut(index), to: cut(index + 1) }));
}

/** Gates keep within `clear`. Each that finds room is added to `placed`. */
function cutRoundGates(
  { gates, gateLength, longestSection }: RampartLine,
  leg: Leg,
  { free, clear }: { free: Stretch; clear: Stretch },
  placed: Set<number>,
): Stretch[] {
  const here = gates
    .map((spot, gate) => ({ spot, gate, middle: wholeDistance(leg.from, spot) }))
    .filter(
      ({ spot, middle }) =>
        middle + wholeDistance(spot, leg.to) <= wholeDistance(leg.from, leg.to) + ROUNDING &&
        middle >= free.from &&
        middle <= free.to,
    )
    .sort((a, b) => a.middle - b.middle);
  const stretches: Stretch[] = [];
  let rest = free.from;
  for (const { gate, middle } of here) {
    const least = Math.max(rest, clear.from);
    const most = Math.min(free.to, clear.to) - gateLength;
    if (least > most || placed.has(gate)) continue;
    const wanted = clamp(middle - Math.trunc(gateLength / 2), least, most);
    const from = wanted - rest < SHORTEST_PIECE ? rest : wanted;
    const to = free.to - from - gateLength < SHORTEST_PIECE ? free.to : from + gateLength;
    stretches.push(...cutEvenly(rest, from, longestSection), { from, to, gate });
    placed.add(gate);
    rest = to;
  }
  return [...stretches, ...cutEvenly(rest, free.to, longestSection)];
}

/** The pieces in order along the path. It stops at the walls of whatever is `standing`. */
export function cutRampart(line: RampartLine, standing: Box[]): RampartPiece[] {
  const { path, width } = line;
  const legs = legsOf(path);
  const legAt = (index: number) => (isClosed(path) ? legs.at(index % legs.length) : legs[index]);
  const placed = new Set<number>();
  return legs.flatMap((leg, index) => {
    const length = wholeDistance(leg.from, leg.to);
    const turn = turnBetween(legAt(index - 1), leg);
    const before = overshoot(turn, width);
    const after = overshoot(turnBetween(leg, legAt(index + 1)), width);
    // At a square corner the leg before fills it. At any other both reach to its outer point.
    const whole = { from: turn === 90 ? before : -before, to: length + after };
    const clear = { from: before, to: length - after };
    const facing = wholeDegrees(sidewaysOf(leg, !line.insideOnRight));
    return freeStretches(leg, whole, standing)
      .flatMap((free) => cutRoundGates(line, leg, { free, clear }, placed))
      .map(({ from, to, gate }) => {
        const centre = along(leg, Math.trunc((from + to) / 2));
        return { box: { centre, width: to - from, depth: width, facing }, gate };
      });
  });
}
