import { signal } from "@preact/signals";
import { distance, midway, type Spot } from "../model/geometry";
import { inches } from "../model/words";
import type { Drag, Tool, Touch } from "./gestures";
import { Label, Pin } from "./MapView";
import { pointsOf } from "./svg";

/** Measures by a drag, or between two taps. */
export class Ruler implements Tool {
  readonly held = signal(false);
  readonly ends = signal<Spot[]>([]);

  toggle(): void {
    this.held.value = !this.held.value;
    this.ends.value = [];
  }

  tap({ spot }: Touch): void {
    this.ends.value = this.ends.value.length === 1 ? [...this.ends.value, spot] : [spot];
  }

  grab({ spot: from }: Touch): Drag {
    return { move: (to) => (this.ends.value = [from, to]) };
  }
}

export const RulerLine = ({ ruler }: { ruler: Ruler }) => (
  <g class="ruler">
    <polyline class="casing" points={pointsOf(ruler.ends.value)} />
    <polyline points={pointsOf(ruler.ends.value)} />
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
    <Label spot={midway(from, to)} class="reading">
      <output aria-label="Ruler">{inches(distance(from, to))}</output>
    </Label>
  );
}
