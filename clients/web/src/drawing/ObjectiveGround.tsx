import type { Side } from "@proto/basics";
import { INCH, type Box } from "../model/geometry";
import { sideClass } from "../model/sides";
import { centredRect, transformOf } from "./svg";

/** Open ground that is worth points (T14): a bracket at each corner, in its holder's colour. */
export function ObjectiveGround({ shape, holder }: { shape: Box; holder?: Side }) {
  const arm = Math.min(INCH, shape.width / 3, shape.depth / 3);
  const brackets = [-1, 1].flatMap((x) =>
    [-1, 1].map(
      (y) => `M${x * (shape.width / 2 - arm)} ${(y * shape.depth) / 2}h${x * arm}v${-y * arm}`,
    ),
  );
  return (
    <g class={`objective-ground ${holder ? sideClass(holder) : ""}`} transform={transformOf(shape)}>
      <rect {...centredRect(shape)} />
      <path class="casing" d={brackets.join("")} />
      <path d={brackets.join("")} />
    </g>
  );
}
