import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { isSecondTap } from "../browser/second-tap";
import type { Camera } from "../drawing/camera";
import type { MapTool, MapTouch } from "../drawing/gestures";
import { attributionOf, entryText, knownTo, type LogEntry } from "../log/match-log";
import type { Playback } from "../log/playback";
import { MapNames } from "../map/MapNames";
import { FactsNote } from "../map/MapNote";
import { touchedCommand, withNearTroops } from "../map/picking";
import { Ruler, RulerLine, RulerReading } from "../map/Ruler";
import { TableMap, type MapLayers } from "../map/TableMap";
import { distance } from "../model/geometry";
import { sideClass } from "../model/sides";
import type { View } from "../model/view";
import type { DraftEditing } from "../rule-sets/interface/rule-set";
import { ruleSetOf } from "../rule-sets/registry";
import type { Sketcher } from "../talk/sketcher";
import { SketchBar, SketchMarks, SketchNames } from "../talk/Sketches";
import { useAnnounced } from "../ui/Announcer";
import { IconButton } from "../ui/Icon";
import { arrowKeys, useKeys, type Keys } from "../ui/keys";
import { RuleLink } from "../ui/RuleLink";
import { HelpDialog } from "./HelpDialog";
import { DiceAndSums } from "./LogPanel";

const ZOOM_STEP = 1.4;
const PAN_PX = 80;

interface Props {
  view: View;
  camera: Camera;
  playback: Playback;
  layers?: MapLayers;
  /** SVG above all else. */
  marks?: ComponentChildren;
  keys?: Keys;
  composer?: DraftEditing;
  /** For a player of a team. */
  sketcher?: Sketcher;
  /** Controls that act on the moment on show, for its caption. */
  captionControls?: ComponentChildren;
}

/**
 * The map of a match, with its buttons, the caption of the moment on show and the rule set's inset.
 */
export function MatchMap({
  view,
  camera,
  playback,
  layers = {},
  marks,
  keys,
  composer,
  sketcher,
  captionControls,
}: Props) {
  const { Inset } = ruleSetOf(view).drawing;
  const ruler = useMemo(() => new Ruler(), []);
  const helpOpen = useSignal(false);
  const shown = playback.entry.value;
  const entry = shown && knownTo(view.role, shown) ? shown : undefined;
  useEffect(() => entry?.event?.at && camera.reveal(entry.event.at), [entry]);
  const { tool, asked } = useTaps(view, layers, shown);
  useTroopsInSight(view, camera, layers);
  // News is said as it comes, and not again as it is played out.
  useAnnounced(entry && !(playback.live && playback.playing.value) ? entryText(entry) : "");

  const sketching = sketcher?.active.value ? sketcher : undefined;
  const startSpot = () => layers.inHand?.spot ?? camera.centre.value;
  /** The ruler and the sketcher both take the map's gestures, so each puts the other away. */
  const toggle = (taken?: Ruler | Sketcher) => {
    for (const each of [ruler, sketcher]) if (each === taken || each?.active.value) each?.toggle();
  };

  useKeys({
    ArrowUp: () => camera.pan({ x: 0, y: PAN_PX }),
    ArrowDown: () => camera.pan({ x: 0, y: -PAN_PX }),
    ArrowLeft: () => camera.pan({ x: PAN_PX, y: 0 }),
    ArrowRight: () => camera.pan({ x: -PAN_PX, y: 0 }),
    "+": () => camera.zoom(ZOOM_STEP),
    "=": () => camera.zoom(ZOOM_STEP),
    "-": () => camera.zoom(1 / ZOOM_STEP),
    "0": () => camera.fit(),
    r: () => toggle(ruler),
    s: sketcher && (() => toggle(sketcher)),
    ",": () => playback.step(-1),
    ".": () => playback.step(1),
    "?": () => (helpOpen.value = true),
    ...keys,
    ...(ruler.active.value && {
      ...arrowKeys((by) => ruler.nudge(by, startSpot())),
      Enter: () => ruler.restart(),
      Escape: () => ruler.toggle(),
    }),
    ...(sketching && {
      ...arrowKeys((by) => sketching.nudge(by, startSpot())),
      Enter: ({ repeat }) => !repeat && sketching.send([sketching.points.value[0] ?? startSpot()]),
      Escape: () => sketching.toggle(),
    }),
  });

  return (
    <main
      class={ruler.active.value || sketching ? "stage measuring" : "stage"}
      aria-label="The table"
      tabIndex={-1}
    >
      <TableMap
        {...layers}
        view={view}
        camera={camera}
        entry={entry}
        generals={asked ? [touchedCommand(view, asked)] : layers.generals}
        routes={playback.routes.value}
        tool={ruler.active.value ? ruler : (sketching ?? tool)}
        over={
          <>
            {layers.over}
            {marks}
            <SketchMarks playback={playback} sketcher={sketcher} />
            <RulerLine ruler={ruler} />
          </>
        }
        labels={
          <>
            {layers.labels}
            <SketchNames playback={playback} />
            {asked && <FactsNote view={view} touch={asked} />}
            <RulerReading ruler={ruler} />
          </>
        }
      />
      <MapNames view={view} camera={camera} layers={layers} />
      <div class={camera.wide.value ? "map-tools upright" : "map-tools"}>
        <IconButton icon="plus" label="Zoom in" onClick={() => camera.zoom(ZOOM_STEP)} />
        <IconButton icon="minus" label="Zoom out" onClick={() => camera.zoom(1 / ZOOM_STEP)} />
        <IconButton icon="fit" label="Fit the table" onClick={() => camera.fit()} />
        <IconButton
          icon="ruler"
          label="Ruler"
          pressed={ruler.active.value}
          onClick={() => toggle(ruler)}
        />
        {sketcher && (
          <IconButton
            icon="move"
            label="Sketch for your side"
            pressed={!!sketching}
            onClick={() => toggle(sketcher)}
          />
        )}
        <button
          type="button"
          class="square"
          title="How to play"
          aria-label="How to play"
          onClick={() => (helpOpen.value = true)}
        >
          ?
        </button>
      </div>
      {Inset && <Inset view={view} composer={composer} />}
      {sketching && <SketchBar playback={playback} sketcher={sketching} />}
      {entry && !sketching && (
        <Caption entry={entry} playback={playback} captionControls={captionControls} />
      )}
      {helpOpen.value && <HelpDialog onClose={() => (helpOpen.value = false)} />}
    </main>
  );
}

