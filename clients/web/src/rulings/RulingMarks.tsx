import { Arrow } from "../drawing/Arrow";
import { coveringRect } from "../drawing/svg";
import { General } from "../map/Generals";
import { Troops } from "../map/Troops";
import { distance } from "../model/geometry";
import { sideClass } from "../model/sides";
import type { View } from "../model/view";
import { LABELS } from "./draft-ruling";
import type { RulingComposer } from "./ruling-composer";

/** The draft ruling on the map: any section that it names, and troops as it would leave them. */
export function RulingMarks({ view, composer }: { view: View; composer: RulingComposer }) {
  const named = composer.filled.value?.fields.find(
    ({ label, target }) => target && (label === LABELS.section || label === LABELS.to),
  );
  const outline = view.section(Number(named?.value)).shape;
  const chosen = view.part(Number(composer.draft.value?.answers?.[LABELS.troops]));
  const placing = ["movePart", "bringBack"].includes(composer.ruling.value?.kind.case ?? "");
  const parts = composer.previewed.value?.preview?.parts ?? [];
  const [placed] = parts.filter(({ unit }) => placing && unit === (chosen?.unit ?? unit));
  const path = chosen && placed && ([view.spotOf(chosen), view.spotOf(placed)] as const);
  const kind = composer.ruling.value?.kind;
  const corrected = kind?.case === "correctCommand" ? kind.value : undefined;
  const at = corrected?.what.case === "generalAt" ? corrected.what.value : undefined;
  const general = at && view.general(corrected?.command ?? 0);
  return (
    <g class="ruling-marks">
      {outline && <rect class="named" {...coveringRect(outline, 14)} />}
      {path && distance(...path) > 0 && <Arrow class={sideClass(chosen.side)} points={path} />}
      {placed && <Troops view={view} part={placed} look="ghost" />}
      {general && <General view={view} general={{ ...general, at }} look="ghost" />}
    </g>
  );
}
