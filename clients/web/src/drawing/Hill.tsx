import type { Terrain } from "@proto/scenario";
import { useId } from "preact/hooks";
import { INCH } from "../model/geometry";
import { cornersOf } from "../model/terrain";
import { svgPoints } from "./svg";

const CONTOUR_LINE = 6;

/** One hatched slope for each storey, stepping inward from the hill's foot. */
export function Hill({ piece }: { piece: Terrain }) {
  const id = useId();
  const points = svgPoints(cornersOf(piece));
  const height = Math.max(piece.height, 1);
  const narrowest = Math.min(piece.shape?.width ?? 0, piece.shape?.depth ?? 0);
  const slope = Math.min(0.6 * INCH, narrowest / (3 * height + 2));
  const storeys = Array.from({ length: height }, (_, index) => height - index);
  // A stroke that is clipped to the outline is a band inside it, whatever the outline's shape.
  const band = (look: string, reach: number) => (
    <polygon class={look} points={points} stroke-width={2 * reach} />
  );
  return (
    <g class="hill">
      <clipPath id={id}>
        <polygon points={points} />
      </clipPath>
      <polygon class="shade" points={points} transform="translate(14 16)" />
      <polygon class={`top storey-${height}`} points={points} />
      <g class="slopes" clip-path={`url(#${id})`}>
        {storeys.map((storey) => (
          <g key={storey}>
            {band("contour", storey * slope + CONTOUR_LINE)}
            {band(`slope storey-${storey}`, storey * slope)}
            {band("hachures", storey * slope)}
            {band(`slope storey-${storey}`, (storey - 0.6) * slope)}
          </g>
        ))}
      </g>
      <polygon class="foot" points={points} />
    </g>
  );
}
