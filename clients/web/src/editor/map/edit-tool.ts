import { batch } from "@preact/signals";
import type { Camera } from "../../drawing/camera";
import { touchedId, type Drag, type MapTool, type MapTouch } from "../../drawing/gestures";
import { clamp, type Box, type Spot } from "../../model/geometry";
import { boxOf, setWallPlace, wallPlaceNear } from "../file/boxes-and-walls";
import { reshape } from "../file/edits";
import { parentId, type FileEntry } from "../file/entry";
import { tableSizeOf, type LayoutItem } from "../file/layout";
import type { DrawTool } from "../state/draw-tool";
import type { EditorState } from "../state/editor-state";
import { COARSE, FINE, GRIPS, itemAt, shifted, snapped, stretched, turnedToward } from "./picking";

/** How near to an opening a touch must be to count as on it, since openings are small. */
const NEAR_PX = 5;

/** Turns taps and drags on the map into changes to the draft. */
export class EditTool implements MapTool {
  constructor(
    private readonly editor: EditorState,
    private readonly camera: Camera,
  ) {}

  tap(touch: MapTouch): void {
    const { editor } = this;
    if (editor.drawTool.value) {
      this.drawAt(touch.spot, touch.shift);
    } else if (editor.readable.value && !touch.thing?.match(/^(grip|turn):/)) {
      const item = this.itemUnder(touch);
      if (item) editor.show(item.entry.id);
      else editor.selected.value = "";
    }
  }

  /** Uses the drawing tool at one spot, for a tap or for the keyboard. */
  drawAt({ x, y }: Spot, fine: boolean): void {
    const { editor } = this;
    const drawTool = editor.drawTool.value;
    if (drawTool?.mark) {
      editor.edit(editor.file, (file) => drawTool.mark?.(file, { x, y }));
    } else if (drawTool?.tapHalfSize) {
      const half = drawTool.tapHalfSize;
      const drag = this.drawingDrag(drawTool, { x: x - half.x, y: y - half.y }, fine);
      drag.drop?.({ x: x + half.x, y: y + half.y });
    }
  }

  grab(touch: MapTouch): Drag | undefined {
    const drawTool = this.editor.drawTool.value;
    if (!this.editor.readable.value) return undefined;
    if (drawTool) return drawTool.draw && this.drawingDrag(drawTool, touch.spot, touch.shift);
    const grid = touch.shift ? FINE : COARSE;
    const selected = this.editor.item.value;
    const grip = GRIPS[touchedId(touch, "grip") ?? -1];
    if (selected && grip)
      return this.reshapingDrag(selected, (spot) => stretched(selected.box, grip, spot, grid));
    if (selected && touchedId(touch, "turn") !== undefined) {
      return this.reshapingDrag(selected, (spot) => turnedToward(selected.box, spot, grid));
    }
    const item = this.itemUnder(touch);
    if (!item) return undefined;
    this.selectForDrag(item.entry);
    if (item.kind === "opening") return this.slidingDrag(item.entry);
    return this.reshapingDrag(item, ({ x, y }) =>
      shifted(item.box, snapped({ x: x - touch.spot.x, y: y - touch.spot.y }, grid)),
    );
  }

  /** The item under a touch. The selected item wins even where a larger one lies over it. */
  private itemUnder({ spot }: MapTouch): LayoutItem | undefined {
    const { items } = this.editor.draft;
    const top = itemAt(items.value, spot, NEAR_PX / this.camera.scale.value);
    const selected = this.editor.item.value;
    const area = ({ box }: LayoutItem) => box.width * box.depth;
    return selected && top && area(selected) < area(top) && itemAt([selected], spot)
      ? selected
      : top;
  }

  /** The Text tab is wider than the others, so leaving it would move the map beneath the drag. */
  private selectForDrag({ id }: FileEntry): void {
    if (this.editor.tab.value === "Text") this.editor.selected.value = id;
    else this.editor.show(id);
  }

  private onTable({ x, y }: Spot): Spot {
    const { width, depth } = tableSizeOf(this.editor.file);
    return { x: clamp(x, 0, width), y: clamp(y, 0, depth) };
  }

  /** A drag is only shown until it is dropped, and then it is one change. */
  private dragThatEdits(change: (file: FileEntry, spot: Spot) => FileEntry | undefined) {
    const { editor } = this;
    const cancel = () => (editor.draft.preview.value = undefined);
    const move = (spot: Spot) =>
      batch(() => {
        const made = editor.draft.show((file) => change(file, spot));
        if (made) this.selectForDrag(made);
      });
    const drop = (spot: Spot) =>
      batch(() => {
        cancel();
        editor.edit(editor.file, (file) => change(file, spot));
      });
    return { move, drop, cancel };
  }

  private drawingDrag(drawTool: DrawTool, start: Spot, fine: boolean): Drag {
    const place = (spot: Spot) => this.onTable(snapped(spot, fine ? FINE : COARSE));
    const drag = this.dragThatEdits((file, spot) =>
      drawTool.draw?.(file, place(start), place(spot)),
    );
    const drop = (spot: Spot) => {
      drag.drop(spot);
      this.editor.drawTool.value = undefined;
    };
    return { ...drag, drop };
  }

  private reshapingDrag({ entry }: LayoutItem, boxAt: (spot: Spot) => Box): Drag {
    return this.dragThatEdits((file, spot) => {
      reshape(file.findOrMake(entry.id), boxAt(spot));
      return undefined;
    });
  }

  private slidingDrag({ id }: FileEntry): Drag {
    return this.dragThatEdits((file, spot) => {
      const [opening, box] = [file.findOrMake(id), boxOf(file.findOrMake(parentId(id)))];
      if (box && !opening.has("to")) setWallPlace(opening, box, wallPlaceNear(box, spot));
      return undefined;
    });
  }
}
