import { signal } from "@preact/signals";
import type { Drag, MapTool, MapTouch } from "../drawing/gestures";
import { Pin } from "../drawing/MapFrame";
import { PlacedLabel } from "../drawing/PlacedLabel";
import { svgPoints } from "../drawing/svg";
import { inches } from "../model/format";
import { boxAt, distance, midway, type Spot } from "../model/geometry";

/** The map tool that measures along a drag, or between two taps. */
export class Ruler implements MapTool {
  readonly active = signal(false);
  readonly ends = signal<Spot[]>([]);

  toggle(): void {
    this.active.value = !this.active.value;
    this.ends.value = [];
  }

  tap({ spot }: MapTouch): void {
    this.ends.value = this.ends.value.length === 1 ? [...this.ends.value, spot] : [spot];
  }

  /** Moves the far end by keyboard. The near end is at `start` unless it has been set. */
  nudge(by: Spot, start: Spot): void {
    const [from = start, to = from] = this.ends.value;
    this.ends.value = [from, { x: to.x + by.x, y: to.y + by.y }];
  }

  /** Measures afresh from the far end. */
  restart(): void {
    this.ends.value = this.ends.value.slice(-1);
  }

  grab({ spot: from }: MapTouch): Drag {
    return { move: (to) => (this.ends.value = [from, to]) };
  }
}

export const RulerLine = ({ ruler }: { ruler: Ruler }) => (
  <g class="ruler">
    <polyline class="casing" points={svgPoints(ruler.ends.value)} />
    <polyline points={svgPoints(ruler.ends.value)} />
    {ruler.ends.value.map((end, index) => (
      <Pin key={index} spot={end}>
        <circle r={4} />
      </Pin>
    ))}
  </g>
);

export function RulerReading({ ruler }: { ruler: Ruler }) {
  const [from, to] = ruler.ends.value;
  if (!from || !to) return null;
  return (
    <PlacedLabel subject={boxAt(midway(from, to))} stance="at" rank="reading" class="reading">
      <output aria-label="Ruler">{inches(distance(from, to))}</output>
    </PlacedLabel>
  );
}
