import { create } from "@bufbuild/protobuf";
import { signal } from "@preact/signals";
import { RectSchema, Role } from "@proto/basics";
import type { Part } from "@proto/position";
import { keepForReload, keptBeforeReload } from "../browser/reload-state";
import { touchedId, type Drag, type MapTool, type MapTouch } from "../drawing/gestures";
import type { MapLayers } from "../map/TableMap";
import { Troops } from "../map/Troops";
import type { LiveMatch } from "../match/live-match";
import { INCH, type Spot } from "../model/geometry";
import type { View } from "../model/view";
import { ruleSetOf } from "../rule-sets/registry";
import { MOVE_TROOPS } from "./forms";
import type { DraftRuling } from "./RulingDialog";

/** The umpire's map tool and draft ruling. Dragging troops begins a ruling that moves them. */
export class UmpireTool implements MapTool {
  /** The role whose view is on show. */
  readonly viewedAs = signal(Role.UMPIRE);
  /** The ruling being drafted, while its dialog is open. */
  readonly ruling = signal(keptBeforeReload("ruling") as DraftRuling | undefined);
  readonly close = keepForReload("ruling", () => this.ruling.peek());
  private readonly dragged = signal<Part | undefined>(undefined);

  constructor(readonly match: LiveMatch) {}

  layers(view: View): MapLayers {
    const part = this.dragged.value;
    return {
      tool: this,
      over: part && <Troops view={view} part={part} look="ghost" />,
    };
  }

  grab(touch: MapTouch): Drag | undefined {
    const view = this.match.view.value;
    const part = view?.part(touchedId(touch, "part") ?? 0);
    if (!view || !part) return undefined;
    const { width, depth } =
      part.footprint ?? ruleSetOf(view).troops.roughFootprint(view.unit(part.unit), part.models, 0);
    const cancel = () => (this.dragged.value = undefined);
    const move = (centre: Spot) => {
      const footprint = create(RectSchema, {
        centre,
        width,
        depth,
        facing: part.footprint?.facing,
      });
      this.dragged.value = { ...part, footprint };
    };
    const drop = (spot: Spot) => {
      cancel();
      const answers = {
        Troops: String(part.id),
        To: String(view.sectionAt(spot)?.id ?? 0),
        "Inches from the west": (spot.x / INCH).toFixed(1),
        "Inches from the south": (spot.y / INCH).toFixed(1),
      };
      this.ruling.value = { title: MOVE_TROOPS.title, answers };
    };
    return { move, drop, cancel };
  }
}
