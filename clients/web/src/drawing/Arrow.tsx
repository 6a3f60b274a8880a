import { bearing, type Spot } from "../model/geometry";
import { Pin } from "./MapFrame";
import { svgPoints } from "./svg";

/** A line with a head at its end. */
export function Arrow({ points, class: kind }: { points: readonly Spot[]; class: string }) {
  const [before, end] = points.slice(-2);
  if (!before || !end) return null;
  return (
    <g class={`arrow ${kind}`}>
      <polyline class="casing" points={svgPoints(points)} />
      <polyline points={svgPoints(points)} />
      <Pin spot={end}>
        <path d="M0-3l7 13-7-3-7 3z" transform={`rotate(${bearing(before, end)})`} />
      </Pin>
    </g>
  );
}
