import { sideClass } from "../../model/sides";
import { useBench } from "../bench";
import { isSkirmish } from "../file/layout";
import { PENS, type Pen } from "./pens";

const POINTER = "M6 3l13 9-6 1.5 3 6.5-3 1-3-6.5L6 19z";
const POINTER_HINT = "Drag anything to move it, or its grips to size and turn it.";

export function Palette() {
  const bench = useBench();
  const held = bench.pen.value;
  const button = (pen?: Pen) => (
    <button
      key={pen?.name}
      type="button"
      class={sideClass(pen?.side)}
      aria-pressed={pen === held}
      onClick={() => (bench.pen.value = pen === held ? undefined : pen)}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path class="glyph" d={pen?.icon ?? POINTER} />
      </svg>
      {pen?.name ?? "Select"}
    </button>
  );
  return (
    <footer class="palette">
      <div role="toolbar" aria-label="Draw">
        {button()}
        {PENS.filter((pen) => !pen.skirmishOnly || isSkirmish(bench.file)).map(button)}
      </div>
      <p class="quiet">{held?.hint ?? POINTER_HINT}</p>
    </footer>
  );
}
