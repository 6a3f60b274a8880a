import { distance, midway, type Spot } from "../model/geometry";
import type { Camera } from "./camera";

/** The furthest that a pointer may move and still make a tap, since a finger wobbles. */
const TAP_SLOP_PX = { mouse: 5, finger: 10 };
/** The least size of a target. Anything smaller is hit from a little way off. */
const TARGET_PX = { mouse: 16, finger: 44 };

const pointerOf = ({ pointerType }: PointerEvent) => (pointerType === "touch" ? "finger" : "mouse");
const onControl = ({ target }: Event) => (target as Element).closest("button, a") !== null;

/** Where a pointer went down, and on what. */
export interface MapTouch {
  spot: Spot;
  /** The `data-thing` of the element under the pointer, such as "part:12". */
  thing?: string;
  shift: boolean;
  /** Whether Control or Command is held. */
  control?: boolean;
  /** The least size of a target for this pointer, as a length on the table. */
  breadth: number;
  /** Whether `thing` is only near the pointer. */
  near?: boolean;
}

export interface Drag {
  move(spot: Spot): void;
  drop?(spot: Spot): void;
  cancel?(): void;
}

/** Acts on a map's taps and drags. A drag for which `grab` returns nothing pans the map. */
export interface MapTool {
  tap?(touch: MapTouch): void;
  grab?(touch: MapTouch): Drag | undefined;
}

/** Turns mouse, pen and finger events into taps, drags, pans and zooms. */
export class Gestures {
  private readonly pointers = new Map<number, Spot>();
  private pressed?: { pixel: Spot; touch: MapTouch; primary: boolean };
  private drag?: Drag;

  constructor(
    private readonly camera: Camera,
    private readonly tool: () => MapTool | undefined,
  ) {}

  /** Whether a tool is dragging something. */
  get dragging(): boolean {
    return this.drag !== undefined;
  }

  readonly down = (event: PointerEvent): void => {
    if (onControl(event)) return;
    const pixel = pixelOf(event);
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, pixel);
    this.abandon();
    if (this.pointers.size > 1) return;
    const thing = (event.target as Element).closest<HTMLElement>("[data-thing]")?.dataset.thing;
    const breadth = TARGET_PX[pointerOf(event)] / this.camera.scale.value;
    const held = { shift: event.shiftKey, control: event.ctrlKey || event.metaKey };
    const touch = { spot: this.camera.spotAt(pixel), thing, breadth, ...held };
    this.pressed = { pixel, touch, primary: event.button === 0 };
  };

  readonly move = (event: PointerEvent): void => {
    const last = this.pointers.get(event.pointerId);
    if (!last) return;
    const pixel = pixelOf(event);
    if (this.pressed) {
      if (distance(pixel, this.pressed.pixel) < TAP_SLOP_PX[pointerOf(event)]) return;
      if (this.pressed.primary) this.drag = this.tool()?.grab?.(this.pressed.touch);
      this.pressed = undefined;
    }
    this.pointers.set(event.pointerId, pixel);
    const other = [...this.pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (this.drag) this.drag.move(this.camera.spotAt(pixel));
    else if (other) this.pinch(last, pixel, other);
    else this.camera.pan({ x: pixel.x - last.x, y: pixel.y - last.y });
  };

  readonly up = (event: PointerEvent): void => {
    if (!this.pointers.delete(event.pointerId)) return;
    const { pressed, drag } = this;
    this.pressed = this.drag = undefined;
    if (pressed?.primary) this.tool()?.tap?.(pressed.touch);
    drag?.drop?.(this.camera.spotAt(pixelOf(event)));
  };

  /** The click that follows a tap would press any button that the tap has put under the finger. */
  readonly touchEnd = (event: TouchEvent): void => {
    if (!event.cancelable || onControl(event)) return;
    event.preventDefault();
    // That click would also have put an on-screen keyboard away.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  };

  readonly cancel = (event: PointerEvent): void => {
    this.pointers.delete(event.pointerId);
    this.abandon();
  };

  readonly wheel = (event: WheelEvent): void => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A pinch on a touchpad arrives as small wheel steps with Control held.
    const factor = Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.0015));
    this.camera.zoom(factor, this.camera.spotAt(pixelOf(event)));
  };

  private pinch(last: Spot, now: Spot, other: Spot): void {
    const factor = distance(now, other) / Math.max(distance(last, other), 1);
    this.camera.pan({ x: (now.x - last.x) / 2, y: (now.y - last.y) / 2 });
    this.camera.zoom(factor, this.camera.spotAt(midway(now, other)));
  }

  private abandon(): void {
    this.drag?.cancel?.();
    this.pressed = this.drag = undefined;
  }
}

function pixelOf(event: MouseEvent): Spot {
  const frame = (event.currentTarget as Element).getBoundingClientRect();
  return { x: event.clientX - frame.left, y: event.clientY - frame.top };
}

/** The id of what was touched, if it is of this kind: 12 for "part:12" and the kind "part". */
export function touchedId(touch: MapTouch, kind: string): number | undefined {
  const [name, id] = touch.thing?.split(":") ?? [];
  return name === kind ? Number(id) : undefined;
}
