import { create } from "@bufbuild/protobuf";
import { signal } from "@preact/signals";
import { PointSchema, RectSchema, Role } from "@proto/basics";
import type { Part } from "@proto/position";
import { touchedId, type Drag, type MapTool, type MapTouch } from "../drawing/gestures";
import { General } from "../map/Generals";
import type { MapLayers } from "../map/TableMap";
import { Troops } from "../map/Troops";
import type { LiveMatch } from "../match/live-match";
import type { Spot } from "../model/geometry";
import type { GeneralMarker, View } from "../model/view";
import { ruleSetOf } from "../rule-sets/registry";
import { MOVE_GENERAL } from "./battle-forms";
import { BeliefMarks } from "./Beliefs";
import { answersAt, destinationAt, LABELS } from "./draft-ruling";
import { MOVE_TROOPS } from "./forms";
import { OtherRole } from "./other-role";
import { RulingComposer } from "./ruling-composer";
import { RulingMarks } from "./RulingMarks";

/**
 * The umpire's map tool, with the draft ruling and the role on show. A tap picks a target for an
 * open form, and dragging troops begins a ruling that moves them.
 */
export class UmpireTool implements MapTool {
  readonly composer;
  /** The role that the table is seen as, if that is not the umpire. */
  readonly other = signal<OtherRole | undefined>(undefined);
  private readonly dragged = signal<Part | undefined>(undefined);
  private readonly draggedGeneral = signal<GeneralMarker | undefined>(undefined);

  constructor(readonly match: LiveMatch) {
    this.composer = new RulingComposer(match);
  }

  seeAs(role: Role): void {
    if (role === this.other.value?.role) return;
    this.other.value?.close();
    this.other.value = role === Role.UMPIRE ? undefined : new OtherRole(this.match, role);
  }

  close(): void {
    this.seeAs(Role.UMPIRE);
    this.composer.close();
  }

  layers(view: View): MapLayers {
    const part = this.dragged.value;
    const general = this.draggedGeneral.value;
    const answers = this.composer.draft.value?.answers;
    const chosen = answers?.[LABELS.troops];
    return {
      tool: this,
      partClass: ({ id }) => (String(id) === chosen ? "selected" : ""),
      generals: [Number(answers?.[LABELS.general])],
      over: (
        <>
          <BeliefMarks view={view} />
          <RulingMarks view={view} composer={this.composer} />
          {part && <Troops view={view} part={part} look="ghost" />}
          {general && <General view={view} general={general} look="ghost" />}
        </>
      ),
    };
  }

  tap(touch: MapTouch): void {
    const filled = this.composer.filled.value;
    const field = filled?.picking;
    const answers = field?.pick?.(touch);
    if (filled && field && answers) this.composer.edit(filled.answered(field, answers));
  }

  grab(touch: MapTouch): Drag | undefined {
    const view = this.match.view.value;
    const part = view?.part(touchedId(touch, "part") ?? 0);
    const open = this.composer.filled.value;
    const general = view?.general(touchedId(touch, "general") ?? 0);
    if (view && general && (!open || open.form === MOVE_GENERAL))
      return this.dragGeneral(view, general);
    // A slip of the finger must not throw another ruling's form away.
    if (!view || !part || (open && open.form !== MOVE_TROOPS)) return undefined;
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
    // The troops are those that were picked up, however the table has changed since.
    const drop = (spot: Spot) => {
      cancel();
      const answers = {
        [LABELS.troops]: String(part.id),
        ...destinationAt(view, { ...touch, spot, thing: undefined }),
      };
      this.composer.edit({ title: MOVE_TROOPS.title, answers, reason: open?.draft.reason }, view);
    };
    return { move, drop, cancel };
  }

  private dragGeneral(view: View, general: GeneralMarker): Drag {
    const cancel = () => (this.draggedGeneral.value = undefined);
    const move = (spot: Spot) =>
      (this.draggedGeneral.value = { ...general, at: create(PointSchema, spot) });
    const drop = (spot: Spot) => {
      cancel();
      const answers = { [LABELS.general]: String(general.command), ...answersAt(spot) };
      const reason = this.composer.draft.value?.reason;
      this.composer.edit({ title: MOVE_GENERAL.title, answers, reason }, view);
    };
    return { move, drop, cancel };
  }
}
