import type { Camera } from "../../map/camera";
import { touched, type Drag, type Tool, type Touch } from "../../map/gestures";
import { clamp, type Box, type Spot } from "../../model/geometry";
import type { Bench } from "../bench";
import { reshape } from "../file/edits";
import { parentId, type Entry } from "../file/entry";
import { tableOf, type Thing } from "../file/layout";
import { boxOf, postNear, setPost } from "../file/places";
import { readText } from "../file/text";
import type { Pen } from "./pens";
import { COARSE, FINE, GRIPS, shifted, snapped, stretched, thingAt, turnedToward } from "./picking";

/** An opening is small, so a touch this near to one is on it. */
const NEAR_PX = 5;

/** Turns taps and drags on the map into changes to the draft. */
export class Hand implements Tool {
  constructor(
    private readonly bench: Bench,
    private readonly camera: Camera,
  ) {}

  tap(touch: Touch): void {
    const { bench } = this;
    const pen = bench.pen.value;
    if (pen?.mark) {
      bench.edit(bench.file, (file) => pen.mark?.(file, touch.spot));
    } else if (pen?.reach) {
      const { x, y } = touch.spot;
      const from = { x: x - pen.reach.x, y: y - pen.reach.y };
      this.drawing(pen, { ...touch, spot: from }).drop?.({
        x: x + pen.reach.x,
        y: y + pen.reach.y,
      });
    } else if (!touch.thing?.match(/^(grip|turn):/)) {
      const thing = this.under(touch);
      if (thing) bench.show(thing.entry.id);
      else bench.selected.value = "";
    }
  }

  grab(touch: Touch): Drag | undefined {
    const pen = this.bench.pen.value;
    if (pen) return pen.draw && this.drawing(pen, touch);
    const grid = touch.shift ? FINE : COARSE;
    const held = this.bench.thing.value;
    const grip = GRIPS[touched(touch, "grip") ?? -1];
    if (held && grip) return this.shaping(held, (spot) => stretched(held.box, grip, spot, grid));
    if (held && touched(touch, "turn") !== undefined) {
      return this.shaping(held, (spot) => turnedToward(held.box, spot, grid));
    }
    const thing = this.under(touch);
    if (!thing) return undefined;
    this.bench.show(thing.entry.id);
    if (thing.kind === "opening") return this.sliding(thing.entry);
    return this.shaping(thing, ({ x, y }) =>
      shifted(thing.box, snapped({ x: x - touch.spot.x, y: y - touch.spot.y }, grid)),
    );
  }

  /** What is selected keeps the pointer even where something larger lies over it. */
  private under({ spot }: Touch): Thing | undefined {
    const { things } = this.bench.draft;
    const top = thingAt(things.value, spot, NEAR_PX / this.camera.scale.value);
    const held = this.bench.thing.value;
    const area = ({ box }: Thing) => box.width * box.depth;
    return held && top && area(held) < area(top) && thingAt([held], spot) ? held : top;
  }

  private onTable({ x, y }: Spot): Spot {
    const { width, depth } = tableOf(this.bench.file);
    return { x: clamp(x, 0, width), y: clamp(y, 0, depth) };
  }

  /** Each move starts again from the file as it was, and the whole drag is one step to undo. */
  private dragging(change: (file: Entry, spot: Spot) => Entry | undefined): Drag {
    const { draft } = this.bench;
    const before = draft.text.value;
    const move = (spot: Spot) => {
      const file = readText(before);
      const made = change(file, spot);
      draft.take(file, drag);
      if (made) this.bench.show(made.id);
    };
    const drag: Drag = { move, cancel: () => draft.abandon(drag) };
    return drag;
  }

  private drawing(pen: Pen, { spot: start, shift }: Touch): Drag {
    const place = (spot: Spot) => this.onTable(snapped(spot, shift ? FINE : COARSE));
    const drag = this.dragging((file, spot) => pen.draw?.(file, place(start), place(spot)));
    drag.drop = (spot) => {
      drag.move(spot);
      this.bench.pen.value = undefined;
    };
    return drag;
  }

  private shaping({ entry }: Thing, boxAt: (spot: Spot) => Box): Drag {
    return this.dragging((file, spot) => {
      reshape(file.reach(entry.id), boxAt(spot));
      return undefined;
    });
  }

  private sliding({ id }: Entry): Drag {
    return this.dragging((file, spot) => {
      const [opening, box] = [file.reach(id), boxOf(file.reach(parentId(id)))];
      if (box && !opening.has("to")) setPost(opening, box, postNear(box, spot));
      return undefined;
    });
  }
}
