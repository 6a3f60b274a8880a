// The keys that draw on the map, and move what is selected there.
import type { Camera } from "../../drawing/camera";
import { centreOf, clamp, wholeDegrees, type Box, type Spot } from "../../model/geometry";
import { useKeys } from "../../ui/keys";
import { setWallPlace, wallPlaceNear, boxOf, wallPlaceOf, wallSpot } from "../file/boxes-and-walls";
import { reshape } from "../file/edits";
import { parentId, type FileEntry } from "../file/entry";
import { tableSizeOf } from "../file/layout";
import type { EditorState } from "../state/editor-state";
import type { EditTool } from "./edit-tool";
import { COARSE, FINE, shifted, snapped, type Grid } from "./picking";

export const ZOOM_STEP = 1.4;
const PAN_PX = 60;

const gridOf = ({ shiftKey }: KeyboardEvent) => (shiftKey ? FINE : COARSE);

/** The keyboard's cross begins on what is selected, or else in the middle of the table. */
export function cursorStart({ item, file }: EditorState): Spot {
  const { width, depth } = tableSizeOf(file);
  return snapped(item.value ? centreOf(item.value.box) : { x: width / 2, y: depth / 2 }, COARSE);
}

function slideOpening(opening: FileEntry, file: FileEntry, by: Spot): void {
  const section = file.findOrMake(parentId(opening.id));
  const box = boxOf(section);
  if (!box || opening.has("to")) return;
  const place = wallPlaceOf(opening, section, box);
  const { x, y } = wallSpot(box, place);
  setWallPlace(opening, box, wallPlaceNear(box, { x: x + by.x, y: y + by.y }, [place.face]));
}

export function useMapKeys(editor: EditorState, camera: Camera, hand: EditTool): void {
  const { item, cursor, drawTool } = editor;

  /** A run of nudges to one item is one step to undo. */
  function nudge(change: (entry: FileEntry, file: FileEntry, box: Box) => void) {
    if (!item.value) return;
    const { entry, box } = item.value;
    editor.edit(entry, (it, file) => change(it, file, box), `nudge ${entry.id}`);
  }

  function moveCursor(by: Spot) {
    const { width, depth } = tableSizeOf(editor.file);
    const { x, y } = cursor.value ?? cursorStart(editor);
    cursor.value = { x: clamp(x + by.x, 0, width), y: clamp(y + by.y, 0, depth) };
    camera.reveal(cursor.value);
  }

  const arrow = (east: number, north: number) => (event: KeyboardEvent) => {
    const by = { x: east * gridOf(event).length, y: north * gridOf(event).length };
    if (drawTool.value) moveCursor(by);
    else if (!item.value) camera.pan({ x: -east * PAN_PX, y: north * PAN_PX });
    else if (item.value.kind === "opening") nudge((entry, file) => slideOpening(entry, file, by));
    else nudge((entry, _file, box) => reshape(entry, shifted(box, by)));
  };
  const turned = (box: Box, way: number, { degrees }: Grid) => ({
    ...box,
    facing: wholeDegrees(box.facing + way * degrees),
  });
  const turn = (way: number) => (event: KeyboardEvent) => {
    if (item.value?.kind === "opening") return;
    nudge((entry, _file, box) => reshape(entry, turned(box, way, gridOf(event))));
  };
  const remove = () => item.value && editor.remove(item.value.entry);

  useKeys({
    ArrowUp: arrow(0, 1),
    ArrowDown: arrow(0, -1),
    ArrowLeft: arrow(-1, 0),
    ArrowRight: arrow(1, 0),
    Enter: ({ shiftKey }) => cursor.value && hand.drawAt(cursor.value, shiftKey),
    q: turn(-1),
    e: turn(1),
    Delete: remove,
    Backspace: remove,
    Escape: () => (drawTool.value ? (drawTool.value = undefined) : (editor.selected.value = "")),
    "+": () => camera.zoom(ZOOM_STEP),
    "=": () => camera.zoom(ZOOM_STEP),
    "-": () => camera.zoom(1 / ZOOM_STEP),
    "0": () => camera.fit(),
  });
}
