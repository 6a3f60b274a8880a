import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { Board, type Layers } from "../map/Board";
import type { Camera } from "../map/camera";
import { Ruler, RulerLine, RulerReading } from "../map/Ruler";
import type { Director } from "../match/director";
import { knownTo, textOf, type Entry } from "../model/journal";
import { sideClass } from "../model/sides";
import type { Table } from "../model/table";
import type { Commander } from "../orders/commander";
import { Plans } from "../orders/Plans";
import { useKeys, type Keys } from "../ui/hooks";
import { IconButton } from "../ui/Icon";
import { Help } from "./Help";
import { Workings } from "./Log";
import type { ComponentChildren } from "preact";

const ZOOM_STEP = 1.4;
const PAN_PX = 80;

interface Props {
  table: Table;
  camera: Camera;
  director: Director;
  layers?: Layers;
  keys?: Keys;
  commander?: Commander;
  /** What can be done about the moment on show. */
  offer?: ComponentChildren;
}

/** The board with its controls, the caption of the moment on show, and any ground plans. */
export function Stage({ table, camera, director, layers = {}, keys, commander, offer }: Props) {
  const ruler = useMemo(() => new Ruler(), []);
  const helping = useSignal(false);
  const shown = director.entry.value;
  const entry = shown && knownTo(table.role, shown) ? shown : undefined;
  useEffect(() => entry?.event?.at && camera.reveal(entry.event.at), [entry]);

  useKeys({
    ArrowUp: () => camera.pan({ x: 0, y: PAN_PX }),
    ArrowDown: () => camera.pan({ x: 0, y: -PAN_PX }),
    ArrowLeft: () => camera.pan({ x: PAN_PX, y: 0 }),
    ArrowRight: () => camera.pan({ x: -PAN_PX, y: 0 }),
    "+": () => camera.zoom(ZOOM_STEP),
    "=": () => camera.zoom(ZOOM_STEP),
    "-": () => camera.zoom(1 / ZOOM_STEP),
    "0": () => camera.fit(),
    r: () => ruler.toggle(),
    ",": () => director.step(-1),
    ".": () => director.step(1),
    "?": () => (helping.value = true),
    ...keys,
    ...(ruler.held.value && { Escape: () => ruler.toggle() }),
  });

  return (
    <main class={ruler.held.value ? "stage measuring" : "stage"}>
      <Board
        {...layers}
        table={table}
        camera={camera}
        entry={entry}
        routes={director.routes.value}
        tool={ruler.held.value ? ruler : layers.tool}
        over={
          <>
            {layers.over}
            <RulerLine ruler={ruler} />
          </>
        }
        labels={
          <>
            {layers.labels}
            <RulerReading ruler={ruler} />
          </>
        }
      />
      <div class={camera.wide.value ? "map-tools upright" : "map-tools"}>
        <IconButton icon="plus" label="Zoom in" onClick={() => camera.zoom(ZOOM_STEP)} />
        <IconButton icon="minus" label="Zoom out" onClick={() => camera.zoom(1 / ZOOM_STEP)} />
        <IconButton icon="fit" label="Fit the table" onClick={() => camera.fit()} />
        <IconButton
          icon="ruler"
          label="Ruler"
          pressed={ruler.held.value}
          onClick={() => ruler.toggle()}
        />
        <button
          type="button"
          class="square"
          title="How to play"
          aria-label="How to play"
          onClick={() => (helping.value = true)}
        >
          ?
        </button>
      </div>
      <Plans table={table} commander={commander} />
      {entry && <Caption entry={entry} director={director} offer={offer} />}
      {helping.value && <Help onClose={() => (helping.value = false)} />}
    </main>
  );
}

/** A caption gives way to what it tells of, unless that would move its buttons from under a hand. */
const inTheWay = ({ event, table }: Entry, { live, playing }: Director) =>
  !!event?.at && event.at.y < table.scenario.depth / 4 && (!live || playing.value);

const Caption = ({
  entry,
  director,
  offer,
}: Pick<Props, "director" | "offer"> & { entry: Entry }) => (
  <div
    class={`caption ${sideClass(entry.event?.side)} ${inTheWay(entry, director) ? "aloft" : ""}`}
  >
    <div>
      <p>{textOf(entry)}</p>
      <Workings event={entry.event} />
      {offer}
    </div>
    {director.live && (
      <nav aria-label="Step through the log">
        <IconButton icon="back" label="Step back" onClick={() => director.step(-1)} />
        <IconButton icon="forward" label="Step forward" onClick={() => director.step(1)} />
        <IconButton icon="last" label="Back to the present" onClick={() => director.catchUp()} />
      </nav>
    )}
  </div>
);
