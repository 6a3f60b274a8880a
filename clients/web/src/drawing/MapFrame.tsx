import { effect } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { clamp, INCH, ORIGIN, type Spot } from "../model/geometry";
import type { Camera } from "./camera";
import { Gestures, type MapTool } from "./gestures";
import { translateTo } from "./svg";

/** The zoom, in pixels to the inch, at which labels have their natural size. */
const NATURAL_PX_PER_INCH = 23;

interface Props {
  camera: Camera;
  tool?: MapTool;
  title: string;
  /** The drawing: SVG in hundredths of an inch. */
  children: ComponentChildren;
  /** `Label`s, which lie over the drawing. */
  labels?: ComponentChildren;
}

/** Tells the style sheet where the camera is, so that panning and zooming render nothing anew. */
function shareCameraWithStyles(camera: Camera, { style }: HTMLElement): void {
  const scale = camera.scale.value;
  const corner = camera.spotAt(ORIGIN);
  style.setProperty("--scale", `${scale}px`);
  style.setProperty("--pixel", String(1 / scale));
  style.setProperty("--west", String(corner.x));
  style.setProperty("--north", String(corner.y));
  style.setProperty("--lettering", String(clamp((scale * INCH) / NATURAL_PX_PER_INCH, 0.8, 1.25)));
}

/** A frame that pans and zooms over whatever is drawn in it, and reports gestures to a tool. */
export function MapFrame({ camera, tool, title, children, labels }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const currentTool = useRef(tool);
  currentTool.current = tool;
  const gestures = useMemo(() => new Gestures(camera, () => currentTool.current), [camera]);

  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return;
    const measure = () => {
      camera.frame.value = { width: element.clientWidth, height: element.clientHeight };
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    const stop = effect(() => shareCameraWithStyles(camera, element));
    return () => {
      observer.disconnect();
      stop();
    };
  }, [camera]);

  return (
    <div
      ref={frame}
      class="map"
      onPointerDown={gestures.down}
      onPointerMove={gestures.move}
      onPointerUp={gestures.up}
      onPointerCancel={gestures.cancel}
      // Unprevented, a flick counts as a fling, and the browser swallows the next tap to stop it.
      onTouchMove={(event) => event.preventDefault()}
      onWheel={gestures.wheel}
    >
      <svg viewBox={camera.viewBox} role="img" aria-label={title}>
        {children}
      </svg>
      {labels}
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
  /** The length on the table within which the label's lines wrap. */
  room?: number;
  children: ComponentChildren;
}

/** HTML that is fixed to a spot. */
export const Label = ({ spot, room, children, class: kind }: LabelProps) => (
  <div class={`label ${kind}`} style={{ "--x": spot.x, "--y": spot.y, "--room": room }}>
    {children}
  </div>
);
