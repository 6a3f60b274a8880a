import type { Drag, MapTool } from "../drawing/gestures";
import { bearing, type Box, type Spot } from "../model/geometry";

/** A map tool that moves and turns the selected troops, by pointer or by keyboard. */
export interface TroopTool extends MapTool {
  /** Where the selected troops would stand, if that can be changed. */
  readonly footprint?: Box;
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
