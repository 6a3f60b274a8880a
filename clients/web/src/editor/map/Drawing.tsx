import { create } from "@bufbuild/protobuf";
import { Phase, PieceSchema } from "@proto/position";
import { useMemo } from "preact/hooks";
import { Board } from "../../map/Board";
import { Camera } from "../../map/camera";
import { Label, Pin } from "../../map/MapView";
import { covering, pointsOf } from "../../map/svg";
import { Face } from "@proto/basics";
import { centreOf, clamp, compass, extentOf, faceSpot, INCH } from "../../model/geometry";
import type { Box } from "../../model/geometry";
import { Table } from "../../model/table";
import { useKeys } from "../../ui/hooks";
import { IconButton } from "../../ui/Icon";
import { useBench, type Bench } from "../bench";
import { reshape } from "../file/edits";
import { inInches } from "../file/entry";
import type { Thing } from "../file/layout";
import { Hand } from "./hand";
import { COARSE, FINE, gripSpot, GRIPS, shifted, type Grid } from "./picking";

const ZOOM_STEP = 1.4;
const TURN_GRIP_PX = 34;
/** A side shorter than this on the screen has no room for a grip in its middle. */
const CROWDED_PX = 70;
const GRID_SQUARE = 6 * INCH;

/** The map shows zones only while troops deploy. */
const DEPLOYING = create(PieceSchema, {
  kind: { case: "status", value: { phase: Phase.DEPLOYMENT } },
});

function nudging(bench: Bench, change: (box: Box, grid: Grid) => Box) {
  return ({ shiftKey }: KeyboardEvent) => {
    const thing = bench.thing.value;
    if (!thing || thing.kind === "opening") return;
    const box = change(thing.box, shiftKey ? FINE : COARSE);
    bench.edit(thing.entry, (entry) => reshape(entry, box), `nudge ${thing.entry.id}`);
  };
}

function useMapKeys(bench: Bench, camera: Camera): void {
  const shift = (x: number, y: number) =>
    nudging(bench, (box, { length }) => shifted(box, { x: x * length, y: y * length }));
  const turn = (way: number) =>
    nudging(bench, (box, grid) => ({ ...box, facing: compass(box.facing + way * grid.degrees) }));
  const remove = () => bench.thing.value && bench.remove(bench.thing.value.entry);
  useKeys({
    ArrowUp: shift(0, 1),
    ArrowDown: shift(0, -1),
    ArrowLeft: shift(-1, 0),
    ArrowRight: shift(1, 0),
    q: turn(-1),
    e: turn(1),
    Delete: remove,
    Backspace: remove,
    Escape: () => (bench.pen.value ? (bench.pen.value = undefined) : (bench.selected.value = "")),
    "+": () => camera.zoom(ZOOM_STEP),
    "=": () => camera.zoom(ZOOM_STEP),
    "-": () => camera.zoom(1 / ZOOM_STEP),
    "0": () => camera.fit(),
  });
}

/** The draft on the table, with grips on what is selected and a mark on each problem. */
export function Drawing() {
  const bench = useBench();
  const sketch = bench.draft.sketch.value;
  const { width, depth } = sketch;
  const camera = useMemo(() => new Camera({ width, depth }), [width, depth]);
  const hand = useMemo(() => new Hand(bench, camera), [camera]);
  const table = useMemo(() => Table.bare(sketch).with([DEPLOYING]), [sketch]);
  useMapKeys(bench, camera);
  const thing = bench.thing.value;
  const pen = bench.pen.value;
  return (
    <main class={pen ? "stage drawing measuring" : "stage drawing"} onPointerDownCapture={settle}>
      <Board
        table={table}
        camera={camera}
        tool={hand}
        under={<Squares width={width} depth={depth} />}
        over={
          <>
            <Faulty />
            {thing && <rect class="chosen" {...covering(thing.box)} />}
            {thing && thing.kind !== "opening" && !pen && <Grips box={thing.box} camera={camera} />}
          </>
        }
        labels={
          <>
            {thing && thing.kind !== "opening" && <Measure thing={thing} />}
            <FaultMarks />
          </>
        }
      />
      <div class="map-tools">
        <IconButton icon="plus" label="Zoom in" onClick={() => camera.zoom(ZOOM_STEP)} />
        <IconButton icon="minus" label="Zoom out" onClick={() => camera.zoom(1 / ZOOM_STEP)} />
        <IconButton icon="fit" label="Fit the table" onClick={() => camera.fit()} />
      </div>
      {bench.notice.value && (
        <div class="caption neutral" role="status">
          <div>{bench.notice.value}</div>
          <IconButton icon="close" label="Dismiss" onClick={() => (bench.notice.value = "")} />
        </div>
      )}
    </main>
  );
}

/** A field takes effect when it is left, and a finger on the map would not leave it. */
export function settle(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

function Squares({ width, depth }: Pick<Box, "width" | "depth">) {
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
      <polyline points={pointsOf([faceSpot(box, Face.FRONT), knob])} />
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

function Measure({ thing: { box } }: { thing: Thing }) {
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

function Faulty() {
  const { checker, draft } = useBench();
  const owners = checker.faults.value.map(({ owner }) => owner);
  return (
    <g class={checker.current.value ? "faulty" : "faulty stale"}>
      {draft.things.value
        .filter(({ entry }) => owners.includes(entry.id))
        .map(({ entry, box }) => (
          <rect key={entry.id} {...covering(box, 8)} />
        ))}
    </g>
  );
}

/** Numbered as in the list of problems, and just above whatever each is about. */
function FaultMarks() {
  const bench = useBench();
  const { width, depth } = bench.draft.sketch.value;
  const faults = bench.checker.faults.value.map((fault, index) => ({ ...fault, index }));
  return (
    <>
      {bench.draft.things.value.map(({ entry, box }) => {
        const own = faults.filter(({ owner }) => owner === entry.id);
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
                onClick={() => bench.show(owner)}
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
