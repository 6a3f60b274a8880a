// Changing the size of the table.
import { centreOf, extentOf, type Box, type Spot } from "../../model/geometry";
import { setBox } from "./boxes-and-walls";
import type { FileEntry } from "./entry";
import { layoutOf, tableSizeOf } from "./layout";

/** A box's centre is rounded to a hundredth of an inch, so one that touches may seem this far off. */
const TOUCHING = 1;

/** Where a stretch of one axis lies once the far edge has moved. */
function follow(middle: number, half: number, oldEdge: number, newEdge: number) {
  if (oldEdge === newEdge || middle + half < oldEdge - TOUCHING) return { middle, half };
  const newHalf = middle - half <= TOUCHING ? newEdge / 2 : Math.min(half, newEdge / 2);
  return { middle: newEdge - newHalf, half: newHalf };
}

/**
 * Sets the table's size. Zones, entries and exits keep to the edges that they touch, unless they lie
 * aslant. All else stays where it is, measured from the south-west corner.
 */
export function resizeTable(file: FileEntry, size: Spot): void {
  const old = tableSizeOf(file);
  file.setLength("table", size);
  const now = tableSizeOf(file);
  for (const { kind, entry, box } of layoutOf(file)) {
    if (!["zone", "entry", "exit"].includes(kind) || box.facing % 90 !== 0) continue;
    const [centre, reach] = [centreOf(box), extentOf(box)];
    const x = follow(centre.x, reach.x, old.width, now.width);
    const y = follow(centre.y, reach.y, old.depth, now.depth);
    if (x.middle === centre.x && y.middle === centre.y) continue;
    const [across, along] = box.facing % 180 === 0 ? [x, y] : [y, x];
    const moved: Box = {
      centre: { x: x.middle, y: y.middle },
      width: Math.round(2 * across.half),
      depth: Math.round(2 * along.half),
      facing: box.facing,
    };
    setBox(entry, moved);
  }
}
