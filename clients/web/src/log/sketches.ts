// The marks that a side's players have left on its map.
import type { Side } from "@proto/basics";
import type { Spot } from "../model/geometry";
import { sideOf } from "../model/sides";
import { sameSeat, type SeatId } from "../model/teams";
import type { LogEntry } from "./match-log";

interface DrawnSketch {
  /** That of its entry. */
  index: number;
  side?: Side;
  by: SeatId;
  points: Spot[];
}

/** The turn, if an entry is in a side's own go, or else 0. */
const goAt = ({ view: { status } }: LogEntry, side?: Side) =>
  status.side === side ? status.turn : 0;

/** What is on the map after some entries. A sketch stays until it is wiped or its side's go ends. */
export function sketchesAfter(entries: readonly LogEntry[]): DrawnSketch[] {
  let sketches: DrawnSketch[] = [];
  entries.forEach((entry, index) => {
    const before = entries[index - 1] ?? entry;
    sketches = sketches.filter(({ side }) => [0, goAt(entry, side)].includes(goAt(before, side)));
    const by = entry.notice;
    if (by?.kind.case !== "said" || !by.kind.value.sketch) return;
    const { to = by, sketch } = by.kind.value;
    const side = sideOf(to.role);
    if (sketch.points.length > 0) sketches.push({ index, side, by, points: sketch.points });
    else sketches = sketches.filter((it) => it.side !== side || !sameSeat(it.by, by));
  });
  return sketches;
}
