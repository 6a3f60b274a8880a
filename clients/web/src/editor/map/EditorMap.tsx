import { create } from "@bufbuild/protobuf";
import { Face } from "@proto/basics";
import { Phase, PieceSchema } from "@proto/position";
import { useMemo } from "preact/hooks";
import { Camera } from "../../drawing/camera";
import { Label, Pin } from "../../drawing/MapFrame";
import { coveringRect, svgPoints } from "../../drawing/svg";
import { TableMap } from "../../map/TableMap";
import {
  centreOf,
  clamp,
  extentOf,
  faceSpot,
  INCH,
  wholeDegrees,
  type Box,
} from "../../model/geometry";
import { View } from "../../model/view";
import { IconButton } from "../../ui/Icon";
import { useKeys } from "../../ui/keys";
import { reshape } from "../file/edits";
import { inInches } from "../file/entry";
import type { LayoutItem } from "../file/layout";
import { useEditor, type EditorState } from "../state/editor-state";
import { EditTool } from "./edit-tool";
import { COARSE, FINE, GRIPS, gripSpot, shifted, type Grid } from "./picking";

const ZOOM_STEP = 1.4;
const TURN_GRIP_PX = 34;
/** The shortest side, on the screen, that has room for a grip in its middle. */
const CROWDED_PX = 70;
const GRID_SQUARE = 6 * INCH;

/** A status of deployment, since the map shows zones only in that phase. */
const DEPLOYING = create(PieceSchema, {
  kind: { case: "status", value: { phase: Phase.DEPLOYMENT } },
});

function nudging(editor: EditorState, change: (box: Box, grid: Grid) => Box) {
  return ({ shiftKey }: KeyboardEvent) => {
    const item = editor.item.value;
    if (!item || item.kind === "opening") return;
    const box = change(item.box, shiftKey ? FINE : COARSE);
    editor.edit(item.entry, (entry) => reshape(entry, box), `nudge ${item.entry.id}`);
  };
}

function useMapKeys(editor: EditorState, camera: Camera): void {
  const shift = (x: number, y: number) =>
    nudging(editor, (box, { length }) => shifted(box, { x: x * length, y: y * length }));
  const turn = (way: number) =>
    nudging(editor, (box, grid) => ({
      ...box,
      facing: wholeDegrees(box.facing + way * grid.degrees),
    }));
  const remove = () => editor.item.value && editor.remove(editor.item.value.entry);
  useKeys({
    ArrowUp: shift(0, 1),
    ArrowDown: shift(0, -1),
    ArrowLeft: shift(-1, 0),
    ArrowRight: shift(1, 0),
    q: turn(-1),
    e: turn(1),
    Delete: remove,
    Backspace: remove,
    Escape: () =>
      editor.drawTool.value ? (editor.drawTool.value = undefined) : (editor.selected.value = ""),
    "+": () => camera.zoom(ZOOM_STEP),
    "=": () => camera.zoom(ZOOM_STEP),
    "-": () => camera.zoom(1 / ZOOM_STEP),
    "0": () => camera.fit(),
  });
}

/** The draft on the table, with grips on what is selected and a mark on each problem. */
export function EditorMap() {
  const editor = useEditor();
  const sketch = editor.sketch.value;
  const { width, depth } = sketch;
  const camera = useMemo(() => new Camera({ width, depth }), [width, depth]);
  const hand = useMemo(() => new EditTool(editor, camera), [camera]);
  const view = useMemo(() => View.withoutTroops(sketch).with([DEPLOYING]), [sketch]);
  useMapKeys(editor, camera);
  const item = editor.item.value;
  const drawTool = editor.drawTool.value;
  return (
    <main
      class={drawTool ? "stage drawing measuring" : "stage drawing"}
      onPointerDownCapture={commitFocusedField}
    >
      <TableMap
        view={view}
        camera={camera}
        tool={hand}
        under={<GridLines width={width} depth={depth} />}
        over={
          <>
            <ProblemOutlines />
            {item && <rect class="chosen" {...coveringRect(item.box)} />}
            {item && item.kind !== "opening" && !drawTool && (
              <Grips box={item.box} camera={camera} />
            )}
          </>
        }
        labels={
          <>
            {item && item.kind !== "opening" && <SizeLabel item={item} />}
            <ProblemNumbers />
          </>
        }
      />
      <div class="map-tools">
        <IconButton icon="plus" label="Zoom in" onClick={() => camera.zoom(ZOOM_STEP)} />
        <IconButton icon="minus" label="Zoom out" onClick={() => camera.zoom(1 / ZOOM_STEP)} />
        <IconButton icon="fit" label="Fit the table" onClick={() => camera.fit()} />
      </div>
      {editor.notice.value && (
        <div class="caption neutral" role="status">
          <div>{editor.notice.value}</div>
          <IconButton icon="close" label="Dismiss" onClick={() => (editor.notice.value = "")} />
        </div>
      )}
    </main>
  );
}

