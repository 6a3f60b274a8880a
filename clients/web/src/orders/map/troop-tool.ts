import { batch } from "@preact/signals";
import type { Part } from "@proto/position";
import type { Drag, MapTool } from "../../drawing/gestures";
import { bearing, type Box, type Spot } from "../../model/geometry";
import type { OrderComposer } from "../order-composer";

export interface Ghost {
  part: Part;
  /** Its `data-thing`, by which a touch names it. */
  thing: string;
  /** What to call it on the map, if its troops are not there to be named. */
  name?: string;
}

/** A map tool that moves and turns the selected troops, by pointer or by keyboard. */
export interface TroopTool extends MapTool {
  /** Where the selected troops would stand, if that can be changed. */
  readonly footprint?: Box;
  /** The troops as the draft would leave them, if it moves any but the selected ones. */
  readonly ghosts?: Ghost[];
  nudge(by: Spot): void;
  face(degrees: number): void;
}

/** A drag of the turning handle. It turns in steps, so that a straight line is easy to keep. */
export function turningDrag(tool: TroopTool): Drag | undefined {
  const centre = tool.footprint?.centre;
  const facing = tool.footprint?.facing ?? 0;
  return (
    centre && {
      move: (spot) => tool.face(Math.round(bearing(centre, spot) / 5) * 5),
      cancel: () => tool.face(facing),
    }
  );
}

/** A drag that changes the draft. A second finger makes it a pinch, which puts the draft back. */
export function draftDrag(composer: OrderComposer, move: (spot: Spot) => void): Drag {
  const before = composer.draft.value;
  composer.dragging.value = true;
  const end = (last: () => void) =>
    batch(() => {
      composer.dragging.value = false;
      last();
    });
  return {
    move,
    drop: (spot) => end(() => move(spot)),
    cancel: () => end(() => composer.propose(before)),
  };
}
