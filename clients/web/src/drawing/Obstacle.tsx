import { Terrain_Kind, type Terrain } from "@proto/scenario";
import { enumWords } from "../model/format";
import { svgPoints } from "./svg";

export const OBSTACLES = [Terrain_Kind.FENCE, Terrain_Kind.HEDGE, Terrain_Kind.WALL];

/** A wall, hedge or fence. The style sheet gives each its own pattern of these three lines. */
export function Obstacle({ piece: { kind, path, width } }: { piece: Terrain }) {
  const points = svgPoints(path);
  return (
    <g class={`obstacle of-${enumWords(Terrain_Kind[kind])}`} style={{ "--width": `${width}px` }}>
      <polyline class="edge" points={points} />
      <polyline class="body" points={points} />
      <polyline class="detail" points={points} />
    </g>
  );
}