/** The screen's tool, made forgiving of fingers, and the last tap that asked what a thing is. */
function useTaps(view: View, { tool, inHand }: MapLayers, moment?: LogEntry) {
  const asked = useSignal<MapTouch | undefined>(undefined);
  // A later effect would forget a tap that had come meanwhile.
  useLayoutEffect(() => {
    asked.value = undefined;
  }, [moment, inHand?.id]);
  const forgiving: MapTool = {
    tap(exact) {
      if (isSecondTap()) return;
      const touch = withNearTroops(view, exact);
      const last = asked.value;
      // Ground has no name to compare, so there a second tap is one close to the first.
      const again =
        last &&
        touch.thing === last.thing &&
        (!!touch.thing || distance(touch.spot, last.spot) < touch.breadth);
      asked.value = inHand || again ? undefined : touch;
      tool?.tap?.(touch);
    },
    grab(exact) {
      asked.value = undefined;
      return tool?.grab?.(withNearTroops(view, exact));
    },
  };
  return { tool: forgiving, asked: inHand ? undefined : asked.value };
}

/** Brings troops into sight as they are selected, unless that would pull them from under a drag. */
function useTroopsInSight(view: View, camera: Camera, { inHand }: MapLayers): void {
  useEffect(() => {
    if (!inHand?.spot || inHand.dragged) return;
    // Closing in would hide the other troops that are being placed or picked.
    if (view.deploying || inHand.several) camera.reveal(inHand.spot);
    else camera.closeIn(inHand.spot);
  }, [inHand?.id]);
}

/** Whether a caption should move off its event. It stays put while its buttons may be in use. */
const captionHidesEvent = ({ event, view }: LogEntry, { live, playing }: Playback) =>
  !!event?.at && event.at.y < view.scenario.depth / 4 && (!live || playing.value);

const Caption = ({
  entry,
  playback,
  captionControls,
}: Pick<Props, "playback" | "captionControls"> & { entry: LogEntry }) => (
  <div
    class={`caption ${sideClass(entry.event?.side)} ${captionHidesEvent(entry, playback) ? "at-top" : ""}`}
  >
    <div tabIndex={0}>
      <p>
        {entry.orderedBy && <span class="quiet">{attributionOf(entry)} </span>}
        {entryText(entry)} <RuleLink rule={entry.event?.rule ?? ""} />
        {playback.undone.value.has(entry.seq) && <em class="quiet"> Later undone.</em>}
      </p>
      <DiceAndSums event={entry.event} />
    </div>
    {captionControls}
    {playback.live && (
      <nav aria-label="Step through the log">
        <IconButton icon="back" label="Step back" onClick={() => playback.step(-1)} />
        <IconButton icon="forward" label="Step forward" onClick={() => playback.step(1)} />
        <IconButton icon="last" label="Back to the present" onClick={() => playback.catchUp()} />
      </nav>
    )}
  </div>
);