/** Blurs the focused field so that it takes effect, as a finger on the map would not. */
export function commitFocusedField(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

function GridLines({ width, depth }: Pick<Box, "width" | "depth">) {
  const steps = (length: number) =>
    Array.from({ length: Math.ceil(length / GRID_SQUARE) - 1 }, (_, n) => (n + 1) * GRID_SQUARE);
  const lines = [
    ...steps(width).map((x) => `M${x} 0V${-depth}`),
    ...steps(depth).map((y) => `M0 ${-y}H${width}`),
  ];
  return <path class="squares" d={lines.join("")} />;
}

function Grips({ box, camera }: { box: Box; camera: Camera }) {
  const scale = camera.scale.value;
  const knob = faceSpot(box, Face.FRONT, TURN_GRIP_PX / scale);
  const crowded = ({ x, y }: (typeof GRIPS)[number]) =>
    (x === 0 && box.width * scale < CROWDED_PX && box.depth < 2 * box.width) ||
    (y === 0 && box.depth * scale < CROWDED_PX && box.width < 2 * box.depth);
  return (
    <g class="grips">
      <polyline points={svgPoints([faceSpot(box, Face.FRONT), knob])} />
      <Pin spot={knob}>
        <g data-thing="turn:0">
          <title>Drag to turn</title>
          <circle class="grasp" r={16} />
          <circle r={9} />
          <path d="M4.5-4.5v3h-3M4-1.5A4.3 4.3 0 1 0 4 2" />
        </g>
      </Pin>
      {GRIPS.map(
        (grip, index) =>
          !crowded(grip) && (
            <Pin key={index} spot={gripSpot(box, grip)}>
              <g data-thing={`grip:${index}`}>
                <circle class="grasp" r={11} />
                <circle r={5} />
              </g>
            </Pin>
          ),
      )}
    </g>
  );
}

function SizeLabel({ item: { box } }: { item: LayoutItem }) {
  const { x, y } = centreOf(box);
  const turnedDown = box.facing > 135 && box.facing < 225;
  return (
    <Label
      spot={{ x, y: y + extentOf(box).y * (turnedDown ? 1 : -1) }}
      class={turnedDown ? "measure over" : "measure"}
    >
      <output aria-label="Size">
        {inInches(box.width)}″ × {inInches(box.depth)}″{box.facing > 0 && ` · ${box.facing}°`}
      </output>
    </Label>
  );
}

function ProblemOutlines() {
  const { checker, draft } = useEditor();
  const owners = checker.problems.value.map(({ owner }) => owner);
  return (
    <g class={checker.current.value ? "faulty" : "faulty stale"}>
      {draft.items.value
        .filter(({ entry }) => owners.includes(entry.id))
        .map(({ entry, box }) => (
          <rect key={entry.id} {...coveringRect(box, 8)} />
        ))}
    </g>
  );
}

/** Each problem's number in the list, at the corner of the item that the problem is about. */
function ProblemNumbers() {
  const editor = useEditor();
  const { width, depth } = editor.sketch.value;
  const problems = editor.checker.problems.value.map((fault, index) => ({ ...fault, index }));
  return (
    <>
      {editor.draft.items.value.map(({ entry, box }) => {
        const own = problems.filter(({ owner }) => owner === entry.id);
        const { x, y } = centreOf(box);
        const spot = {
          x: clamp(x + extentOf(box).x, 0, width),
          y: clamp(y + extentOf(box).y, 0, depth),
        };
        return own.length === 0 ? null : (
          <Label key={entry.id} spot={spot} class="faults">
            {own.map(({ text, owner, index }) => (
              <button
                key={index}
                type="button"
                class="fault-number"
                title={text}
                aria-label={`Problem ${index + 1}`}
                onClick={() => editor.show(owner)}
              >
                {index + 1}
              </button>
            ))}
          </Label>
        );
      })}
    </>
  );
}
