import { effect } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { ORIGIN, type Size, type Spot } from "../model/geometry";
import type { Camera } from "./camera";
import { Gestures, type MapTool } from "./gestures";
import { LabelLayout } from "./label-layout";
import { MapLabels } from "./PlacedLabel";
import { translateTo } from "./svg";

interface Props {
  camera: Camera;
  tool?: MapTool;
  title: string;
  /** The drawing: SVG in hundredths of an inch. */
  children: ComponentChildren;
  /** `Label`s and `PlacedLabel`s, which lie over the drawing. */
  labels?: ComponentChildren;
}

/** Tells the style sheet the zoom, so that zooming renders nothing anew. */
function shareZoomWithStyles(camera: Camera, { style }: HTMLElement): void {
  const scale = camera.scale.value;
  style.setProperty("--scale", `${scale}px`);
  style.setProperty("--pixel", String(1 / scale));
  style.setProperty("--lettering", String(camera.lettering.value));
}

/** Moves all labels as one. A custom property would restyle the whole map at each step of a pan. */
function panLabels(camera: Camera, { style }: HTMLElement): void {
  const corner = camera.spotAt(ORIGIN);
  style.left = `${-corner.x * camera.scale.value}px`;
  style.top = `${corner.y * camera.scale.value}px`;
}

/** A frame that pans and zooms over whatever is drawn in it, and reports gestures to a tool. */
export function MapFrame({ camera, tool, title, children, labels }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const labelLayer = useRef<HTMLDivElement>(null);
  const currentTool = useRef(tool);
  currentTool.current = tool;
  const gestures = useMemo(() => new Gestures(camera, () => currentTool.current), [camera]);
  const layout = useMemo(() => new LabelLayout(camera, () => gestures.dragging), [camera]);
  const thenLayOut = (handle: (event: PointerEvent) => void) => (event: PointerEvent) => {
    const { dragging } = gestures;
    handle(event);
    if (dragging) layout.update();
  };

  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return;
    const measure = () => {
      camera.frame.value = { width: element.clientWidth, height: element.clientHeight };
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    const stop = effect(() => {
      shareZoomWithStyles(camera, element);
      if (labelLayer.current) panLabels(camera, labelLayer.current);
      layout.update();
    });
    document.fonts.addEventListener("loadingdone", layout.measureAgain);
    return () => {
      document.fonts.removeEventListener("loadingdone", layout.measureAgain);
      observer.disconnect();
      stop();
    };
  }, [camera]);

  return (
    <div
      ref={frame}
      class="map"
      onPointerDown={thenLayOut(gestures.down)}
      onPointerMove={gestures.move}
      onPointerUp={thenLayOut(gestures.up)}
      onPointerCancel={thenLayOut(gestures.cancel)}
      // Unprevented, a flick counts as a fling, and the browser swallows the next tap to stop it.
      onTouchMove={(event) => event.preventDefault()}
      onTouchEnd={gestures.touchEnd}
      onWheel={gestures.wheel}
    >
      <MapLabels.Provider value={layout}>
        <svg viewBox={camera.viewBox} role="img" aria-label={title}>
          {children}
        </svg>
        <div ref={labelLayer} class="labels">
          {labels}
        </div>
      </MapLabels.Provider>
    </div>
  );
}

/** SVG that is fixed to a spot but drawn in pixels, so that it keeps its size at any zoom. */
export const Pin = ({ spot, children }: { spot: Spot; children: ComponentChildren }) => (
  <g transform={translateTo(spot)}>
    <g class="pin">{children}</g>
  </g>
);

interface LabelProps {
  spot: Spot;
  class: string;
  children: ComponentChildren;
}

/** HTML that is fixed to a spot, whatever it may cover. */
export const Label = ({ spot, children, class: kind }: LabelProps) => (
  <div class={`label ${kind}`} style={{ "--x": spot.x, "--y": spot.y }}>
    {children}
  </div>
);

/** SVG that is cut off at the table's edges. */
export function OnTable({ table, children }: { table: Size; children: ComponentChildren }) {
  const { width, depth } = table;
  return (
    <svg y={-depth} width={width} height={depth} viewBox={`0 ${-depth} ${width} ${depth}`}>
      {children}
    </svg>
  );
}
