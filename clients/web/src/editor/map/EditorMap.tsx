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
  type Box,
  type Spot,
} from "../../model/geometry";
import { View } from "../../model/view";
import { IconButton } from "../../ui/Icon";
import { inInches } from "../file/entry";
import type { LayoutItem } from "../file/layout";
import { useEditor } from "../state/editor-state";
import { EditTool } from "./edit-tool";
import { useMapKeys, ZOOM_STEP } from "./map-keys";
import { GRIPS, gripSpot } from "./picking";

const TURN_GRIP_PX = 34;
/** The shortest side, on the screen, that has room for a grip in its middle. */
const CROWDED_PX = 70;
const GRID_SQUARE = 6 * INCH;

/** A status of deployment, since the map shows zones only in that phase. */
const DEPLOYING = create(PieceSchema, {
  kind: { case: "status", value: { phase: Phase.DEPLOYMENT } },
});

/** The draft on the table, with grips on what is selected and a mark on each problem. */
export function EditorMap() {
  const editor = useEditor();
  const pictured = editor.pictured.value;
  const { width, depth } = pictured;
  const camera = useMemo(() => new Camera({ width, depth }), [width, depth]);
  const hand = useMemo(() => new EditTool(editor, camera), [camera]);
  const view = useMemo(() => View.withoutTroops(pictured).with([DEPLOYING]), [pictured]);
  useMapKeys(editor, camera, hand);
  const readable = editor.readable.value;
  const item = readable ? editor.item.value : undefined;
  const cursor = editor.cursor.value;
  const drawTool = editor.drawTool.value;
  return (
    <main
      class={`stage drawing${drawTool ? " measuring" : ""}${readable ? "" : " waiting"}`}
      aria-label="Map"
      tabIndex={0}
      // A finger on the map would leave the focus in a field, and the keyboard over the map.
      onPointerDownCapture={({ currentTarget }) => currentTarget.focus({ preventScroll: true })}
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
            {drawTool && cursor && <Cursor spot={cursor} />}
          </>
        }
        labels={
          <>
            {item && item.kind !== "opening" && <SizeLabel item={item} />}
            <ProblemNumbers />
          </>
        }
      />
      <SpokenPlace />
      <div class={camera.wide.value ? "map-tools upright" : "map-tools"}>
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

/** The cross at which the keyboard uses a drawing tool. */
const Cursor = ({ spot }: { spot: Spot }) => (
  <Pin spot={spot}>
    <path class="cursor" d="M-14 0H14M0-14V14" />
  </Pin>
);

/** Tells a screen reader where the cross or the selected item is, as the keys move it. */
function SpokenPlace() {
  const { cursor, drawTool, item, draft } = useEditor();
  const place = ({ x, y }: Spot) => `${inInches(x)} inches east, ${inInches(y)} north`;
  const picked = draft.preview.value ? undefined : item.value;
  return (
    <p class="unseen" role="status">
      {drawTool.value && cursor.value
        ? `${drawTool.value.name} tool at ${place(cursor.value)}`
        : picked && `${picked.title} at ${place(centreOf(picked.box))}`}
    </p>
  );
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
      <output aria-label="Size" aria-live="off">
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
  const { width, depth } = editor.pictured.value;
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
            {own.map(({ index, ...problem }) => (
              <button
                key={index}
                type="button"
                class="fault-number"
                title={problem.text}
                aria-label={`Problem ${index + 1}`}
                onClick={() => editor.showProblem(problem)}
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
