// What a pointer is on, allowing for troops that are smaller than a finger.
import type { Part } from "@proto/position";
import type { MapTouch } from "../drawing/gestures";
import { contains, nearest, type Spot } from "../model/geometry";
import type { View } from "../model/view";

/** The nearest of some troops in the open that a pointer of this breadth would hit. */
export function troopsNear(view: View, parts: Part[], spot: Spot, breadth: number) {
  const indoors = view.sectionAt(spot) !== undefined;
  const hit = parts.filter(({ footprint: box }) => {
    if (!box || indoors) return contains(box, spot);
    const [width, depth] = [Math.max(box.width, breadth), Math.max(box.depth, breadth)];
    return contains({ ...box, width, depth }, spot);
  });
  return nearest(hit, spot, (part) => view.spotOf(part));
}

/** A touch on bare ground, taken as one on any troops that it only just missed. */
export function withNearTroops(view: View, touch: MapTouch): MapTouch {
  const part = touch.thing ? undefined : troopsNear(view, view.parts, touch.spot, touch.breadth);
  return part ? { ...touch, thing: `part:${part.id}`, near: true } : touch;
}
