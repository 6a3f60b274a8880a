import type { Side } from "@proto/basics";
import type { Spot } from "../../model/geometry";
import type { FileEntry } from "../file/entry";

export interface DrawTool {
  name: string;
  /** SVG path data for a line drawing 24 units square. */
  icon: string;
  hint: string;
  side?: Side;

  /** Draws between the two ends of a drag. */
  draw?: (file: FileEntry, from: Spot, to: Spot) => FileEntry;
  /** Half the size of what a tap draws. */
  tapHalfSize?: Spot;
  /** Changes what is at a tapped spot. A tool with this, and no `draw`, stays active after use. */
  mark?: (file: FileEntry, spot: Spot) => FileEntry | undefined;
}
